// How the server's bots place and back markers. Each choice is made from what that player's view shows.

import type { Level } from "../../core/player.ts";
import { pick, type Random } from "../../core/random.ts";
import { valueOf } from "./line.ts";
import type { Question } from "./questions.ts";
import { payoutOf } from "./scoring.ts";

export interface Sight {
  readonly question: Pick<Question, "kind" | "min" | "max" | "expression"> | null;
  readonly dots?: readonly unknown[];
  readonly markers?: readonly { readonly value: number }[];
  readonly placed?: number;
}

/** How far off a bot usually is: on a line as a share of the line, and of a count as a share of that count. */
const SPREADS = {
  easy: { line: 0.16, count: 0.45, blind: 0.3 },
  medium: { line: 0.07, count: 0.22, blind: 0.18 },
  perfect: { line: 0.02, count: 0.07, blind: 0.1 },
} as const;

/** About normal, with a deviation of 1. */
function noise(random: Random): number {
  return (random(1001) + random(1001) + random(1001) - 1500) / 500;
}

/** A bot knows nothing of friends, clues or the world, and there guesses about the middle. */
export function choosePlace({ question, dots }: Sight, level: Level, random: Random): number {
  const { kind, min = 0, max = 1, expression } = question ?? {};
  const [spread, span] = [SPREADS[level], max - min];
  let value = (min + max) / 2 + span * spread.blind * noise(random);
  if (expression !== undefined) value = valueOf(expression) + span * spread.line * noise(random);
  else if (dots) value = dots.length * (1 + spread.count * noise(random));
  const places = kind !== "line" && kind !== "own" ? 0 : Math.max(0, 2 - Math.floor(Math.log10(span)));
  return Math.min(max, Math.max(min, Number(value.toFixed(Math.min(places, 20)))));
}

/** The value of the marker to back. The best bot trusts itself, and takes a double payout that is nearly as close. */
export function chooseBack({ question, markers = [], placed }: Sight, level: Level, random: Random): number {
  const values = markers.map(({ value }) => value);
  if (level === "easy" || placed === undefined) return pick(values, random);
  const middle = values[Math.floor(values.length / 2)] ?? placed;
  const belief = level === "perfect" ? placed : (placed + middle) / 2;
  const doubt = ((question?.max ?? 1) - (question?.min ?? 0)) * SPREADS[level].line;
  const worth = (value: number): number => payoutOf(value, values) / (doubt + Math.abs(value - belief));
  return values.reduce((best, value) => (worth(value) > worth(best) ? value : best));
}
