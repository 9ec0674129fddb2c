// What the answers to one question earn.

import type { Company } from "../../core/player.ts";
import type { Question } from "./questions.ts";

export const POINTS = { closest: 20, bet: 100, outerBet: 200 } as const;
/** Backing the lowest or the highest marker pays double only among this many. */
const OUTER_AMONG = 3;

/** How one player came out of one question. */
export interface Mark {
  readonly playerId: string;
  /** Both are missing for the subject and for someone who sat the question out. Only `value` is for one who gave no answer. */
  readonly value?: number;
  readonly accuracy?: number;
  readonly closest?: true;
  /** The value of the marker that they backed, and what that won. */
  readonly backed?: number;
  readonly won?: number;
  readonly points: number;
}

/** A player's part in a question that is being marked. One who is `excused` earns the mean of the others' accuracies. */
export interface Entry {
  readonly playerId: string;
  readonly value?: number;
  readonly backed?: number;
  readonly excused?: boolean;
}

type Line = Pick<Question, "min" | "max">;

/** As a share of the line. It is rounded, so that 0.3 and 0.5 are equally far from 0.4. */
export function errorOf({ min, max }: Line, truth: number, value: number): number {
  return Math.round((Math.abs(value - truth) / (max - min)) * 1e12) / 1e12;
}

export function accuracyOf(line: Line, truth: number, value: number): number {
  return Math.max(0, Math.round(100 - 400 * errorOf(line, truth, value) + 1e-9));
}

export function meanOf(values: readonly number[]): number | undefined {
  return values.length > 0
    ? Math.round(values.reduce((sum, value) => sum + value, 0) / values.length)
    : undefined;
}

/** What backing the marker at `value` wins if it is the closest. `values` are all the markers. */
export function payoutOf(value: number, values: readonly number[]): number {
  const isOuter = values.every((other) => other >= value) || values.every((other) => other <= value);
  return values.length >= OUTER_AMONG && isOuter ? POINTS.outerBet : POINTS.bet;
}

/** Being the closest earns more only against a rival, and not among pupils, whose points say how close they were. */
export function marksOf(line: Line, truth: number, entries: readonly Entry[], company?: Company): Mark[] {
  const bonus = entries.length > 1 && company !== "pupils" ? POINTS.closest : 0;
  const values = entries.flatMap(({ value }) => value ?? []);
  const least = Math.min(...values.map((value) => errorOf(line, truth, value)));
  const closest = new Set(values.filter((value) => errorOf(line, truth, value) === least));
  const payouts = new Map([...closest].map((value) => [value, payoutOf(value, values)]));
  const usual = meanOf(values.map((value) => accuracyOf(line, truth, value))) ?? 0;
  return entries.map(({ playerId, value, backed, excused }): Mark => {
    const won = backed === undefined ? undefined : (payouts.get(backed) ?? 0);
    const bet = won === undefined ? {} : { backed, won };
    if (excused) return { playerId, ...bet, points: usual + (won ?? 0) };
    if (value === undefined) return { playerId, accuracy: 0, ...bet, points: won ?? 0 };
    const [accuracy, isClosest] = [accuracyOf(line, truth, value), closest.has(value)];
    const points = accuracy + (isClosest ? bonus : 0) + (won ?? 0);
    return { playerId, value, accuracy, ...(isClosest && { closest: true }), ...bet, points };
  });
}

/** Whoever is furthest off, if one of three or more is, and by so much that the others will laugh. */
export function wildestOf(line: Line, truth: number, marks: readonly Mark[]): string | undefined {
  const [first, second, third] = marks
    .flatMap(({ playerId, value }) =>
      value === undefined ? [] : [{ playerId, error: errorOf(line, truth, value) }],
    )
    .sort((a, b) => b.error - a.error);
  return first && second && third && first.error > second.error && first.error >= 0.15
    ? first.playerId
    : undefined;
}
