// The path of someone who plays alone: their best at each level of each game, and the level to try next.

import type { Finish } from "../core/player.ts";

/** A score out of 100, by `game/level`. */
export type Bests = Readonly<Record<string, number>>;

/** A best of this much opens the way to the next level. */
export const PASS_MARK = 80;

function scoreAt(level: string, { outcome, accuracy, credit }: Finish): number {
  if (credit !== undefined) return credit;
  // Nobody beats a perfect player, so a draw is all that there is to aim for.
  if (outcome === "drew") return level === "perfect" ? 100 : 50;
  return outcome === "won" ? (accuracy ?? 100) : 0;
}

export function withBest(
  bests: Bests | undefined,
  game: string,
  level: string,
  finish: Finish,
): Bests | undefined {
  if (finish.incomplete) return bests;
  const key = `${game}/${level}`;
  return { ...bests, [key]: Math.max(bests?.[key] ?? 0, scoreAt(level, finish)) };
}

/** The one after the hardest that they have passed, or else any that they have not. `levels` go from the easiest. */
export function nextLevel(bests: Bests, game: string, levels: readonly string[]): string | undefined {
  const isPassed = (level: string): boolean => (bests[`${game}/${level}`] ?? 0) >= PASS_MARK;
  return levels[levels.findLastIndex(isPassed) + 1] ?? levels.find((level) => !isPassed(level));
}
