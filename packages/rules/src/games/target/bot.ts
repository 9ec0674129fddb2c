// How the server's bots look for the target, from what any player sees.

import type { Level } from "../../core/player.ts";
import type { Random } from "../../core/random.ts";
import { Solver } from "./solver.ts";
import type { Puzzle, Step } from "./steps.ts";

/** A first try takes two tiles. After it, the lower levels overlook a tile half of the time, and manage only so many. */
export function chooseSteps(
  { tiles, signs, target }: Puzzle,
  level: Level | "first",
  random: Random,
): Step[] {
  const isCareless = (level === "easy" || level === "medium") && random(2) === 0;
  const overlooked = isCareless ? random(tiles.length) : -1;
  const solver = new Solver(
    tiles.filter((_, index) => index !== overlooked),
    signs,
  );
  if (level === "perfect") return solver.shortest(target) ?? solver.nearest(target, 4);
  return solver.nearest(target, { first: 2, easy: 3, medium: 4 }[level]);
}
