// What follows from the solver: the computer's picks, advice, and the review of a finished game.

import { message, type Message } from "@numberhall/messages";
import type { Advice } from "../../core/game.ts";
import type { Level } from "../../core/player.ts";
import { pick, type Random } from "../../core/random.ts";
import { bestPicks, scorePicks } from "./minimax.ts";
import {
  freeOn,
  handOf,
  labelOf,
  sumText,
  targetOf,
  tilesOf,
  winningLine,
  winningPicks,
  type Picks,
  type Board,
} from "./position.ts";

export function choosePick(board: Board, picks: Picks, level: Level, random: Random): number {
  if (level === "perfect") return pick(bestPicks(board, picks).values, random);
  const wins = winningPicks(board, picks, picks.length);
  if (wins.length > 0) return pick(wins, random);
  const blocks = level === "medium" ? winningPicks(board, picks, picks.length + 1) : [];
  return pick(blocks.length > 0 ? blocks : freeOn(board, picks), random);
}

function reasonFor(board: Board, picks: Picks, value: number, score: number): Message {
  const [seat, target] = [picks.length, targetOf(board)];
  const sumFor = (holder: number): string | null => {
    const line = winningLine(board, [...handOf(picks, holder), value]);
    return line && sumText(board, line);
  };
  const [own, blocked] = [sumFor(seat), sumFor(seat + 1)];
  const threats = winningPicks(board, [...picks, value], seat).map((threat) => labelOf(board, threat));
  if (own) return message("rules.sum15.advice.wins", { sum: own, target });
  if (score > 0 && threats.length > 1) return message("rules.sum15.advice.forks", { threats });
  if (score < 0) return message("rules.sum15.advice.holdsOut");
  if (blocked) return message("rules.sum15.advice.blocks", { sum: blocked, target });
  if (score > 0) return message("rules.sum15.advice.forces", { move: tilesOf(board).length + 1 - score });
  return message("rules.sum15.advice.draws");
}

export function advisePick(board: Board, picks: Picks): Advice {
  const { values, score } = bestPicks(board, picks);
  const blocks = winningPicks(board, picks, picks.length + 1);
  const value = values.find((number) => blocks.includes(number)) ?? values[0] ?? 0;
  const label = labelOf(board, value);
  return {
    value,
    ...(typeof label === "string" && { label }),
    message: reasonFor(board, picks, value, score),
  };
}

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
