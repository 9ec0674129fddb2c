import type { Advice, Level } from "../../core/game.ts";
import { pick, type Random } from "../../core/random.ts";
import { listed } from "../../words.ts";
import { bestPicks } from "./minimax.ts";
import { availableIn, handOf, winningLine, winningPicks, type Picks, type Rule } from "./position.ts";

export function choosePick(rule: Rule, picks: Picks, level: Level, random: Random): number {
  if (level === "perfect") return pick(bestPicks(rule, picks).values, random);
  const wins = winningPicks(rule, picks, picks.length);
  if (wins.length > 0) return pick(wins, random);
  const blocks = level === "medium" ? winningPicks(rule, picks, picks.length + 1) : [];
  return pick(blocks.length > 0 ? blocks : availableIn(picks), random);
}

export function advisePick(rule: Rule, picks: Picks): Advice {
  const { values, score } = bestPicks(rule, picks);
  const seat = picks.length;
  const blocks = winningPicks(rule, picks, seat + 1);
  const value = values.find((number) => blocks.includes(number)) ?? values[0] ?? 0;
  const sum = (of: number): string | undefined =>
    winningLine(rule, [...handOf(picks, of), value])?.join(" + ");
  const [own, blocked] = [sum(seat), sum(seat + 1)];
  const threats = winningPicks(rule, [...picks, value], seat);

  let reason = "With best play from both sides, it keeps the draw.";
  if (own) reason = `It wins now: ${own} = 15.`;
  else if (score > 0 && threats.length > 1) {
    reason = `It threatens to win with ${listed(threats, "or")}, and only one can be blocked.`;
  } else if (score < 0) reason = "Best play beats every pick here, and this one holds out longest.";
  else if (blocked) reason = `It blocks ${blocked} = 15.`;
  else if (score > 0) reason = `It forces a win by move ${10 - score}, whatever the reply.`;
  return { value, reason };
}
