import { rulesText } from "@numberhall/messages";
import { expect, it } from "vitest";
import { commitmentOf } from "../../core/commitment.ts";
import { seededRandom } from "../../core/random.ts";
import { accepted, refusal } from "../../testing/decisions.ts";
import { range } from "../../testing/numbers.ts";
import { guessGame } from "./game.ts";
import { mixedRound } from "./mixed.ts";
import { guessesText, puzzlesOf } from "./replay.ts";
import { gradeGuesses } from "./review.ts";
import { parseGuessSettings } from "./settings.ts";
import { startRace } from "./testing/races.ts";
import { checkGuess, chooseGuess } from "./variants/registry.ts";

const HUNDREDTHS = { difficulty: "custom", places: 2, min: 0, max: 1 };
const puzzle = (change = {}) => accepted(parseGuessSettings({ ...HUNDREDTHS, ...change }));

it.each([0.35, "0.35", "0,35", ".35", ",35", "0.350", "0,350", " +0.35 ", "٠٫٣٥", "०.३५"])(
  "%j is 0.35",
  (input) => {
    expect(accepted(checkGuess(puzzle(), [], input))).toBe(0.35);
  },
);

it.each([
  ["1.", 2, 1],
  ["−.5", 2, -0.5],
  ["-0.0", 2, 0],
  ["1,250", 2, 1.25],
  ["1,250", 2000, 1250],
])("%j in a range up to %d is %d", (input, max, value) => {
  expect(accepted(checkGuess(puzzle({ min: -1, max }), [], input))).toBe(value);
});

it.each([
  ["0.355", "Use at most 2 digits after the point."],
  [0.1 + 0.2, "Use at most 2 digits after the point."],
  ["35", "35 is outside the range. Guess from 0 to 1."],
  ["0.50", "You already tried 0.5."],
  ["0.3.5", "That is not a number. Try one like 12 or 0.5."],
  [".", "That is not a number. Try one like 12 or 0.5."],
  [1e308, "That number is too large."],
])("the guess %j is refused: %s", (input, why) => {
  const earlier = [{ value: 0.5, attempt: 1, feedback: "low" }];
  expect(refusal(checkGuess(puzzle(), earlier, input)).message).toBe(why);
});

it.each([
  [{ allowed: "even" }, "allowed can be even only with whole numbers, so places must be 0."],
  [{ hints: "divisor" }, "hints can be divisor only with whole numbers, so places must be 0."],
  [{ max: 0.125 }, "max must be a number from -10,000,000 to 10,000,000, with at most 2 decimal places."],
  [{ max: 1e8 }, "max must be a number from -10,000,000 to 10,000,000"],
  [{ max: 0.5, places: 4 }, "places must be a whole number from 0 to 3."],
  [{ max: 0.5, places: 0 }, "max must be a whole number"],
  [
    { min: undefined, max: undefined, difficulty: "easy" },
    "places can be set only when difficulty is custom.",
  ],
  [{ min: undefined, max: undefined, variant: "digits" }, "places can be changed only in the plain race."],
])("decimals with %j are refused: %s", (change, why) => {
  expect(refusal(parseGuessSettings({ ...HUNDREDTHS, ...change })).message).toMatch(why);
});

it("no places is the race that it always was, and a Mixed match's twists have none", () => {
  expect(parseGuessSettings({ difficulty: "hard", places: 0 })).toStrictEqual(
    parseGuessSettings({ difficulty: "hard" }),
  );
  expect(mixedRound(puzzle(), 1, seededRandom(1)).settings).not.toHaveProperty("places");
});

/** Everything that a race sends, stores and shows, with the same dice for any settings. */
function transcript(settings: object, seed: number) {
  const play = startRace(["ana", "eve:easy", "max:medium", "pip:perfect"], settings, {
    random: seededRandom(seed),
  });
  const said: unknown[] = [];
  while (!play.over) {
    const advice = guessGame.advise(play.round, "ana", {});
    const view = { ...play.shared(), ...play.own("ana") };
    if (advice.ok) said.push(advice.value, play.move("ana", chooseGuess(view, "easy", play.random)));
    if (!play.over) play.tick();
  }
  const { finishes, replay } = guessGame.result(play.round);
  const review = replay.racers.flatMap((racer) => puzzlesOf(replay.settings, racer).flatMap(gradeGuesses));
  return { said, finishes, replay, review, shared: play.shared("ana"), own: play.own("ana") };
}

it.each([
  [1, { hints: "warmth", secrets: "own" }],
  [2, { hints: "halfway" }],
  [3, { board: "open" }],
])("a race with %i places and %j is the race on whole numbers, with no stray digits", (places, change) => {
  const scale = 10 ** places;
  const ends = { difficulty: "custom", min: -130, max: 570, ...change };
  for (const seed of range(1, 8)) {
    const whole = transcript(ends, seed);
    const exact = transcript({ ...ends, min: -130 / scale, max: 570 / scale, places }, seed);
    const written = (value: number) => Number(`${value}e-${places}`);
    // Habits are compared apart, since steps of ten are not steps of ten hundredths.
    const grades = ({ finishes }) =>
      finishes.map((finish) => ({ ...finish, habit: finish.habit?.replace("tens", "steps") }));
    expect(grades(exact)).toEqual(grades(whole));
    expect(
      exact.review.map(({ value, low, high, best, after }) => [value, low, high, best.value, after]),
    ).toEqual(
      whole.review.map(({ value, low, high, best, after }) => [
        ...[value, low, high, best.value].map(written),
        after,
      ]),
    );
    const shown = JSON.stringify([exact, [...guessesText(exact.replay)]], (key, value) =>
      key === "accuracy" || key === "rulesOut" ? undefined : value,
    );
    expect(shown).not.toMatch(new RegExp(`\\.\\d{${places + 1}}`));
    const { secret, salt, commitment } = exact.own;
    expect(commitment).toBe(commitmentOf("BKTRW", 1, written(whole.own.secret), salt));
    expect(secret).toBe(written(whole.own.secret));
  }
});

it.each([
  [
    0.57,
    [0.9, 0.1],
    "From 0.1 to 0.33 is a jump of 0.23. That is only halfway, so jump again! The number had to be 0.56 or 0.57.",
  ],
  [
    0.29,
    [0.9, 0.28],
    "The hint was the same as the guess, 0.28. So the secret was less than two steps of 0.01 away. It had to be 0.29.",
  ],
])("the review works a hint at %d backwards in decimals", (value, values, trick) => {
  const steps = gradeGuesses({ puzzle: puzzle({ hints: "halfway" }), hidden: { value }, values });
  expect(rulesText(steps[1].trick)).toBe(trick);
});

it("sees equal steps in decimals, and keeps the win off the boards", () => {
  const play = startRace(["ana"], { ...HUNDREDTHS, max: 100 });
  for (const value of [0.1, 0.2, 0.3, 0.4]) play.move("ana", value);
  play.hit("ana");
  expect(guessGame.result(play.round).finishes[0].habit).toBe("steps");
  expect(play.score("ana")).toMatchObject({ outcome: "won", ranked: false, form: undefined });
});
