import { expectAccessible } from "./testing/accessibility.ts";
import { fill, inRound, NAMES, ok, openRoom, race, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, endRound, guess, heading, joinAs, rowsOf, solve, toggle } from "./testing/play.ts";
import { expectTidy, PROJECTOR } from "./testing/projector.ts";

test("a teacher runs a three-round match from the big screen, for 3 browsers and 30 sockets", async ({
  visit,
  socketPlayer,
  hostRoom,
}) => {
  test.slow();
  const [screen, code] = await hostRoom("Ms Rao", { settings: { difficulty: "easy" } }, PROJECTOR);
  await screen.goto(`/screen/${code}`);
  await button(screen, "No, I'm only hosting").click();
  await button(screen, "Settings").click();
  const rounds = screen.getByRole("group", { name: "Rounds" });
  await rounds.getByRole("button", { name: "More" }).click({ clickCount: 2 });
  await screen.getByText("More settings").click();
  await toggle(screen, "Next round starts by itself").click();
  await expect(toggle(screen, "Next round starts by itself")).not.toBeChecked();
  await screen.keyboard.press("Escape");

  const phones = [];
  for (const name of ["Maya", "Theo", "Isla"]) phones.push(await joinAs(await visit(`/r/${code}`), name));
  const sockets = await fill(code, NAMES.slice(0, 30), socketPlayer);
  await expect(rowsOf(screen, "Players")).toHaveCount(33);
  await expectTidy(screen, "lobby");

  for (const round of [1, 2, 3]) {
    await button(screen, round === 1 ? "Start" : "Next round").click();
    await expect(rowsOf(screen, "The race")).toHaveCount(33);
    await expect(screen.getByRole("banner")).toContainText(`Round ${round} of 3`);
    for (const phone of phones) await solve(phone);
    for (const socket of sockets.slice(0, 3)) await inRound(socket, round).then(() => race(socket));
    await expect(screen.getByText("6 of 33 found it")).toBeVisible();
    await expect(rowsOf(screen, "Leading")).toHaveText([/Maya/, /Theo/, /Isla/, /Ana/, /Ben/]);
    if (round === 2) await expectTidy(screen, "race");

    if (round === 2) await endRound(screen);
    else await Promise.all(sockets.map((socket) => race(socket)));
    if (round === 3) break;
    await expect(heading(screen, "Maya wins the round!")).toBeVisible();
    await expect(rowsOf(screen, "The race")).toHaveCount(round === 2 ? 6 : 33);
    await expectTidy(screen, "results");
    await expect(rowsOf(screen, "Match leaders").first()).toContainText(`${round * 10} points`);
  }

  await expect(heading(screen, "Maya wins the match!")).toBeVisible();
  await expect(rowsOf(screen, "Podium")).toHaveText([
    /Maya.*30 points/s,
    /Theo.*24 points/s,
    /Isla.*21 points/s,
  ]);
  await expect(rowsOf(screen, "Runners-up")).toContainText([/Ana.*18 points/s, /Ben.*15 points/s]);
  await expect(rowsOf(screen, "Runners-up")).toHaveCount(30);
  await expectTidy(screen, "podium");
  await expect(heading(phones[0]!, "You win the match!")).toBeVisible();
  await expect(button(screen, "Results for Excel")).toBeVisible();
  await expectAccessible(screen, "the big screen's podium");

  await button(screen, "Rematch").click();
  await expect(screen.getByRole("banner")).toContainText("Round 1 of 3");
  const { code: sameCode, you } = await inRound(sockets[0]!, 4);
  expect([sameCode, you.points]).toEqual([code, 0]);
});

test("the winner leaves after the match, and the loser does not become the winner", async ({
  visit,
  socketPlayer,
}) => {
  const winner = socketPlayer();
  const code = await openRoom(winner, "Ana", { options: { rounds: 2, advance: "host" } });
  const loser = await joinAs(await visit(`/r/${code}`), "Ben");
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  for (const round of [1, 2]) {
    await start(winner);
    await inRound(winner, round);
    await guess(loser, (await race(winner)).guesses.at(-1)!.value);
    await winner.until(({ phase }) => phase === "results");
  }
  await expect(heading(loser, "Ana wins the match!")).toBeVisible();

  await ok(winner.request("room:leave", { code }));
  await expect(button(loser, "Rematch")).toBeVisible();
  await expect(heading(loser, "Ana wins the match!")).toBeVisible();
  for (const list of ["Podium", "Scores"])
    await expect(rowsOf(loser, list)).toHaveText([/Ana.*20 points/s, /Ben.*16 points/s]);
  await expect(screen.getByRole("contentinfo")).toContainText("Waiting for Ben");
  await expect(heading(screen, "Ana wins the match!")).toBeVisible();
});
