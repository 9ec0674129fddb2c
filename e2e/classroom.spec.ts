import { expectAccessible } from "./testing/accessibility.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, estimate, giveName, heading, press } from "./testing/play.ts";

/** The browser of a test has no voices, so these stand in for a device's. */
function lendVoices() {
  const said: string[] = ((window as any).said = []);
  const voices = [false, true].map((localService) => ({
    lang: "en-GB",
    localService,
    name: localService ? "local" : "remote",
  }));
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: ({ text, voice }) => said.push(`${voice.name}: ${text}`),
    cancel: () => said.push("stop"),
  });
  (window as any).SpeechSynthesisUtterance = function (this: any, text: string) {
    this.text = text;
  };
}

test("a calm pupil has no clock or podium and hears the question, and a cover link works until it is revoked", async ({
  visit,
  socketPlayer,
}) => {
  const teacher = socketPlayer();
  const { id } = (
    (await teacher.request("group:create", { name: "Otters", kind: "class", playerName: "Rao" })) as any
  ).group;
  const { cards }: any = await teacher.request("group:add-pupils", { id, names: ["Ana"] });
  const { coverKey }: any = await teacher.request("group:make-cover", { id, days: 1 });
  const cover = await visit(`/g/${id}/cover#${coverKey}`);
  await giveName(cover, "Lee");
  await expect(cover.getByText(/^You are covering this class until/)).toBeVisible();
  expect(cover.url()).not.toContain(coverKey);

  const settings = { kinds: ["line"], topic: "decimals", questions: 1, countdownSeconds: 0 };
  const opening = {
    name: "",
    as: "spectator",
    group: id,
    game: "estimate",
    settings,
    options: { rounds: 2 },
  } as const;
  const { code } = ((await teacher.request("room:create", opening)) as any).room;
  const ana = await visit(`/card#${cards[0].code}`);
  await ana.evaluate(lendVoices);
  await press(ana, /^Join/);
  await teacher.until(({ playerCount }) => playerCount === 1);
  await teacher.request("round:start", { code });
  await expect(ana.getByRole("timer")).toBeVisible();
  await teacher.request("group:set-calm", { id, playerId: cards[0].playerId, calm: true });
  await expect(ana.getByRole("timer")).toBeHidden();

  await press(ana, "Read it to me");
  await expect(button(ana, "Stop reading")).toBeVisible();
  await estimate(ana, 0.5);
  const said = () => ana.evaluate(() => (window as any).said.slice(1));
  await expect
    .poll(said)
    .toEqual([expect.stringMatching(/^local: Where does \d+ point \d( \d)* go\?/), "stop"]);
  await teacher.request("round:end", { code, round: 1 });
  await teacher.request("room:end-match", { code });
  await expect(heading(ana, "You did it!")).toBeVisible();
  await expectAccessible(ana, "a calm ending");

  await teacher.request("group:end-cover", { id });
  await expect(heading(cover, "Otters")).toBeHidden();
});
