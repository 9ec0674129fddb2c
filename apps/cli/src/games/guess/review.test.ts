import { PUZZLES, puzzlesOf, termsOf } from "@numberhall/rules/guess";
import { expect, test } from "vitest";
import { reviewLines } from "./review.ts";

const reviewOf = (puzzle, racer) => reviewLines(puzzlesOf({ ...PUZZLES.custom, ...puzzle }, racer));

test.each([
  [{ hints: "warmth" }, { secret: 70, guesses: [10, 60] }, /60 .* Too low! Hint: Warmer$/],
  [{ hints: "divisor" }, { secret: 71, guesses: [10, 80] }, /80 .* Too high! Hint: Not a multiple of 2$/],
  [{ hints: "halfway" }, { secret: 70, guesses: [10, 60] }, /60 .* Too low! Hint: More than 65$/],
  [
    { variant: "lie" },
    { secret: 70, lieAt: 2, guesses: [10, 60] },
    /60 .* Too high! This answer was the lie\.$/,
  ],
  [
    { ...termsOf("digits").puzzle, variant: "digits" },
    { secret: 317, guesses: [123, 132] },
    /132 .* 0 in the right place, 2 in the wrong/,
  ],
])("a guess is reviewed with the answer and the hint that it got (%#)", (puzzle, racer, line) => {
  expect(reviewOf(puzzle, racer).at(-1)).toMatch(line);
});

test("a sprint is reviewed secret by secret", () => {
  const legs = [
    { secret: 5, guesses: [5] },
    { secret: 20, guesses: [10, 3] },
  ];
  expect(reviewOf({}, { ...legs[1], legs })).toEqual([
    "Accuracy: 67%. Look at the one where the secret was 20. You already knew that 3 was too low.",
    "   Range  Secret  Accuracy  Guesses",
    "1  1-10        5      100%  5",
    "2  1-20       20       50%  10, 3 (not found)",
  ]);
});
