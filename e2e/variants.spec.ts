import type { GuessRound } from "@numberhall/client";
import { chooseGuess, termsOf, type GuessResult } from "@numberhall/rules/guess";
import type { Page } from "@playwright/test";
import { expectAccessible } from "./testing/accessibility.ts";
import { fill, FULL_NAMES, inRound, ok, race } from "./testing/crowd.ts";
import { expect, test } from "./testing/fixtures.ts";
import {
  announcements,
  button,
  chooseMode,
  giveName,
  guessField,
  heading,
  openRange,
  ownGuesses,
  playAlone,
  press,
  rowsOf,
  toggle,
} from "./testing/play.ts";
import { expectTidy, PROJECTOR } from "./testing/projector.ts";

const outcome = (page: Page) => page.getByRole("region", { name: "Outcome" });

async function type(page: Page, value: number) {
  await guessField(page).fill(String(value));
  await page.keyboard.press("Enter");
}

/** Makes the most accurate guesses, from nothing but what a screen reader is told. */
async function solveByEar(
  page: Page,
  variant: "lie" | "digits",
  length?: 3 | 4,
  guesses: GuessResult[] = [],
) {
  const puzzle = { ...termsOf(variant, length).puzzle, variant };
  for (;;) {
    const [value, attempt] = [chooseGuess({ ...puzzle, guesses }, "perfect", () => 0), guesses.length + 1];
    await type(page, value);
    const answer = announcements(page).getByText(new RegExp(`^${value}: .*Attempt ${attempt + 1}/`));
    await expect(answer.or(outcome(page)).first()).toBeAttached();
    if (await outcome(page).isVisible()) return;
    const said = (await answer.last().textContent())!;
    const [, placed, misplaced] = /(\d) in the right place, (\d)/.exec(said)?.map(Number) ?? [];
    const feedback = variant === "digits" ? "wrong" : said.includes("Too low") ? "low" : "high";
    guesses.push({ value, attempt, feedback, placed, misplaced });
  }
}

test("One lie explains itself once, keeps a doubt through a reload, and shows the lie at the end", async ({
  visit,
}) => {
  const page = await visit();
  await playAlone(page, "Ann", "Guessing race", "One lie");
  await expect(page.getByText("one of your first five answers is a lie!").first()).toBeVisible();
  const keyAt = () => button(page, "Guess").boundingBox();
  const before = await keyAt();
  await type(page, 1);
  const suspect = button(page, /^Doubt 1 /);
  await expect(suspect.or(outcome(page))).toBeVisible();
  // One secret in a hundred is found at once, and leaves nothing to doubt.
  if (await suspect.isVisible()) {
    expect(await keyAt()).toEqual(before);
    expect(before!.y + before!.height).toBeLessThanOrEqual(740);
    const feedback = (await suspect.textContent())!.includes("Too low") ? "low" : "high";
    await suspect.click();
    await page.keyboard.type("4");
    await suspect.focus();
    await page.keyboard.type("2");
    await expect(guessField(page)).toHaveValue("42");
    await page.reload();
    await expect(suspect).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("img", { name: "By the answers that you believe: 1 to 100" })).toBeVisible();
    await expectAccessible(page, "One lie");
    await solveByEar(page, "lie", undefined, [{ value: 1, attempt: 1, feedback }]);
  }
  await expect(ownGuesses(page).first()).toContainText(/best 5[01]/);
  await expect(page.getByText("Fair round")).toBeVisible();
  await press(page, "Play again");
  await expect(page.getByText("One of these five lies").first()).toBeVisible();
});

test("in Digits, notes mark the keys and type nothing, and flawless play scores 100%", async ({ visit }) => {
  const page = await visit();
  await playAlone(page, "Ann", "Guessing race", "Digits");
  await press(page, "Notes", "4", "7", "7, crossed out");
  await expect(button(page, "4, crossed out")).toBeVisible();
  await expect(button(page, "7, circled")).toBeVisible();
  await expect(guessField(page)).toHaveValue("");
  await button(page, "Notes").press("Enter");
  await page.keyboard.type("112");
  await press(page, "Notes", "Notes");
  await page.keyboard.press("Enter");
  await expect(page.getByText("You have 1 twice")).toBeVisible();
  await expectAccessible(page, "Digits");
  await solveByEar(page, "digits");
  await expect(outcome(page)).toContainText(/100%\s+accurate\s+Every guess was a great one/);
  await expect(page.getByText("Fair round")).toBeVisible();
});

