// Deals puzzles in which the clues leave one number, and every clue is needed. The numbers that fit a clue are a bit set.

import { pick, shuffled, type Random } from "../../core/random.ts";
import { cluesAddedAt, fitting, gridOf, range, type Clue } from "./clues.ts";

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
        const values = fitting([clue], grid);
        const bits = values.reduce((set, value) => set | (1n << BigInt(value)), 0n);
        return values.length * 10 >= grid ? [{ clue, bits, isNew: isNew && each === level }] : [];
      }),
    );
  knownAt.set(level, known);
  return known;
}

function leftBy(clues: readonly Known[]): bigint {
  return clues.reduce((left, { bits }) => left & bits, -1n);
}

/** Kinds are drawn evenly, or the many bounds would crowd the others out. */
function byKind(clues: readonly Known[]): Known[][] {
  const kinds = new Map<string, Known[]>();
  for (const known of clues) kinds.set(known.clue.kind, [...(kinds.get(known.clue.kind) ?? []), known]);
  return [...kinds.values()];
}

function cluesFor(secret: number, level: number, count: number, random: Random): Known[] | null {
  const only = 1n << BigInt(secret);
  const trueOnes = cluesAt(level).filter(({ bits }) => (bits & only) !== 0n);
  const [kinds, newKinds] = [byKind(trueOnes), byKind(trueOnes.filter(({ isNew }) => isNew))];
  if (newKinds.length === 0) return null;
  for (let tried = 0; tried < TRIES; tried++) {
    const drawn = range(1, count - 1).map((place) =>
      pick(pick(place === 1 ? newKinds : kinds, random), random),
    );
    const left = leftBy(drawn);
    if (left === only) continue;
    const without = drawn.map((known) => leftBy(drawn.filter((other) => other !== known)));
    const lasts = trueOnes.filter(
      ({ bits }) => (left & bits) === only && without.every((rest) => (rest & bits) !== only),
    );
    if (lasts.length > 0 && new Set(drawn).size === drawn.length)
      return shuffled([...drawn, pick(pick(byKind(lasts), random), random)], random);
  }
  return null;
}

/** A puzzle of `count` clues, at least one of them new at this level, about the first of these secrets that has one. */
export function dealPuzzle(
  level: number,
  count: number,
  secrets: readonly number[],
  random: Random,
): { secret: number; clues: Clue[] } {
  for (const secret of secrets) {
    const known = cluesFor(secret, level, count, random);
    if (known) return { secret, clues: known.map(({ clue }) => clue) };
  }
  throw new RangeError(`Level ${level} has no puzzle of ${count} clues.`);
}
