// Finds a shortest way to a target, exactly. A set of tiles is a bit mask. All that a small set can make is listed,
// and a larger set is searched backwards from the target, which is what keeps a deal under a millisecond.

import { combined, type Sign, type Step } from "./steps.ts";

/** How a value was made: its last step, and the set that made that step's left side. */
type Origin = { left: number; sign: Sign; right: number; leftSet: number } | null;

const MOST_LISTED = 4;

function sizeOf(set: number): number {
  let size = 0;
  for (let rest = set; rest > 0; rest &= rest - 1) size++;
  return size;
}

/** Each way to split a set in two counts once, so of two equal halves only one is the smaller. */
function isSmallerPart(part: number, set: number): boolean {
  return (part & set) === part && (sizeOf(part) - sizeOf(set ^ part) || part - (set ^ part)) < 0;
}

export class Solver {
  readonly #tiles: readonly number[];
  readonly #signs: readonly Sign[];
  readonly #listed: Map<number, Origin>[] = [];
  readonly #parts: number[][] = [];
  /** Every set but the empty one, the smallest first. */
  readonly #sets: number[];

  constructor(tiles: readonly number[], signs: readonly Sign[]) {
    [this.#tiles, this.#signs] = [tiles, signs];
    this.#sets = Array.from({ length: 2 ** tiles.length - 1 }, (_, index) => index + 1).sort(
      (a, b) => sizeOf(a) - sizeOf(b),
    );
  }

  /** The steps of a way with the fewest tiles, or null if there is none with at most `most`. */
  shortest(target: number, most = this.#tiles.length): Step[] | null {
    for (const set of this.#sets) {
      const steps = sizeOf(set) <= most ? this.#find(set, target) : null;
      if (steps) return steps;
    }
    return null;
  }

  /** A way with at least two tiles and at most `most`, which is no more than four, to the number that is nearest. */
  nearest(target: number, most: number): Step[] {
    let best = { set: 0, value: Infinity };
    for (const set of this.#sets.filter(
      (each) => sizeOf(each) > 1 && sizeOf(each) <= Math.min(most, MOST_LISTED),
    ))
      for (const value of this.#valuesOf(set).keys())
        if (Math.abs(value - target) < Math.abs(best.value - target)) best = { set, value };
    return this.#find(best.set, best.value) ?? [];
  }

  /** Everything that uses each tile of the set once. */
  #valuesOf(set: number): Map<number, Origin> {
    const known = this.#listed[set];
    if (known) return known;
    const values = new Map<number, Origin>();
    if (sizeOf(set) === 1) values.set(this.#tiles[Math.log2(set)] ?? 0, null);
    for (let part = (set - 1) & set; part > set / 2; part = (part - 1) & set) {
      const others = [...this.#valuesOf(set ^ part).keys()];
      for (const one of this.#valuesOf(part).keys()) {
        for (const other of others) {
          const left = Math.max(one, other);
          const right = Math.min(one, other);
          for (const sign of this.#signs) {
            const value = combined(left, sign, right);
            if (value !== null && !values.has(value))
              values.set(value, { left, sign, right, leftSet: one === left ? part : set ^ part });
          }
        }
      }
    }
    return (this.#listed[set] = values);
  }

  #find(set: number, target: number): Step[] | null {
    if (sizeOf(set) > MOST_LISTED) return this.#search(set, target);
    const origin = this.#valuesOf(set).get(target);
    if (!origin) return origin === null ? [] : null;
    const { left, sign, right, leftSet } = origin;
    return [
      ...(this.#find(leftSet, left) ?? []),
      ...(this.#find(set ^ leftSet, right) ?? []),
      [left, sign, right],
    ];
  }

  /** The last step joins a small part of the set with the rest, and each value of that part says what the rest must make. */
  #search(set: number, target: number): Step[] | null {
    for (const part of (this.#parts[set] ??= this.#sets.filter((each) => isSmallerPart(each, set)))) {
      for (const known of this.#valuesOf(part).keys()) {
        const high = Math.max(target, known);
        const low = Math.min(target, known);
        const steps =
          this.#join(set, part, known, high - low, target) ??
          this.#join(set, part, known, high + low, target) ??
          (high % low === 0 ? this.#join(set, part, known, high / low, target) : null) ??
          this.#join(set, part, known, high * low, target);
        if (steps) return steps;
      }
    }
    return null;
  }

  /** A way in which the part makes `known`, the rest of the set makes `wanted`, and those two make the target. */
  #join(set: number, part: number, known: number, wanted: number, target: number): Step[] | null {
    const rest = wanted > 0 ? this.#find(set ^ part, wanted) : null;
    if (!rest) return null;
    const [left, right] = [Math.max(known, wanted), Math.min(known, wanted)];
    const sign = this.#signs.find((each) => combined(left, each, right) === target);
    return sign ? [...rest, ...(this.#find(part, known) ?? []), [left, sign, right]] : null;
  }
}