test("a sprint moves on to bigger ranges, and its balloons and places follow", async ({
  visit,
  socketPlayer,
  hostRoom,
}) => {
  const [host, code] = await hostRoom("Ann");
  await chooseMode(host, "Sprint");
  await expect(host.getByText("90 s a round")).toBeVisible();
  const [rival] = await fill(code, ["Ben"], socketPlayer);
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  await press(host, "Start");
  for (
    let attempt = 2;
    (await heading(host, "0 found").or(heading(host, "1 found")).textContent()) === "0 found";
    attempt++
  ) {
    const { low, high } = await openRange(host);
    await type(host, Math.floor((low + high) / 2));
    await expect(
      host.getByText(`Attempt ${attempt}/6`, { exact: true }).or(heading(host, "1 found")).first(),
    ).toBeVisible();
  }
  expect(await openRange(host)).toEqual({ low: 1, high: 20 });
  await expect(host.getByText("Place 1 of 2")).toBeVisible();
  await inRound(rival!, 1);
  while ((rival!.room!.round as GuessRound).standing!.found! < 2) await race(rival!, "perfect", 1);
  await expect(host.getByText("Place 2 of 2")).toBeVisible();
  await expect(rowsOf(screen, "The race")).toHaveText([/1 found/, /Ben.*2 found/s]);
  await expectTidy(screen, "a sprint");
  await press(host, "Host controls", "End the round", "Yes, end the round");
  await expect(heading(host, "You found 1 secret!")).toBeVisible();
  await expect(host.getByText("Fair round")).toBeVisible();
  const formula = await host.getByText("The SHA-256 of").textContent();
  await host.getByRole("link", { name: "Watch the replay" }).click();
  await expect(host.getByText("The secret did not change during the round.")).toBeVisible();
  await expect(host.getByText("The SHA-256 of")).toHaveText(formula!);
  await host.goBack();
  await host.getByRole("link", { name: "See the whole board" }).click();
  await expect(host.getByLabel("Board", { exact: true })).toHaveValue("sprint");
});

test("21 pupils share first place, and the teacher projects another's round without the name", async ({
  visit,
  socketPlayer,
  hostRoom,
}) => {
  const [teacher, code] = await hostRoom("Ms Lee");
  await toggle(teacher, "Classroom").click();
  const [stepper] = await fill(code, ["Zed"], socketPlayer);
  const pupils = await fill(code, FULL_NAMES.slice(0, 21), socketPlayer);
  const watcher = await visit(`/r/${code}`);
  await giveName(watcher, "Wanda");
  const screen = await visit(`/screen/${code}`, PROJECTOR);
  await expect(screen.getByText("Wanda")).toBeVisible();
  await press(teacher, "Start");
  await press(watcher, "Give up", "Yes, give up");
  await inRound(stepper!, 1);
  await ok(stepper!.move(1));
  await expect(rowsOf(watcher, "Guesses by Zed")).toHaveText([/^1/]);
  for (const pupil of pupils) await inRound(pupil, 1).then(() => race(pupil));
  await stepper!.request("round:resign", { code, round: 1 });

  await expect(heading(screen, "The round is shared!")).toBeVisible();
  await expect(rowsOf(screen, "The race")).toHaveCount(21);
  await expect(screen.getByRole("img", { name: "22 paths of guesses" })).toBeVisible();
  await expectTidy(screen, "21 champions");
  await press(teacher, "Report");
  const rows = teacher.getByRole("row");
  await expect(rows.nth(1)).toContainText(/Wanda\s+needs help\s+Made no guess/);
  await expect(rows.last()).toContainText(/Halves\.\s*100%/);
  await expectAccessible(teacher, "the report");
  await press(teacher, "Zed", "Project, with no name");
  await expect(screen.getByText("Try the middle! 50 would have helped more than 1.")).toBeVisible();
  await expect(screen.getByRole("main")).not.toContainText("Zed");
  await expectTidy(screen, "a projected round");
  await teacher.getByRole("dialog").getByRole("button", { name: "Stop projecting" }).click();
  await expect(heading(screen, "The round is shared!")).toBeVisible();
});
