// Deals puzzles in which the clues leave one number, and every clue is needed. The numbers that fit a clue are a bit set.

import { pick, shuffled, type Random } from "../../core/random.ts";
import { cluesAddedAt, fits, gridOf, range, type Clue } from "./clues.ts";

interface Known {
  readonly clue: Clue;
  readonly bits: bigint;
  /** It is what the level is about. */
  readonly isNew: boolean;
}

/** How often the clues but one are drawn for a secret before another secret is tried. */
const TRIES = 40;

const knownAt = new Map<number, Known[]>();

/** No clue by itself leaves under a tenth of the grid. */
function cluesAt(level: number): Known[] {
  const grid = gridOf(level);
  const known =
    knownAt.get(level) ??
    range(1, level).flatMap((each) =>
      cluesAddedAt(each).flatMap(({ clue, isNew }) => {
        let [digits, count] = ["0b", 0];
        for (let value = grid; value > 0; value--) {
          const bit = Number(fits(clue, value));
          digits += bit;
          count += bit;
        }
        return count * 10 >= grid
          ? [{ clue, bits: BigInt(`${digits}0`), isNew: isNew && each === level }]
          : [];
      }),
    );
  knownAt.set(level, known);
  return known;
}

function leftBy(clues: readonly Known[], skipped = -1): bigint {
  return clues.reduce((left, { bits }, place) => (place === skipped ? left : left & bits), -1n);
}

/** Kinds are drawn evenly, or the many bounds would crowd the others out. */
function byKind(clues: readonly Known[]): Known[][] {
  const kinds = new Map<string, Known[]>();
  for (const known of clues) {
    const same = kinds.get(known.clue.kind);
    if (same) same.push(known);
    else kinds.set(known.clue.kind, [known]);
  }
  return [...kinds.values()];
}

function cluesFor(secret: number, level: number, count: number, random: Random): Known[] | null {
  const only = 1n << BigInt(secret);
  const trueOnes = cluesAt(level).filter(({ bits }) => (bits & only) !== 0n);
  const [kinds, newKinds] = [byKind(trueOnes), byKind(trueOnes.filter(({ isNew }) => isNew))];
  if (newKinds.length === 0) return null;
  for (let tried = 0; tried < TRIES; tried++) {
    const drawn = [pick(pick(newKinds, random), random)];
    while (drawn.length < count - 1) drawn.push(pick(pick(kinds, random), random));
    const left = leftBy(drawn);
    if (left === only) continue;
    const without = drawn.map((_, place) => leftBy(drawn, place));
    if (without.includes(left)) continue;
    const lasts = trueOnes.filter(
      ({ bits }) => (left & bits) === only && without.every((rest) => (rest & bits) !== only),
    );
    if (lasts.length > 0) return shuffled([...drawn, pick(pick(byKind(lasts), random), random)], random);
  }
  return null;
}

/** What has been drawn in one deal, by the number of clues and the secret. Null where no puzzle was found. */
export type Drawn = Map<string, Known[] | null>;

/**
 * A puzzle of `count` clues, at least one of them new at this level, about the first of these secrets that has one.
 * Tables that must share a secret share its clues too, so that a deal's cost does not grow with the room.
 */
export function dealPuzzle(
  level: number,
  count: number,
  secrets: readonly number[],
  random: Random,
  drawn: Drawn = new Map(),
): { secret: number; clues: Clue[] } {
  for (const secret of secrets) {
    const key = `${count} ${secret}`;
    if (!drawn.has(key)) drawn.set(key, cluesFor(secret, level, count, random));
    const known = drawn.get(key);
    if (known) return { secret, clues: known.map(({ clue }) => clue) };
  }
  throw new RangeError(`Level ${level} has no puzzle of ${count} clues.`);
}
