import { ok, race } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, press, solve } from "./testing/play.ts";
import { PROJECTOR } from "./testing/projector.ts";

test("a pupil who ends their own round early is told to wait, and the projector only counts", async ({
  visit,
  site,
  socketPlayer,
}) => {
  const teacher = socketPlayer();
  const made = await ok(teacher.request("group:create", { name: "4B", kind: "class", playerName: "Ms Rao" }));
  const { id } = made.group;
  const { cards } = await ok(teacher.request("group:add-pupils", { id, names: ["Ana", "Ben", "Cy"] }));
  const saved = await ok(
    teacher.request("group:save-lesson", { id, title: "Ours", rounds: ["reasoning/auto"] }),
  );
  const opening = { group: id, lesson: saved.group.lessons![0]!.id, game: "guess", as: "spectator" } as const;
  const { code } = (await ok(teacher.request("room:create", { ...opening, name: "" }))).room;
  const tokens = [];
  for (const card of cards)
    tokens.push((await ok(socketPlayer().request("group:sign-in", { code: card.code }))).token);
  const holding = (value: string) => ({
    storageState: {
      cookies: [],
      origins: [{ origin: site.url, localStorage: [{ name: "numberhall:token", value }] }],
    },
  });
  const pupils = tokens.map((token) => socketPlayer(token));
  for (const each of pupils) await ok(each.request("room:join", { code }));
  const [ana, projector] = await Promise.all([
    visit(`/r/${code}`, holding(tokens[0]!)),
    visit(`/screen/${code}`, { ...PROJECTOR, ...holding(teacher.identity!.token) }),
  ]);
  await ok(teacher.request("round:start", { code }));
  await solve(ana);
  await expect(ana.getByText("2 players are still playing.")).toBeVisible();
  await expect(button(ana, "Review")).toBeVisible();
  await expect(projector.getByText("1 of 3 done")).toBeVisible();
  await expect(projector.getByRole("main")).not.toContainText(/Ana|Ben|Level/);
  for (const each of pupils.slice(1)) await race(each);
  await expect(ana.getByText("still playing")).toBeHidden();
  await press(ana, "Review");
  await expect(ana.getByRole("dialog")).toContainText("%");
});
