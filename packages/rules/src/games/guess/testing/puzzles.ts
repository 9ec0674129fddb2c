import { isAllowed, judgeGuess, type GuessResult } from "../feedback.ts";
import { HINT_KINDS, type HintKind, type Puzzle } from "../settings.ts";
import fc from "fast-check";

/** The guesses that a strategy makes, until it hits or runs out. */
export function solve(puzzle: Puzzle, secret: number, choose: (guesses: GuessResult[]) => number) {
  const guesses: GuessResult[] = [];
  while (guesses.length < puzzle.maxAttempts && guesses.at(-1)?.feedback !== "correct") {
    guesses.push(judgeGuess(puzzle.hints, secret, guesses, choose(guesses)));
  }
  return guesses;
}

/** Any custom puzzle up to `widest` numbers wide, with a secret and different wrong guesses. */
export function anyRound(widest: number) {
  return fc
    .record({
      min: fc.oneof(fc.integer({ min: -40, max: 5 }), fc.integer({ min: -1e9, max: 1e9 - widest })),
      width: fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: widest })),
      hints: fc.constantFrom(...HINT_KINDS),
      allowed: fc.constantFrom("any", "even", "odd"),
    })
    .chain(({ min, width, hints, allowed }) => {
      const puzzle: Puzzle = { min, max: min + width, maxAttempts: 100, hints, allowed };
      const number = fc
        .integer({ min, max: puzzle.max })
        .map((value) => (isAllowed(value, allowed) ? value : value === min ? value + 1 : value - 1));
      return fc.tuple(number, fc.array(number, { maxLength: 12, size: "max" })).map(([secret, values]) => ({
        puzzle,
        secret,
        values: [...new Set(values)].filter((value) => value !== secret),
      }));
    });
}

export function judgeGuesses(hints: HintKind, secret: number, values: readonly number[]): GuessResult[] {
  const results: GuessResult[] = [];
  for (const value of values) results.push(judgeGuess(hints, secret, results, value));
  return results;
}
