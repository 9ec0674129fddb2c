import { message, type Message } from "@numberhall/messages";
import type { Advice } from "../../core/game.ts";
import type { Level } from "../../core/player.ts";
import { pick, type Random } from "../../core/random.ts";
import { bestPicks } from "./minimax.ts";
import { availableIn, handOf, winningLine, winningPicks, type Picks, type Rule } from "./position.ts";

export function choosePick(rule: Rule, picks: Picks, level: Level, random: Random): number {
  if (level === "perfect") return pick(bestPicks(rule, picks).values, random);
  const wins = winningPicks(rule, picks, picks.length);
  if (wins.length > 0) return pick(wins, random);
  const blocks = level === "medium" ? winningPicks(rule, picks, picks.length + 1) : [];
  return pick(blocks.length > 0 ? blocks : availableIn(picks), random);
}

function reasonFor(rule: Rule, picks: Picks, value: number, score: number): Message {
  const seat = picks.length;
  const sumFor = (holder: number): string | undefined =>
    winningLine(rule, [...handOf(picks, holder), value])?.join(" + ");
  const [own, blocked] = [sumFor(seat), sumFor(seat + 1)];
  const threats = winningPicks(rule, [...picks, value], seat);
  if (own) return message("rules.sum15.advice.wins", { sum: own });
  if (score > 0 && threats.length > 1) return message("rules.sum15.advice.forks", { threats });
  if (score < 0) return message("rules.sum15.advice.holdsOut");
  if (blocked) return message("rules.sum15.advice.blocks", { sum: blocked });
  if (score > 0) return message("rules.sum15.advice.forces", { move: 10 - score });
  return message("rules.sum15.advice.draws");
}

export function advisePick(rule: Rule, picks: Picks): Advice {
  const { values, score } = bestPicks(rule, picks);
  const blocks = winningPicks(rule, picks, picks.length + 1);
  const value = values.find((number) => blocks.includes(number)) ?? values[0] ?? 0;
  return { value, message: reasonFor(rule, picks, value, score) };
}
