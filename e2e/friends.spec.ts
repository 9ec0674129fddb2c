import type { Sum15Round } from "@numberhall/protocol";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, ok } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  announcements,
  button,
  choose,
  chooseMode,
  guessField,
  heading,
  joinAs,
  knownAs,
  press,
  rowsOf,
} from "./testing/play.ts";
import { expectTidy, PROJECTOR } from "./testing/projector.ts";

test("a lie is told in private, called in secret, and revealed step by step", async ({ visit, hostRoom }) => {
  const [keeper, code] = await hostRoom("Kim", { game: "bluff" });
  const ana = await joinAs(await visit(`/r/${code}`), "Ana");
  // The keeper's own browser shows the big screen.
  const screen = await keeper.context().newPage();
  await screen.setViewportSize(PROJECTOR.viewport);
  await screen.goto(`/screen/${code}`);
  await press(screen, "Yes, on this device");
  await press(keeper, "Start", "6", "3", "Hide");
  await expect(heading(ana, "Your turn to guess")).toBeVisible();
  await press(ana, "5", "0", "Guess");
  await expect(announcements(keeper)).toContainText("In truth, 50 is too low.");
  await expectAccessible(keeper, "the keeper's choice");
  await press(keeper, /^Lie\s*Too high!/);
  await expect(announcements(ana)).toContainText("Guess 1, by Ana: 50. Too high!");
  await expect(
    screen.getByRole("img", { name: "If every answer is true, the secret is 1–49" }),
  ).toBeVisible();
  await expect(screen.getByRole("main")).not.toContainText("63");
  await expectTidy(screen, "Bluff");
  await expectAccessible(ana, "guessing at Bluff");
  await expect(button(ana, "Liar!")).toBeInViewport({ ratio: 1 });
  await press(ana, "Liar!");
  await expect(button(ana, /You called 50 a lie/)).toBeVisible();
  await ana.reload();
  await guessField(ana).fill("63");
  await ana.keyboard.press("Enter");

  await expect(heading(screen, "Ana found it in 2!")).toBeVisible();
  await expect(screen.getByRole("main")).not.toContainText(/lied|points/);
  for (const line of ["The secret was 63.", "Kim lied! 50 was not too high.", "Ana called it!"])
    await expect(announcements(ana)).toContainText(line);
  await expect(rowsOf(screen, "Points")).toHaveText([/Ana\s*\+6/]);
  await expectTidy(screen, "the reveal");
  await expect(ana.getByText("Fair round")).toBeVisible();
  await ana.getByRole("link", { name: "Watch the replay" }).click();
  await press(ana, "Next", "Next");
  await expect(rowsOf(ana, "Guesses").first()).toContainText(/Kim lied\s*Guessed by Ana.*Called by Ana/s);
  await expect(ana.getByText("The secret did not change during the round.")).toBeVisible();
});

test("with three at Sum-15 the winner stays on, and the queue says who is next", async ({
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ana", { game: "sum15", options: { pairing: "winner" } });
  await choose(host, "Board", /Dealt/);
  const [ben, cy] = await fill(code, ["Ben", "Cy"], socketPlayer);
  await expect(rowsOf(host, "Players")).toHaveCount(3);
  await press(host, "Start");
  await expect(rowsOf(host, "Queue")).toHaveText([/Cy/]);
  await expect(button(host, /^Pick/)).toHaveCount(12);
  await expect(host.getByText(/^Make \d\d$/)).toBeVisible();
  await expect(host.locator(".sums")).toHaveCount(0);
  await ok(ben!.request("round:resign", { code, round: 1 }));
  await expect(rowsOf(host, "Queue")).toHaveText([/Ana/, /Cy/, /Ben/]);
  await expect(host.getByText(/^Round 2 starts in/)).toBeVisible();
  await press(host, "Next round");
  await expect(heading(host, "Cy's turn")).toBeVisible();
  await ok(cy!.move((cy!.room!.round as Sum15Round).available[0]!));
  await press(host, "Give up", /^Yes/, "Next round");
  await expect(host.getByText("You play the winner next.")).toBeVisible();
  await press(host, "Ben", "Host controls", "End the match", "Yes, end the match");
  await ok(cy!.request("round:resign", { code, round: 3 }));
  await expect(host.getByText("You called it!").first()).toBeVisible();
  await expect(button(host, "Rematch")).toBeVisible();
});

test("a party is one tap from home, introduces each round, and gives way to a single game", async ({
  visit,
}) => {
  const host = await visit();
  await knownAs(host, "Ana");
  await press(host, /^With friends/);
  await expect(button(host, "Party match Change")).toBeVisible();
  const guest = await visit(host.url());
  await expect(heading(guest, "You're invited: Party match")).toBeVisible();
  await joinAs(guest, "Ben");
  await expect(guest.getByRole("heading", { name: "Party match" }).first()).toBeVisible();
  await chooseMode(host, "Bluff");
  await expect(rowsOf(guest, "Rules")).toHaveText(["Everyone keeps the secret once"]);
  await chooseMode(host, "Party match");
  await press(host, "Start");
  await expect(heading(guest, "Round 1 of 9")).toBeVisible();
});
