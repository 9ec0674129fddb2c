import { scaled, unscaled } from "./decimals.ts";
import { convertResult, isAllowed, type GuessResult } from "./feedback.ts";
import type { Puzzle } from "./settings.ts";

/** The numbers that the secret can still be. */
export interface Candidates {
  readonly low: number;
  readonly high: number;
  readonly allowed: Puzzle["allowed"];
  readonly divisors: readonly { value: number; divides: boolean }[];
}

/** How hints are read: not at all, a halfway hint as a plain bound, or for all that they imply. */
export type Reading = "ignore" | "bound" | "full";

// "Not divisible" is tested number by number, so above this many a count is only an upper bound.
const ENUMERABLE = 20_000;

export function allCandidates({ min, max, allowed }: Puzzle): Candidates {
  return within({ low: min, high: max, allowed, divisors: [] }, min, max);
}

export function within(candidates: Candidates, from: number, to: number): Candidates {
  const low = Math.max(candidates.low, from);
  const high = Math.min(candidates.high, to);
  return {
    low: isAllowed(low, candidates.allowed) ? low : low + 1,
    high: isAllowed(high, candidates.allowed) ? high : high - 1,
    allowed: candidates.allowed,
    divisors: candidates.divisors,
  };
}

/** The two numbers that would have given this halfway hint. */
export function halfwaySolutions(guess: number, hint: { kind: string; value: number }): [number, number] {
  const mirrored = 2 * hint.value - guess;
  return hint.kind === "above" ? [mirrored, mirrored + 1] : [mirrored - 1, mirrored];
}

export function narrow(
  before: Candidates,
  { value, feedback, hint }: Pick<GuessResult, "value" | "feedback" | "hint">,
  previous: number | undefined,
  reading: Reading,
): Candidates {
  if (feedback === "correct") return within(before, value, value);
  const left =
    feedback === "low" ? within(before, value + 1, Infinity) : within(before, -Infinity, value - 1);
  if (!hint || reading === "ignore") return left;
  if (hint.kind === "above" || hint.kind === "below") {
    if (reading === "full") return within(left, ...halfwaySolutions(value, hint));
    return hint.kind === "above"
      ? within(left, hint.value + 1, Infinity)
      : within(left, -Infinity, hint.value - 1);
  }
  if (reading === "bound") return left;
  if (hint.kind === "divisible" || hint.kind === "indivisible") {
    return {
      ...left,
      divisors: [...left.divisors, { value: hint.value, divides: hint.kind === "divisible" }],
    };
  }
  if (previous === undefined) return left;
  const middle = (value + previous) / 2;
  if (hint.kind === "same") return within(left, middle, middle);
  return (hint.kind === "warmer") === value > previous
    ? within(left, Math.floor(middle) + 1, Infinity)
    : within(left, -Infinity, Math.ceil(middle) - 1);
}

export function candidatesAfter(
  puzzle: Puzzle,
  guesses: readonly GuessResult[],
  reading: Reading,
): Candidates {
  const { places } = puzzle;
  if (places) {
    const whole = (value: number): number => scaled(value, places);
    const left = candidatesAfter(
      { ...puzzle, min: whole(puzzle.min), max: whole(puzzle.max), places: 0 },
      guesses.map((guess) => convertResult(guess, whole)),
      reading,
    );
    return { ...left, low: unscaled(left.low, places), high: unscaled(left.high, places) };
  }
  return guesses.reduce(
    (left, guess, index) => narrow(left, guess, guesses[index - 1]?.value, reading),
    allCandidates(puzzle),
  );
}

export function isCandidate({ low, high, allowed, divisors }: Candidates, value: number): boolean {
  return (
    value >= low &&
    value <= high &&
    isAllowed(value, allowed) &&
    divisors.every((divisor) => (value % divisor.value === 0) === divisor.divides)
  );
}

/** Every candidate is a multiple of this. */
export function knownFactor(divisors: Candidates["divisors"]): number {
  return divisors.reduce((product, { value, divides }) => (divides ? product * value : product), 1);
}

/** The candidates in order, without building a list of a billion. */
export function enumerate(candidates: Candidates): { count: number; at: (index: number) => number } {
  const { low, high, allowed, divisors } = candidates;
  const factor = knownFactor(divisors);
  const step = allowed === "any" || factor % 2 === 0 ? factor : factor * 2;
  const multiple = Math.ceil(low / factor) * factor;
  const first = isAllowed(multiple, allowed) ? multiple : multiple + factor;
  const count = Math.max(0, Math.floor((high - first) / step) + 1);
  const at = (index: number): number => first + index * step;
  if (divisors.length === 0 || count > ENUMERABLE) return { count, at };
  const kept = Array.from({ length: count }, (_, index) => at(index)).filter((value) =>
    isCandidate(candidates, value),
  );
  return { count: kept.length, at: (index) => kept[index] ?? low };
}

export function middleCandidate(candidates: Candidates): number {
  const { count, at } = enumerate(candidates);
  let index = Math.floor((count - 1) / 2);
  // A list too long to filter still has numbers that a divisor hint ruled out.
  while (index < count - 1 && !isCandidate(candidates, at(index))) index++;
  return at(index);
}
