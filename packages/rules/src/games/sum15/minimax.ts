import { scoreDealt } from "./dealt.ts";
import { availableIn, handOf, holdsLine, maskOf, type Board, type Picks, type Rule } from "./position.ts";
import { isRelabelled, SETS } from "./tile-sets.ts";

const FULL = 0b111111111;
// Indexed by both hands, and filled as positions are met. An entry is its score plus 16; 0 is unknown.
const tables: Partial<Record<Rule, Uint8Array>> = {};

/**
 * The score for the side to move: 0 for a draw, otherwise 10 less the number of the move that ends
 * the game, negative for a loss. So a sooner win and a later loss both score higher.
 */
function score(rule: Rule, table: Uint8Array, mover: number, rival: number, made: number): number {
  const key = (mover << 9) | rival;
  const known = table[key];
  if (known) return known - 16;
  let best = -Infinity;
  if (holdsLine(rule, rival)) best = made - 10;
  else if ((mover | rival) === FULL) best = 0;
  else {
    for (let bit = 1; bit <= FULL; bit <<= 1) {
      if (!((mover | rival) & bit)) best = Math.max(best, -score(rule, table, rival, mover | bit, made + 1));
    }
  }
  table[key] = best + 16;
  return best;
}

/** Every free number with its score for the side to move. */
export function scorePicks(rule: Board, picks: Picks): { value: number; score: number }[] {
  if (typeof rule !== "string") return scoreDealt(rule, picks);
  if (isRelabelled(rule)) {
    const { values } = SETS[rule];
    const classic = picks.map((value) => values.indexOf(value) + 1);
    return scorePicks("three", classic)
      .map((pick) => ({ ...pick, value: values[pick.value - 1] ?? 0 }))
      .sort((a, b) => a.value - b.value);
  }
  const table = (tables[rule] ??= new Uint8Array(1 << 18));
  const mover = maskOf(handOf(picks, picks.length));
  const rival = maskOf(handOf(picks, picks.length + 1));
  return availableIn(picks).map((value) => ({
    value,
    score: 0 - score(rule, table, rival, mover | (1 << (value - 1)), picks.length + 1),
  }));
}

export function bestPicks(rule: Board, picks: Picks): { values: number[]; score: number } {
  const scored = scorePicks(rule, picks);
  const best = Math.max(...scored.map((pick) => pick.score));
  return { values: scored.filter((pick) => pick.score === best).map((pick) => pick.value), score: best };
}
