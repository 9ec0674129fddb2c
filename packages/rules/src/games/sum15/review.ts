import type { Advice } from "../../core/game.ts";
import { advisePick } from "./bot.ts";
import { scorePicks } from "./minimax.ts";
import type { Board, Picks } from "./position.ts";

export interface ReviewedPick {
  value: number;
  /** `fine` keeps the result but is slower; `losing` gives up a win or a draw. */
  mark: "best" | "fine" | "losing";
  gaveUp?: "win" | "draw";
  better?: Advice;
}

export function reviewPicks(board: Board, picks: Picks): ReviewedPick[] {
  return picks.map((value, index) => {
    const before = picks.slice(0, index);
    const scored = scorePicks(board, before);
    const best = Math.max(...scored.map((pick) => pick.score));
    const played = scored.find((pick) => pick.value === value)?.score ?? best;
    if (played === best) return { value, mark: "best" };
    const better = advisePick(board, before);
    if (Math.sign(played) === Math.sign(best)) return { value, mark: "fine", better };
    return { value, mark: "losing", gaveUp: best > 0 ? "win" : "draw", better };
  });
}
