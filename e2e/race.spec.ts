import { expectAccessible } from "./testing/accessibility.ts";
import { LONG_NAME } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  button,
  choose,
  createRoom,
  guess,
  guessField,
  heading,
  joinAs,
  openRange,
  ownGuesses,
  playAlone,
  press,
  rowsOf,
  solve,
} from "./testing/play.ts";

test(
  "three players race to the end while a fourth page sees the leaderboard change",
  { tag: "@redis" },
  async ({ visit }) => {
    const ana = await visit();
    const code = await createRoom(ana, "Ana");
    const winner = await joinAs(await visit(`/r/${code}`), "Winifred");
    const cleo = await visit();
    await cleo.getByLabel("Got a room code?").fill(code.toLowerCase());
    await button(cleo, "Join").click();
    await joinAs(cleo, "Cleo");
    const board = await visit("/leaderboard");
    const winnersRow = board.getByRole("row").filter({ hasText: "Winifred" });
    await expect(heading(board, /./)).toBeVisible();
    await expect(winnersRow).toHaveCount(0);

    await expect(rowsOf(ana, "Players")).toContainText(["Ana", "Winifred", "Cleo"]);
    await button(ana, "Start").click();
    const secret = await solve(winner);
    await expect(winner.getByRole("region", { name: "Outcome" })).toContainText(
      `Congratulations! You found ${secret} in`,
    );
    await expect(winnersRow).toBeVisible();

    await expect(rowsOf(cleo, "The race").first()).toContainText("Winifred");
    await guess(ana, secret === 1 ? 2 : 1);
    await expect(rowsOf(cleo, "The race").filter({ hasText: "Ana" })).toContainText("1/7 used");
    expect(await guess(cleo, secret)).toBe("correct");
    await expect(cleo.getByText("only the first hit is ranked")).toBeVisible();
    expect(await guess(ana, secret)).toBe("correct");

    for (const page of [ana, winner, cleo])
      await expect(rowsOf(page, "Placings")).toContainText([
        /Winifred/,
        /Cleo.*1 attempt\b/,
        /Ana.*2 attempts/,
      ]);
    await expect(cleo.getByRole("row").filter({ hasText: "Winifred" })).toBeVisible();
    await button(ana, "Play again").click();
    await expect(heading(cleo, "Attempt 1/7")).toBeVisible();
  },
);

test("a solo loss on Hard shows hints and reveals the secret", async ({ visit }) => {
  const page = await visit();
  await playAlone(page, "Hana", "Guessing race", "Hard");
  let hints: number[];
  // The secret is one of these five guesses in one round of 200, and then that round is no loss.
  for (;;) {
    hints = [];
    let value = 1;
    for (; value <= 5 && (await guess(page, value)) === "low"; value++) {
      if (value % 2 === 1) continue;
      const hint = await page
        .getByRole("region", { name: "Your race" })
        .getByText(/about halfway/)
        .textContent();
      hints.push(Number(/greater than (\d+)/.exec(hint!)![1]));
    }
    if (value > 5) break;
    await button(page, "Play again").click();
  }
  await expect(heading(page, "Your attempts are used up.")).toBeVisible();
  const revealed = await page
    .getByRole("region", { name: "Outcome" })
    .getByText("The secret was")
    .textContent();
  const secret = Number(/\d+/.exec(revealed!)![0]);
  expect(hints).toEqual([2, 4].map((value) => value + Math.floor((secret - value) / 2)));
  await expect(button(page, "Play again")).toBeVisible();
});

test("the number pad guesses below zero, and a refused guess says why and costs nothing", async ({
  hostRoom,
}) => {
  const [page] = await hostRoom("Ana");
  await choose(page, "Difficulty", "Custom");
  await page.getByLabel("From").fill("500");
  await page.getByLabel("To", { exact: true }).focus();
  await expect(page.getByText("must be below the highest")).toBeVisible();
  await page.getByLabel("From").fill("-40");
  await page.getByLabel("To", { exact: true }).fill("1,000,000,000");
  await choose(page, "Numbers", "Even");
  await button(page, "Start").click();

  for (const key of ["4", "7", "Delete", "0", "Minus sign", "Guess"]) await button(page, key).click();
  await expect(ownGuesses(page)).toHaveText([/−40\s*Too low!/]);
  expect((await openRange(page)).low).toBe(-38);
  await expect(guessField(page)).toBeFocused();

  const refusals = {
    "4.5": "Invalid input. Please enter a whole number.",
    "-42": "outside the range",
    "3": "Only even numbers",
    "-40": "You already tried −40.",
  };
  for (const [typed, message] of Object.entries(refusals)) {
    await guessField(page).fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main").getByRole("alert")).toContainText(message);
  }
  await expect(heading(page, "Attempt 2/7")).toBeVisible();
});

test("following the advice wins a practice round, which is not ranked", async ({ visit }) => {
  const page = await visit();
  await playAlone(page, "Pia", "Guessing race", "Hard", { practice: true });
  for (let feedback = ""; feedback !== "correct";) {
    await button(page, "Best move?").click();
    const advice = await page
      .getByRole("main")
      .getByText(/^Try \d+\.$/)
      .textContent();
    feedback = await guess(page, Number(/\d+/.exec(advice!)![0]));
  }
  await expect(page.getByText("Practice rounds are not ranked.")).toBeVisible();
});

test("a match keeps score, ends on a podium, and leads to a Party match in the same room", async ({
  playSolo,
}) => {
  const page = await playSolo(LONG_NAME, { settings: { difficulty: "easy" } });
  const address = page.url();
  await solve(page);
  await press(page, "Change game", "More", "Start");
  await solve(page);
  await expect(rowsOf(page, "Scores")).toContainText(["10 points"]);
  await button(page, "Next round").click();
  await solve(page);
  await expect(heading(page, "You win the match!")).toBeVisible();
  await expect(rowsOf(page, "Podium")).toContainText([/Maximiliana.*20 points/]);
  await expectAccessible(page, "podium");

  await button(page, "Play a Party match").click();
  await expect(heading(page, "Round 1 of 9")).toBeVisible();
  await expect(page).toHaveURL(address);
});
