// What the terminal prints once a Daily is over.

import { t } from "@numberhall/messages";
import type { ChallengeStatus } from "@numberhall/protocol";
import {
  bandOf,
  DAILY_BAND,
  DAILY_SCORE,
  DAY_MS,
  mondayOf,
  pointsOf,
  type PlayedRound,
} from "@numberhall/rules";
import { gameNamed } from "../games/registry.ts";
import { UserError } from "../terminal/errors.ts";
import { table, type Cell } from "../terminal/output.ts";

const WEEKS = 4;
const WIDEST_BAR = 30;

export function dateOf(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function dayOf(date: string): number {
  const day = Date.parse(date) / DAY_MS;
  // JavaScript reads 30 February as a day in March.
  if (!Number.isInteger(day) || day < 0 || dateOf(day) !== date)
    throw new UserError(t("terminal.daily.notDate"));
  return day;
}

/** The calendar ends with the week of the day that was played. */
export function calendarFrom(day: number): number {
  return Math.max(0, mondayOf(day) - 7 * (WEEKS - 1));
}

export function standingLines(
  status: ChallengeStatus,
  played: readonly PlayedRound[],
  isUnranked: boolean,
): string[] {
  const { players, streak, unranked } = status;
  const [score, place] = [
    played.reduce((sum, round) => sum + pointsOf(round), 0),
    isUnranked ? 0 : status.place,
  ];
  return [
    t("terminal.daily.result", { score, most: DAILY_SCORE, place: place ?? 0, players, streak }),
    ...(unranked ? [t(unranked)] : []),
  ];
}

export function spreadLines({ spread, score, place }: ChallengeStatus): string[] {
  const most = Math.max(...spread.map(({ players }) => players));
  const rows = spread.flatMap(({ from, players }) => {
    const bar = "#".repeat(Math.ceil((players / most) * Math.min(most, WIDEST_BAR)) || 0);
    const isOwn = place !== undefined && from === bandOf(score) * DAILY_BAND;
    return players > 0 ? [[from, players, isOwn ? t("terminal.table.ownName", { name: bar }) : bar]] : [];
  });
  return rows.length > 0
    ? table([t("terminal.daily.from"), t("terminal.daily.players"), ""], rows.reverse())
    : [];
}

export function calendarLines({ day, today, days, tomorrow }: ChallengeStatus): string[] {
  const cellOf = (wanted: number): Cell => {
    const { played, score } = days.find((each) => each.day === wanted) ?? {};
    const text = played ? String(score ?? "x") : wanted > today ? "" : ".";
    return { quantity: played && played !== "whole" ? `(${text})` : text };
  };
  const weeks = Array.from({ length: WEEKS }, (_, index) => mondayOf(day) - 7 * (WEEKS - 1 - index));
  const headings = t("terminal.daily.weekdays").split(",");
  return [
    ...table(
      headings,
      weeks.map((monday) => [
        dateOf(monday),
        ...Array.from({ length: 7 }, (_, index) => cellOf(monday + index)),
      ]),
    ),
    t("terminal.daily.calendar"),
    t("terminal.daily.tomorrow", { games: tomorrow.map(({ game }) => gameNamed(game).title) }),
  ];
}
