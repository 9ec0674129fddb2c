import fc from "fast-check";
import { expect, it } from "vitest";
import { reviewGuesses } from "./english.ts";
import { PUZZLES } from "../games/guess/settings.ts";
import { anyRound } from "../games/guess/testing/puzzles.ts";

it("counts the candidates around each guess, marks waste, and shows bisection beside it", () => {
  const { steps, bisection } = reviewGuesses(PUZZLES.medium, 37, [50, 60, 20, 37]);
  expect(steps).toMatchObject([
    { low: 1, high: 100, before: 100, after: 49, wasted: false },
    { low: 1, high: 49, before: 49, after: 49, wasted: true },
    { low: 1, high: 49, before: 49, after: 29, wasted: false },
    { low: 21, high: 49, before: 29, after: 1, wasted: false },
  ]);
  expect(bisection.map(({ value }) => value)).toEqual([50, 25, 37]);
});

it.each([
  [500, /to the hint's 600 is 100\..*had to be 700 or 701\.$/],
  [901, /to the hint's 801 is 100\..*had to be 700 or 701\.$/],
  [699, /less than 1: the number had to be 700\.$/],
])("works the hint on %i backwards", (guess, trick) => {
  const { steps } = reviewGuesses(PUZZLES.hard, 700, [1, guess]);
  expect(steps.map((step) => step.trick)).toEqual([undefined, expect.stringMatching(trick)]);
});

it.each([
  [[50, 75, 88, 94, 97, 99, 100], 100, /which is skill, and the hit took no luck/],
  [[7], 7, /Your guess strayed.*luck: a 1 in 100 chance/],
  [[50, 60, 37], 37, /1 of your 3 guesses went on a number already ruled out/],
  [[1, 2, 3, 4, 5, 6, 7], 25, /7 of your 7 guesses strayed.*halving finds this secret in 2 attempts/],
  [[], 50, /no guess.*1 attempt\./],
])("separates skill from luck in %j", (values, secret, verdict) => {
  expect(reviewGuesses(PUZZLES.medium, secret, values).verdict).toMatch(verdict);
});

it("calls a loss bad luck when halving would have lost too", () => {
  const { verdict } = reviewGuesses({ ...PUZZLES.custom, maxAttempts: 2 }, 100, [50, 75]);
  expect(verdict).toMatch(/skill.*bad luck: even halving needs 7 attempts/);
});

it("finds the secret of any puzzle by bisection, wasting nothing", () => {
  const property = fc.property(anyRound(2e9), ({ puzzle, secret, values }) => {
    const { steps, bisection } = reviewGuesses(puzzle, secret, values);
    expect(bisection.at(-1).value).toBe(secret);
    expect(bisection.length).toBeLessThanOrEqual(Math.log2(bisection[0].before) + 1);
    expect(bisection.filter((step) => step.wasted)).toEqual([]);
    expect(steps.filter((step) => step.after < 1 || step.after > step.before)).toEqual([]);
  });
  fc.assert(property, { seed: 9, numRuns: 300 });
});
