import { rulesText } from "@numberhall/messages";
import { describe, expect, it } from "vitest";
import { refusal } from "../../testing/decisions.ts";
import { range } from "../../testing/numbers.ts";
import { attemptMessage, feedbackMessage, hintMessage, winMessage } from "./feedback.ts";
import { PUZZLES } from "./settings.ts";
import { anyRound, judgeGuesses } from "./testing/puzzles.ts";
import { checkGuess } from "./variants/registry.ts";
import fc from "fast-check";

describe("hints", () => {
  it.each([
    [500, "greater than 600"],
    [901, "less than 801"],
    [699, "greater than 699"],
  ])("with secret 700, a second guess of %i gives %j", (guess, bound) => {
    expect(rulesText(hintMessage(judgeGuesses("halfway", 700, [1, guess])[1].hint))).toBe(
      `The number is ${bound}. That is about halfway from your guess to the secret.`,
    );
  });

  it("compare a guess with the one before", () => {
    const hints = judgeGuesses("warmth", 50, [10, 20, 45, 60, 47, 53]).flatMap(({ hint }) => hint ?? []);
    expect(hints.map((hint) => hint.kind)).toEqual(["warmer", "colder", "same"]);
    expect(hints.map((hint) => rulesText(hintMessage(hint))).join()).toMatch(/closer.*farther.*as close/);
  });

  it("go through the primes", () => {
    const hints = judgeGuesses("divisor", -70, range(1, 12)).flatMap(({ hint }) => hint ?? []);
    expect(hints.map((hint) => rulesText(hintMessage(hint)))).toEqual([
      "The number is a multiple of 2.",
      "The number is not a multiple of 3.",
      "The number is a multiple of 5.",
      "The number is a multiple of 7.",
      "The number is not a multiple of 11.",
      "The number is not a multiple of 13.",
    ]);
  });

  it("come with every second wrong guess, and are always true", () => {
    const kinds = new Set();
    const property = fc.property(anyRound(2e9), ({ puzzle, secret, values }) => {
      judgeGuesses(puzzle.hints, secret, [...values, secret]).forEach(({ value, hint }, index) => {
        expect(hint !== undefined).toBe(puzzle.hints !== "none" && index % 2 === 1 && value !== secret);
        if (!hint) return;
        const [now, before] = [Math.abs(secret - value), Math.abs(secret - values[index - 1])];
        const truth = {
          above: secret > hint.value,
          below: secret < hint.value,
          warmer: now < before,
          colder: now > before,
          same: now === before,
          divisible: Number.isInteger(secret / hint.value),
          indivisible: !Number.isInteger(secret / hint.value),
        };
        expect(truth[hint.kind]).toBe(true);
        kinds.add(hint.kind);
      });
    });
    fc.assert(property, { seed: 3, numRuns: 2000 });
    expect(kinds.size).toBe(7);
  });
});

it("tells a player where they stand", () => {
  const answers = judgeGuesses("none", 5, [4, 6, 5]).map(({ feedback }) =>
    rulesText(feedbackMessage(feedback)),
  );
  expect(answers).toEqual(["Too low!", "Too high!", "Correct!"]);
  expect([rulesText(attemptMessage(2, 7)), rulesText(attemptMessage(7, 7))]).toEqual([
    "Attempt 3/7",
    "Attempt 7/7",
  ]);
  expect(rulesText(winMessage(42, 1))).toBe("Congratulations! You found 42 in 1 attempt.");
  expect(rulesText(winMessage(42, 4))).toBe("Congratulations! You found 42 in 4 attempts.");
});

it.each([
  ["ten", "Invalid input. Please enter a whole number."],
  [0, "0 is outside the range. Guess from 1 to 100."],
  [102, "102 is outside the range. Guess from 1 to 100."],
  [7, "Only even numbers are allowed in this round."],
  ["010", "You already tried 10."],
])("refuses the guess %j with its own message", (typed, message) => {
  const puzzle = { ...PUZZLES.custom, allowed: "even" } as const;
  const decision = checkGuess(puzzle, judgeGuesses("none", 50, [10]), typed);
  expect(refusal(decision)).toEqual({ code: "invalid_move", message });
});
