import type { Client, CluesRound } from "@numberhall/client";
import { fitting } from "@numberhall/rules/clues";
import { fill, inRound, ok, openRoom, start } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import { button, heading, joinAs, propose, rowsOf, square } from "./testing/play.ts";
import { PROJECTOR } from "./testing/projector.ts";

const roundOf = (player: Client) => player.room!.round as CluesRound;

test("a pupil finds their table, crosses out and agrees, and the projector shows no table to be last", async ({
  visit,
  socketPlayer,
}) => {
  const teacher = socketPlayer();
  const code = await openRoom(teacher, "Ms Okafor", {
    game: "clues",
    as: "spectator",
    options: { classroom: true },
    settings: { puzzles: 1, tableSize: 2, roundSeconds: 0 },
  });
  const [ana, screen] = await Promise.all([
    visit(`/r/${code}`).then((page) => joinAs(page, "Ana")),
    visit(`/screen/${code}`, PROJECTOR),
  ]);
  const others = await fill(code, ["Ben", "Cy", "Dev"], socketPlayer);
  await start(teacher);
  await Promise.all(others.map((each) => inRound(each, 1)));
  const anaId = teacher.room!.players.find(({ name }) => name === "Ana")!.id;
  const mate = others.find((each) => roundOf(each).table!.playerIds.includes(anaId))!;
  const rivals = others.filter((each) => each !== mate);

  await expect(rowsOf(ana, "Your table")).toHaveText([mate.room!.you.name]);
  await button(ana, "Show me my clue").click();
  await expect(button(ana, "Show my clue")).toBeHidden();
  expect(await ana.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  await rowsOf(ana, "Clues").getByRole("button").click();
  await expect(ana.getByRole("dialog")).toContainText("These do not fit");
  await ana.keyboard.press("Escape");

  const crossed = button(ana, /crossed out$/);
  await square(ana, 1).dragTo(square(ana, 91));
  await square(ana, 2).click();
  await expect(crossed).toHaveCount(11);
  await ana.reload();
  await square(ana, 3).press("Space");
  await ana.keyboard.press("Shift+ArrowDown");
  await expect(crossed).toHaveCount(13);
  for (const count of [11, 10, 0]) {
    await button(ana, "Undo").click();
    await expect(crossed).toHaveCount(count);
  }

  const wrong = fitting([], 100).find((value) => !fitting(roundOf(mate).clues, 100).includes(value))!;
  await propose(ana, wrong);
  await expect(ana.getByRole("main").getByText(`${wrong} will soon be your answer.`)).toBeVisible();
  await expect(button(ana, `Take back ${wrong}`)).toBeFocused();
  await ana.keyboard.press("Enter");
  await expect(button(ana, "Pick a number")).toBeFocused();
  await ok(mate.move(wrong));
  await button(ana, `Agree with ${wrong}`).click();
  await expect(ana.getByRole("main").getByText(`It is not ${wrong}.`)).toBeVisible();

  await ok(mate.request("room:leave", { code }));
  await expect(rowsOf(ana, "Clues")).toHaveCount(2);
  await expect(rowsOf(ana, "Clues").filter({ hasText: "This clue is yours now." })).toHaveCount(1);

  const [secret] = fitting(
    rivals.flatMap((each) => roundOf(each).clues),
    100,
  );
  for (const rival of rivals) await ok(rival.move(secret!));
  await expect(heading(screen, "1 puzzle solved")).toBeVisible();
  await expect(rowsOf(screen, "Tables").getByRole("img", { name: /points?$/ })).toHaveCount(1);
  await ok(teacher.request("round:end", { code, round: 1 }));
  await expect(heading(screen, / table wins the round!$/)).toBeVisible();
  await expect(screen.getByRole("main")).not.toContainText("Ana");
  await expect(ana.getByText(/^Fair round/)).toBeVisible();
  await button(ana, "Review").click();
  await expect(ana.getByRole("dialog")).toContainText(`${wrong} does not fit this clue.`);
});
