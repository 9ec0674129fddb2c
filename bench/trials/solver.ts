// Asks Target's solver for every target from 101 to 999, with every set of six tiles.

import { SIGNS, Solver } from "../../packages/rules/src/games/target/index.ts";
import { range } from "../load/pacing.ts";
import { SOLVER_COUNTS, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";

const TILES = [...range(10, 1).flatMap((tile) => [tile, tile]), 25, 50, 75, 100];
const TARGETS = range(899, 101);

/** Every different choice of `size` from these sorted tiles. */
function setsOf(tiles: readonly number[], size: number): number[][] {
  if (size === 0) return [[]];
  return tiles.flatMap((tile, index) =>
    tile === tiles[index - 1] ? [] : setsOf(tiles.slice(index + 1), size - 1).map((rest) => [tile, ...rest]),
  );
}

export function measure({ quick }: Trial): Outcome {
  const sets = setsOf(TILES, 6).filter((_, index) => !quick || index % 100 === 0);
  const counts = { sets: sets.length, pairs: sets.length * TARGETS.length, made: 0, complete: 0 };
  const before = process.cpuUsage();
  for (const tiles of sets) {
    const solver = new Solver(tiles, SIGNS);
    const made = TARGETS.filter((target) => solver.shortest(target)).length;
    counts.made += made;
    counts.complete += Number(made === TARGETS.length);
  }
  const { user, system } = process.cpuUsage(before);
  const wrong = (Object.keys(counts) as (keyof typeof counts)[]).filter(
    (name) => counts[name] !== SOLVER_COUNTS[name],
  );
  return {
    figures: { ...counts, cost: (user + system) / counts.pairs },
    problems: quick
      ? []
      : wrong.map((name) => `${name} came to ${counts[name]}, and not ${SOLVER_COUNTS[name]}`),
  };
}
