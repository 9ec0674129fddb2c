import { expectAccessible } from "./testing/accessibility.ts";
import { LONG_NAME, ok } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  button,
  choose,
  heading,
  inTurnOrder,
  joinAs,
  pick,
  playAlone,
  playWithAnyone,
  press,
  rowsOf,
  toggle,
} from "./testing/play.ts";

test("two people play Sum-15 while a third watches, review it, and swap starts for a rematch @redis", async ({
  visit,
  hostRoom,
}) => {
  const [ana, code] = await hostRoom(LONG_NAME, {
    game: "sum15",
    options: { pairing: "winner", advance: "host" },
  });
  const ben = await joinAs(await visit(`/r/${code}`), "Ben");
  const cleo = await joinAs(await visit(`/r/${code}`), "Cleo");
  await button(ana, "Start").click();
  const [first, second] = await inTurnOrder(ana, ben);
  await expect(first).toHaveTitle(/^Your turn/);
  await expect(second).not.toHaveTitle(/Your turn/);
  await expect(first.getByRole("timer")).toHaveText(/1:00|0:[45]\d/);

  for (const [turn, value] of [7, 1, 8, 5].entries()) await pick(turn % 2 ? second : first, value);
  await expect(first.getByRole("main")).toContainText("7 + 8 makes 15, but it takes exactly three numbers");
  await expectAccessible(first, "picking");
  await pick(first, 2);
  await pick(second, 9);
  await expect(heading(second, "You win!")).toBeVisible();
  await expect(heading(cleo, second === ana ? `${LONG_NAME} wins!` : "Ben wins!")).toBeVisible();
  for (const page of [first, second, cleo])
    await expect(page.getByRole("main")).toContainText("1 + 5 + 9 = 15");
  await expectAccessible(second, "a won game");

  await button(first, "Review").click();
  await expect(rowsOf(first, "Moves")).toHaveText([
    /Best/,
    /1/,
    /8/,
    /5/,
    /You\s*2\s*Oops.*9 was better/s,
    /Best/,
  ]);
  const square = first.getByRole("img", { name: /^Magic square/ });
  await expect(square).toHaveAccessibleName(/Crosses: 7, 8, 2\. Noughts: 1, 5, 9\./);
  await expectAccessible(first, "Sum-15's review");
  await rowsOf(first, "Moves").nth(1).click();
  await expect(square).toHaveAccessibleName(/Crosses: 7\. Noughts: 1\./);
  await first.keyboard.press("Escape");
  await second.getByRole("link", { name: "Watch the replay" }).click();
  await press(second, "Next", "Next");
  await expect(second.getByText("Move 2: You picked 1.")).toBeVisible();
  await expectAccessible(second, "Sum-15's replay");
  await second.goBack();

  // The winner would stay on against her.
  await press(cleo, "Menu");
  await toggle(cleo, "Just watch").click();
  await expect(toggle(cleo, "Just watch")).toBeChecked();
  await button(ana, "Play again").click();
  await expect(heading(second, "Your turn")).toBeVisible();
  await press(second, "Give up", "Yes, give up");
  await expect(heading(first, "You win!")).toBeVisible();
  await expect(first.getByRole("main")).toContainText("gave up.");
});

test("the unbeatable computer has no clock and does not lose, and practice shows the sums that a hand could complete", async ({
  visit,
}) => {
  const page = await visit();
  await playAlone(page, "Ana", "Sum-15", "Unbeatable", { practice: true });
  await pick(page, 5);
  await expect(button(page, /is taken$/)).toHaveCount(2);
  await expect(page.getByRole("timer")).toHaveCount(0);
  // The computer has taken a corner, which leaves 5 + 1 + 9 open.
  await pick(page, 1);
  await expect(page.getByText("1 + 5 needs 9")).toBeVisible();
  while ((await heading(page, /Your turn|wins?!|draw/).textContent()) === "Your turn") {
    const lowest = await button(page, /^Pick/).first().getAttribute("aria-label");
    await pick(page, Number(lowest!.at(-1)));
  }
  await expect(heading(page, /^Robo \w+ wins!$|^It's a draw!$/)).toBeVisible();
});

test("the host pairs up an odd room, and follows any game", async ({ socketPlayer, hostRoom }) => {
  const [host, code] = await hostRoom("Ms Okafor", { game: "sum15" });
  await host.getByRole("switch", { name: "I just watch" }).click();
  await choose(host, "Who plays", "Everyone");
  for (const name of ["Amir", "Bea", "Chen"]) await socketPlayer().request("room:join", { code, name });
  await button(host, "Start").click();

  await expect(rowsOf(host, "All games")).toHaveCount(2);
  await expect(host.getByRole("group", { name: "Computer's hand" })).toBeHidden();
  await button(host, /Computer/).click();
  await expect(host.getByRole("group", { name: "Computer's hand" })).toBeVisible();
  await expectAccessible(host, "several games of Sum-15");
});

test("two strangers who want the same game are put in one room", async ({ visit, socketPlayer }) => {
  const ana = await visit();
  await playWithAnyone(ana, "Ana", "Sum-15");
  await expect(heading(ana, "Looking for a rival")).toBeVisible();
  await ok(socketPlayer().playWithAnyone("sum15", "Ben"));
  await expect(ana.getByRole("group", { name: "Ben's hand" })).toBeVisible();
});
