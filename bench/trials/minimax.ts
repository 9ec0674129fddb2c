// Sum-15's perfect opening, against the same search without its table.

import {
  bestPicks,
  choosePick,
  holdsLine,
  RULES,
  type Rule,
} from "../../packages/rules/src/games/sum15/index.ts";
import { range } from "../load/pacing.ts";
import type { Outcome } from "../plan.ts";
import { median } from "../statistics.ts";

const FULL = 0b111111111;
const WARM_MOVES = 2_000;

/** The product's own search, on the same bit masks, without its table. */
function plainScore(rule: Rule, mover: number, rival: number, made: number): number {
  if (holdsLine(rule, rival)) return made - 10;
  if ((mover | rival) === FULL) return 0;
  let best = -Infinity;
  for (let bit = 1; bit <= FULL; bit <<= 1) {
    if (!((mover | rival) & bit)) best = Math.max(best, -plainScore(rule, rival, mover | bit, made + 1));
  }
  return best;
}

function microseconds(work: () => unknown): number {
  const began = performance.now();
  work();
  return (performance.now() - began) * 1000;
}

export function measure(): Outcome {
  const outcome: Outcome = { figures: {}, problems: [] };
  for (const rule of RULES) {
    const perfect = (): number => choosePick(rule, [], "perfect", () => 0);
    const plain = (): number => plainScore(rule, 0, 0, 0);
    const moves = range(WARM_MOVES);
    outcome.figures[`cold:${rule}`] = microseconds(perfect);
    outcome.figures[`warm:${rule}`] =
      median(range(5).map(() => microseconds(() => moves.map(perfect)))) / WARM_MOVES;
    outcome.figures[`plain:${rule}`] = median(range(5).map(() => microseconds(plain)));
    if (plain() !== bestPicks(rule, []).score)
      outcome.problems.push(`the two searches disagree under ${rule}`);
  }
  return outcome;
}
