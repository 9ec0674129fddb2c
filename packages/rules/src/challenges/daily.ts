// The Daily is the installation's challenge. This is what a profile keeps of it, and the board that ranks that.

import { isTooQuick, type Finish } from "../core/player.ts";
import type { Board, Ranking } from "../core/records.ts";
import { DAY_MS } from "../ranking/period.ts";
import { ROUND_SCORE, statusOf, totalsOf, usesUpRound, withRound, type Try } from "./score.ts";

export const DAILY_ID = "daily";
export const DAILY_ROUNDS = 3;
export const DAILY_SCORE = DAILY_ROUNDS * ROUND_SCORE;
/** Each band of scores is a list of its own, so the lists' lengths are the day's spread. The top band includes full marks. */
export const DAILY_BAND = 20;
const BANDS = DAILY_SCORE / DAILY_BAND;
/** A day's lists outlast it, for those who finish after midnight. */
const KEPT_DAYS = 3;
/** A ranking is one number, in which a point outweighs any time. */
const POINT = 1e10;

export interface DailyTry extends Try {
  readonly day: number;
}

export interface DailyRecord {
  /** The latest two, newest last. */
  readonly tries: readonly DailyTry[];
  /** The latest day whose rounds were all played, and how many days running that made. */
  readonly finishedDay?: number;
  readonly streak: number;
  readonly bestStreak: number;
}

export interface DailyRows {
  daily: { score: number; timeMs: number };
}

export const NO_DAILIES: DailyRecord = { tries: [], streak: 0, bestStreak: 0 };

export function tryOn({ tries }: DailyRecord, day: number): DailyTry | undefined {
  return tries.find((each) => each.day === day);
}

/** A streak is alive until a whole day has been missed. */
export function streakOn({ finishedDay = -Infinity, streak }: DailyRecord, day: number): number {
  return finishedDay >= day - 1 ? streak : 0;
}

/** `round` counts from 1. A round that the record already has is not counted again, whichever room it came from. */
export function withDailyRound(record: DailyRecord, day: number, round: number, finish: Finish): DailyRecord {
  const before = tryOn(record, day);
  if ((before?.rounds.length ?? 0) !== round - 1 || !usesUpRound(finish)) return record;
  const after = { ...withRound(before, finish), day };
  const tries = [...record.tries.filter((each) => each !== before), after]
    .sort((a, b) => a.day - b.day)
    .slice(-2);
  const played = after.rounds.filter(({ moves }) => moves > 0).length;
  if (played < DAILY_ROUNDS || day <= (record.finishedDay ?? -Infinity)) return { ...record, tries };
  const streak = streakOn(record, day) + 1;
  return { tries, finishedDay: day, streak, bestStreak: Math.max(record.bestStreak, streak) };
}

export function bandOf(score: number): number {
  return Math.min(BANDS - 1, Math.floor(score / DAILY_BAND));
}

/** The highest band comes first. */
function listsOn(day: number): string[] {
  return Array.from({ length: BANDS }, (_, index) => `daily:${day}:${BANDS - 1 - index}`);
}

export function dailyRankings({ tries }: DailyRecord): Ranking[] {
  return tries
    .filter((each) => !isTooQuick(each.pace) && statusOf(each, DAILY_ROUNDS) !== "not-begun")
    .map((each) => {
      const { score, timeMs } = totalsOf(each);
      return {
        list: `daily:${each.day}:${bandOf(score)}`,
        score: (DAILY_SCORE - score) * POINT + Math.min(timeMs, POINT - 1),
        detail: "",
        expiresAt: (each.day + KEPT_DAYS) * DAY_MS,
      };
    });
}

export const DAILY_BOARD: Board<object, DailyRows["daily"]> = {
  columns: ["score", "timeMs"],
  lists: (_filter, today) => listsOn(today),
  row: ({ score }) => ({ score: DAILY_SCORE - Math.floor(score / POINT), timeMs: score % POINT }),
  resetsOn: (_filter, today) => today + 1,
};
