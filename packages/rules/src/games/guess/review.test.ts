import { rulesText } from "@numberhall/messages";
import { expect, test } from "vitest";
import { puzzlesOf } from "./replay.ts";
import { accuracyOf, bestPlay, gradeGuesses, gradePuzzles, lessonOf, roundLessonOf } from "./review.ts";
import { PUZZLES, termsOf } from "./settings.ts";

const { medium, hard } = PUZZLES;
const lie = { ...termsOf("lie").puzzle, variant: "lie" };
const digits = { ...termsOf("digits").puzzle, variant: "digits" };

const graded = (puzzle, value, values, lieAt) => gradeGuesses({ puzzle, hidden: { value, lieAt }, values });

test.each([
  [medium, 34, [10, 55, 32, 43], "Try the middle! 50 would have helped more than your 10."],
  [medium, 63, [50, 75, 62, 68, 65, 63], "Every guess was a great one!"],
  [medium, 34, [50, 25, 60], "You already knew that 60 was too high."],
  [medium, 2, [3, 1, 7], "Only 2 was left, so your 7 could not be right."],
  [medium, 45, [46], "Your 46 was good. 50 was a tiny bit better."],
  [medium, 63, [46, 73, 60, 66, 63], "Those guesses were nearly perfect!"],
  [medium, 45, [], "You made no guess."],
  [hard, 990, [500, 750, 935], "Your 935 missed the hint. It had left only 990 or 991."],
  [digits, 789, [123, 456, 132], "Your 132 could tell nothing new. 789 was the best guess."],
])("the lesson %#", (puzzle, secret, values, text) => {
  expect(rulesText(lessonOf(graded(puzzle, secret, values), puzzle, true))).toBe(text);
});

test("someone else's lesson does not say 'your'", () => {
  expect(rulesText(lessonOf(graded(medium, 10, [10]), medium, false))).toMatch(/more than 10\.$/);
});

test("working a hint backwards never names a number that the secret cannot be", () => {
  expect(rulesText(graded(hard, 1000, [500, 750])[1].trick)).toMatch(/had to be 1000\.$/);
});

test("the review marks the lie, and the best play scores 100", () => {
  expect(graded(lie, 70, [50, 25, 70], 2).map((step) => step.lie)).toEqual([false, true, false]);
  expect(graded(lie, 70, [50, 70], 2).map((step) => step.lie)).toEqual([false, false]);
  for (const [puzzle, value] of [
    [hard, 777],
    [lie, 70],
    [digits, 317],
  ])
    expect(accuracyOf(graded(puzzle, value, bestPlay(puzzle, { value, lieAt: 3 }), 3))).toBe(100);
});

test("a sprint's lesson says which secret it is about, and its review has none that was only dealt", () => {
  const legs = [
    { secret: 5, guesses: [5] },
    { secret: 20, guesses: [10, 3, 20] },
    { secret: 7, guesses: [] },
  ];
  const puzzles = gradePuzzles(puzzlesOf(medium, { ...legs[2], legs }));
  expect(puzzles.map(({ hidden }) => hidden.value)).toEqual([5, 20]);
  expect(roundLessonOf(puzzles, true).map(rulesText)).toEqual([
    "Look at the one where the secret was 20.",
    "You already knew that 3 was too low.",
  ]);
  expect(roundLessonOf(puzzles.slice(1), true)).toHaveLength(1);
});
