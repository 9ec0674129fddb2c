// Deals puzzles in which the clues leave one number, and every clue is needed. The numbers that fit a clue are a bit set.

import { pick, shuffled, type Random } from "../../core/random.ts";
import { cluesAddedAt, fits, gridOf, isAbout, isPlain, range, type Clue, type ClueSubject } from "./clues.ts";

interface Known {
  readonly clue: Clue;
  readonly bits: bigint;
  /** It is what the level is about. */
  readonly isNew: boolean;
}

/** How often the clues but one are drawn for a secret before another secret is tried. */
const TRIES = 40;

/** What a puzzle's clues may be. */
export interface ClueChoice {
  readonly level: number;
  readonly about?: ClueSubject;
}

const knownAt = new Map<string, Known[]>();

function bitsOf(clue: Clue, grid: number): { bits: bigint; count: number } {
  let [digits, count] = ["0b", 0];
  for (let value = grid; value > 0; value--) {
    const bit = Number(fits(clue, value));
    digits += bit;
    count += bit;
  }
  return { bits: BigInt(`${digits}0`), count };
}

/** No clue by itself leaves under a tenth of the grid. A level that adds nothing to a subject is about the one before. */
function cluesAt({ level, about = "anything" }: ClueChoice): Known[] {
  const [grid, key] = [gridOf(level), `${level} ${about}`];
  const cached = knownAt.get(key);
  if (cached) return cached;
  const added = range(1, level).map((each) =>
    cluesAddedAt(each)
      .filter(({ clue }) => isAbout(about, clue) || isPlain(clue))
      .map(({ clue, isNew }) => ({ clue, isNew: isNew && isAbout(about, clue) })),
  );
  const latest = added.findLast((clues) => clues.some(({ isNew }) => isNew));
  const known = added.flatMap((clues) =>
    clues.flatMap(({ clue, isNew }) => {
      const { bits, count } = bitsOf(clue, grid);
      return count * 10 >= grid ? [{ clue, bits, isNew: isNew && clues === latest }] : [];
    }),
  );
  knownAt.set(key, known);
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

function cluesFor(secret: number, choice: ClueChoice, count: number, random: Random): Known[] | null {
  const only = 1n << BigInt(secret);
  const trueOnes = cluesAt(choice).filter(({ bits }) => (bits & only) !== 0n);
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
    if (lasts.length === 0) continue;
    const puzzle = [...drawn, pick(pick(byKind(lasts), random), random)];
    // "It has a 4" and "It has a 7" would leave the subject almost nothing to do.
    const aside = puzzle.filter(({ clue }) => !isAbout(choice.about ?? "anything", clue));
    if (byKind(aside).length === aside.length) return shuffled(puzzle, random);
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
  choice: ClueChoice,
  count: number,
  secrets: readonly number[],
  random: Random,
  drawn: Drawn = new Map(),
): { secret: number; clues: Clue[] } {
  for (const secret of secrets) {
    const key = `${count} ${secret}`;
    if (!drawn.has(key)) drawn.set(key, cluesFor(secret, choice, count, random));
    const known = drawn.get(key);
    if (known) return { secret, clues: known.map(({ clue }) => clue) };
  }
  throw new RangeError(`Level ${choice.level} has no puzzle of ${count} clues.`);
}
