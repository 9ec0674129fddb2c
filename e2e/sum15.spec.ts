import { expect, test } from "./testing/fixtures.ts";
import {
  button,
  choose,
  createRoom,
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

test(
  "two people play Sum-15 while a third watches, then swap starts for a rematch",
  { tag: "@redis" },
  async ({ visit }) => {
    const ana = await visit();
    const code = await createRoom(ana, "Ana", "Sum-15");
    const ben = await joinAs(await visit(`/r/${code}`), "Ben");
    const cleo = await joinAs(await visit(`/r/${code}`), "Cleo");
    await button(ana, "Start").click();
    const [first, second] = await inTurnOrder(ana, ben);
    await expect(first).toHaveTitle(/^Your turn/);
    await expect(second).not.toHaveTitle(/Your turn/);
    await expect(first.getByRole("timer")).toHaveText(/1:00|0:[45]\d/);

    await pick(first, 7);
    await pick(second, 1);
    await pick(first, 8);
    await expect(first.getByRole("main")).toContainText("7 + 8 makes 15, but it takes exactly three numbers");
    await pick(second, 5);
    await pick(first, 2);
    await pick(second, 9);
    await expect(heading(second, "You win!")).toBeVisible();
    await expect(heading(cleo, second === ana ? "Ana wins!" : "Ben wins!")).toBeVisible();
    for (const page of [first, second, cleo])
      await expect(page.getByRole("main")).toContainText("1 + 5 + 9 = 15");

    // The winner would stay on against her.
    await press(cleo, "Menu");
    await toggle(cleo, "Just watch").click();
    await expect(toggle(cleo, "Just watch")).toBeChecked();
    await cleo.keyboard.press("Escape");
    await button(ana, "Play again").click();
    await expect(heading(second, "Your turn")).toBeVisible();
    await button(second, "Give up").click();
    await button(second, "Yes, give up").click();
    await expect(heading(first, "You win!")).toBeVisible();
    await expect(first.getByRole("main")).toContainText("gave up.");
  },
);

test(
  "the unbeatable computer does not lose, and starts the rematch",
  { tag: "@redis" },
  async ({ visit }) => {
    const page = await visit();
    await playAlone(page, "Ana", "Sum-15", "Unbeatable can you draw?");
    await expect(heading(page, "Your turn")).toBeVisible();
    await expect(page.getByRole("timer")).toHaveCount(0);
    while ((await heading(page, /Your turn|wins?!|draw/).textContent()) === "Your turn") {
      const lowest = await button(page, /^Pick/).first().getAttribute("aria-label");
      await pick(page, Number(lowest!.at(-1)));
    }
    await expect(heading(page, /^Robo \w+ wins!$|^It's a draw!$/)).toBeVisible();
    await button(page, "Play again").click();
    await expect(heading(page, "Your turn")).toBeVisible();
    await expect(button(page, /^Pick/)).toHaveCount(8);
  },
);

test("the host pairs up an odd room, and follows any game", async ({ visit, socketPlayer }) => {
  const host = await visit();
  const code = await createRoom(host, "Ms Okafor", "Sum-15");
  await host.getByRole("switch", { name: "I just watch" }).click();
  await choose(host, "Who plays", "Everyone");
  for (const name of ["Amir", "Bea", "Chen"]) await socketPlayer().request("room:join", { code, name });
  await button(host, "Start").click();

  await expect(rowsOf(host, "All games")).toHaveCount(2);
  await expect(host.getByRole("group", { name: "Computer's hand" })).toBeHidden();
  await button(host, /Computer/).click();
  await expect(host.getByRole("group", { name: "Computer's hand" })).toBeVisible();
});

test("two strangers who want the same game are put in one room", async ({ visit }) => {
  const [ana, ben] = [await visit(), await visit()];
  await playWithAnyone(ana, "Ana", "Sum-15");
  await expect(heading(ana, "Looking for a rival")).toBeVisible();
  await playWithAnyone(ben, "Ben", "Sum-15");
  await expect(ana.getByRole("group", { name: "Ben's hand" })).toBeVisible();
  await expect(ben.getByRole("group", { name: "Ana's hand" })).toBeVisible();
});
