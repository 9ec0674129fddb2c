import { describe, expect, it } from "vitest";
import { mean, range } from "../../testing/numbers.ts";
import { candidatesAfter, enumerate, isCandidate, middleCandidate, type Reading } from "./candidates.ts";
import { isAllowed } from "./feedback.ts";
import { PUZZLES, type Puzzle } from "./settings.ts";
import { anyRound, judgeGuesses, solve } from "./testing/puzzles.ts";
import fc from "fast-check";

it("the candidates always hold the secret, however hints are read", () => {
  const reading = fc.constantFrom("ignore", "bound", "full");
  const property = fc.property(anyRound(2e9), reading, ({ puzzle, secret, values }, reading) => {
    const left = candidatesAfter(puzzle, judgeGuesses(puzzle.hints, secret, values), reading);
    expect(isCandidate(left, secret)).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 2000 });
});

it("read in full, they are exactly the secrets that would have given the same answers", () => {
  const property = fc.property(anyRound(200), ({ puzzle, secret, values }) => {
    const answers = (of: number) => JSON.stringify(judgeGuesses(puzzle.hints, of, values));
    const seen = answers(secret);
    const fitting = range(puzzle.min, puzzle.max).filter(
      (n) => isAllowed(n, puzzle.allowed) && answers(n) === seen,
    );
    const { count, at } = enumerate(candidatesAfter(puzzle, JSON.parse(seen), "full"));
    expect(range(0, count - 1).map(at)).toEqual(fitting);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

describe("over every secret, bisection", () => {
  /** The attempts that each win took. */
  const wins = (puzzle: Puzzle, reading: Reading) =>
    range(puzzle.min, puzzle.max)
      .map((secret) =>
        solve(puzzle, secret, (seen) => middleCandidate(candidatesAfter(puzzle, seen, reading))),
      )
      .filter((guesses) => guesses.at(-1).feedback === "correct")
      .map((guesses) => guesses.length);

  it.each([
    ["easy", 10, 2.9],
    ["medium", 100, 5.8],
  ])("wins %s all %i times, in %d attempts on average", (difficulty, secrets, average) => {
    const attempts = wins(PUZZLES[difficulty], "ignore");
    expect(attempts).toHaveLength(secrets);
    expect(mean(attempts)).toBeCloseTo(average, 10);
  });

  it("wins Hard 31 times without hints", () => {
    expect(wins(PUZZLES.hard, "ignore")).toHaveLength(31);
  });

  it("wins Hard 49 times with the hint as a plain bound", () => {
    expect(wins(PUZZLES.hard, "bound")).toHaveLength(49);
  });

  it("always wins Hard within 4 attempts by working the hint backwards", () => {
    const attempts = wins(PUZZLES.hard, "full");
    expect([attempts.length, Math.max(...attempts)]).toEqual([1000, 4]);
  });
});

it("a secret of 0, which every prime divides, is the one candidate in a range of billions", () => {
  const puzzle = { ...PUZZLES.custom, min: -1e9, max: 1e9, hints: "divisor" } as const;
  const guesses = judgeGuesses("divisor", 0, range(1e9 - 99, 1e9));
  const { count, at } = enumerate(candidatesAfter(puzzle, guesses, "full"));
  expect([count, at(0)]).toEqual([1, 0]);
});
