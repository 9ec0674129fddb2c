// What each level deals.

import { between, pick, shuffled, type Random } from "../../core/random.ts";
import { Solver } from "./solver.ts";
import { SIGNS, type Puzzle, type Sign, type Step } from "./steps.ts";

interface TargetLevel {
  readonly tiles: number;
  /** The large tiles that it draws from, and how many of them it may take. */
  readonly large: readonly number[];
  readonly larges: readonly number[];
  readonly signs: readonly Sign[];
  readonly targets: readonly [number, number];
  /** How many tiles the shortest way may take. */
  readonly shortest: readonly [number, number];
}

const SMALL = Array.from({ length: 20 }, (_, index) => 1 + (index % 10));
const SIX = {
  tiles: 6,
  large: [25, 50, 75, 100],
  larges: [1, 2],
  signs: SIGNS,
  targets: [101, 999],
} as const;

const LEVELS: readonly TargetLevel[] = [
  { tiles: 4, large: [], larges: [0], signs: ["+", "-"], targets: [5, 20], shortest: [2, 3] },
  { tiles: 4, large: [], larges: [0], signs: ["+", "-", "*"], targets: [12, 60], shortest: [3, 3] },
  { tiles: 5, large: [25, 50], larges: [1], signs: SIGNS, targets: [40, 200], shortest: [3, 4] },
  { ...SIX, shortest: [4, 4] },
  { ...SIX, shortest: [5, 6] },
];
/** After this many targets that do not suit the level, the tiles are to blame. */
const TARGETS_TRIED = 12;

export function dealPuzzle(level: number, random: Random): Puzzle & { readonly best: readonly Step[] } {
  const chosen = LEVELS[level - 1];
  if (!chosen) throw new RangeError(`Target has no level ${level}.`);
  const { signs, targets, shortest } = chosen;
  for (;;) {
    const large = shuffled(chosen.large, random).slice(0, pick(chosen.larges, random));
    const tiles = [...shuffled(SMALL, random).slice(0, chosen.tiles - large.length), ...large].sort(
      (a, b) => a - b,
    );
    const solver = new Solver(tiles, signs);
    for (let tried = 0; tried < TARGETS_TRIED; tried++) {
      const target = between(...targets, random);
      const best = solver.shortest(target, shortest[1]);
      if (best && best.length + 1 >= shortest[0]) return { tiles, signs, target, best };
    }
  }
}
