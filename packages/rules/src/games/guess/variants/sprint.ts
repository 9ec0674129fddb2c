// One plain puzzle after another, against the clock. Each is a leg.

import { hash } from "../../../core/commitment.ts";
import { PUZZLES, type Puzzle } from "../settings.ts";

const RANGES = [10, 20, 50, 100, 200, 500, 1000];
const SPARE_ATTEMPTS = 2;
/** No person gets near this many legs. It bounds what a script can add to a room. */
export const MOST_LEGS = 100;

/** A secret that is over, whether it was found or not. */
export interface Leg {
  readonly secret: number;
  readonly guesses: readonly number[];
}

/** A racer's way so far. */
export interface Run {
  readonly legs: readonly Leg[];
  readonly found: number;
  /** When the latest was found, from the start. */
  readonly foundMs?: number;
}

/** A secret from 1 to `max`, out of the first 48 bits of its salt's hash. */
function legSecret(salt: string, max: number): number {
  return 1 + (parseInt(hash(salt).slice(0, 12), 16) % max);
}

export function attemptsFor(numbers: number): number {
  return Math.floor(Math.log2(numbers)) + 1 + SPARE_ATTEMPTS;
}

/** The puzzle for someone who has found this many. */
export function legPuzzle(found: number): Puzzle {
  const max = RANGES[found] ?? Math.max(...RANGES);
  return { ...PUZZLES.medium, max, maxAttempts: attemptsFor(max), variant: "sprint" };
}

/** A puzzle for each of the ranges. */
export function everyLeg(): Puzzle[] {
  return RANGES.map((_, found) => legPuzzle(found));
}

export function isFound({ secret, guesses }: Leg): boolean {
  return guesses.at(-1) === secret;
}

/** Each leg with the puzzle that it was. */
export function withPuzzles(legs: readonly Leg[]): (Leg & { puzzle: Puzzle })[] {
  let found = 0;
  return legs.map((leg) => ({ ...leg, puzzle: legPuzzle(isFound(leg) ? found++ : found) }));
}

/**
 * A leg's salt is the racer's seed and the leg's number, and its secret follows from that salt.
 * So any one commitment covers the whole run, and two legs with one secret do not show it.
 */
export function dealLeg(salt: string, index: number, { max }: Puzzle): { value: number; salt: string } {
  const own = `${salt.split(":")[0] ?? ""}:${index + 1}`;
  return { value: legSecret(own, max), salt: own };
}
