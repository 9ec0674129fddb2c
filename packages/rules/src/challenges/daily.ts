// The Daily is the installation's challenge. This is what a profile keeps of it, and the board that ranks that.

import { isTooQuick, type Finish } from "../core/player.ts";
import type { Board, Ranking } from "../core/records.ts";
import type { Calendar } from "../ranking/calendar.ts";
import { DAY_MS } from "../ranking/period.ts";
import { DAYS_KEPT, readDays, storeDays, type DailyDay, type StoredDays } from "./days.ts";
import { ROUND_SCORE, statusOf, totalsOf, usesUpRound, withRound, type Try } from "./score.ts";

export const DAILY_ID = "daily";
export const DAILY_ROUNDS = 3;
export const DAILY_SCORE = DAILY_ROUNDS * ROUND_SCORE;
/** Each band of scores is a list of its own, so the lists' lengths are the day's spread. The top band includes full marks. */
export const DAILY_BAND = 20;
const BANDS = DAILY_SCORE / DAILY_BAND;
/** Someone who is in the middle of a Daily at midnight has this long to finish it. */
export const DAILY_GRACE_MS = 6 * 3_600_000;
/** A day's lists outlast it, for those who finish after midnight. */
const KEPT_DAYS = 3;
/** A point, in a ranking's score. The lists that format 2 stored have a time below it. */
const POINT = 1e10;

export interface DailyTry extends Try {
  readonly day: number;
  /** Its puzzles were everyone's. In format 2 each player had their own. */
  readonly isShared?: true;
}

/** Which round of which day a finish belongs to. */
export interface DailyRound {
  readonly day: number;
  /** From 1. */
  readonly round: number;
  readonly isShared?: true;
  readonly replayId?: string;
}

export interface DailyRecord {
  /** The latest two, newest last. */
  readonly tries: readonly DailyTry[];
  /** The latest day whose rounds were all played to their end, and how many days running that made. */
  readonly finishedDay?: number;
  readonly streak: number;
  readonly bestStreak: number;
  readonly days?: StoredDays;
}

export interface DailyRows {
  daily: { score: number; timeMs: number };
}

export const NO_DAILIES: DailyRecord = { tries: [], streak: 0, bestStreak: 0 };

export function tryOn({ tries }: DailyRecord, day: number): DailyTry | undefined {
  return tries.find((each) => each.day === day);
}

export function dailyClosesAt(calendar: Calendar, day: number): number {
  return calendar.startOf(day + 1) + DAILY_GRACE_MS;
}

/** A streak is alive until a whole day has been missed, other than one that the calendar excuses. */
export function streakOn(
  { finishedDay = -Infinity, streak }: DailyRecord,
  day: number,
  excusedDays: readonly number[] = [],
): number {
  const excused = excusedDays.filter((each) => each > finishedDay && each < day).length;
  return finishedDay + excused >= day - 1 ? streak : 0;
}

/** The calendar, oldest first. A record of format 2 has none, but its streak and its tries say which days were played. */
export function daysOf({ days, tries, finishedDay = 0, streak }: DailyRecord): DailyDay[] {
  if (days) return readDays(days);
  const length = Math.min(streak, DAYS_KEPT);
  const known = [
    ...Array.from({ length }, (_, index): DailyDay => ({ day: finishedDay - index, played: "whole" })),
    ...tries.map(dayOf),
  ];
  return known.length > 0 ? readDays(storeDays(known)) : [];
}

function dayOf(own: DailyTry): DailyDay {
  const { day, rounds } = own;
  const isWhole =
    rounds.length === DAILY_ROUNDS &&
    rounds.every(({ abandoned }) => !abandoned) &&
    rounds.some(({ moves }) => moves > 0);
  return { day, played: isWhole ? "whole" : "part", score: totalsOf(own).score };
}

/** It changes only the calendar, and there only a day that has no score yet. */
export function withUnrankedDaily(record: DailyRecord, day: number, score: number): DailyRecord {
  const days = daysOf(record);
  if (days.some((each) => each.day === day)) return record;
  return { ...record, days: storeDays([...days, { day, played: "unranked", score }]) };
}

/** A round that the record already has is not counted again, whichever room it came from. */
export function withDailyRound(
  record: DailyRecord,
  { day, round, isShared, replayId }: DailyRound,
  finish: Finish,
  excusedDays?: readonly number[],
): DailyRecord {
  const before = tryOn(record, day);
  if ((before?.rounds.length ?? 0) !== round - 1 || !usesUpRound(finish)) return record;
  const after = { ...withRound(before, finish, replayId), day, isShared };
  const tries = [...record.tries.filter((each) => each !== before), after]
    .sort((a, b) => a.day - b.day)
    .slice(-2);
  const days = storeDays([...daysOf(record), dayOf(after)]);
  if (dayOf(after).played !== "whole" || day <= (record.finishedDay ?? -Infinity))
    return { ...record, tries, days };
  const streak = streakOn(record, day, excusedDays) + 1;
  return { tries, days, finishedDay: day, streak, bestStreak: Math.max(record.bestStreak, streak) };
}

export function bandOf(score: number): number {
  return Math.min(BANDS - 1, Math.floor(score / DAILY_BAND));
}

/** The highest band comes first. */
function listsOn(day: number): string[] {
  return Array.from({ length: BANDS }, (_, index) => `daily:${day}:${BANDS - 1 - index}`);
}

/** Where the rankings with this score begin. */
export function rankingScoreOf(score: number): number {
  return (DAILY_SCORE - score) * POINT;
}

function backwards(text: string): string {
  return Array.from(text).reverse().join("");
}

export function dailyRankings({ tries }: DailyRecord): Ranking[] {
  return tries
    .filter((each) => !isTooQuick(each.pace) && statusOf(each, DAILY_ROUNDS) !== "not-begun")
    .map((each) => {
      const totals = totalsOf(each);
      const [score, timeMs] = [totals.score, Math.min(totals.timeMs, POINT - 1)];
      return {
        list: `daily:${each.day}:${bandOf(score)}`,
        // An entry that format 2 stored can be replaced only if it is named exactly as it was.
        score: rankingScoreOf(score) + (each.isShared ? 0 : timeMs),
        // The time is written backwards, so that speed does not even order those who share a place.
        detail: each.isShared ? backwards(String(POINT + timeMs)).slice(0, -1) : "",
        expiresAt: (each.day + KEPT_DAYS) * DAY_MS,
      };
    });
}

export const DAILY_BOARD: Board<object, DailyRows["daily"]> = {
  columns: ["score", "timeMs"],
  lists: (_filter, today) => listsOn(today),
  row: ({ score, detail }) => ({
    score: DAILY_SCORE - Math.floor(score / POINT),
    timeMs: (score % POINT) + Number(backwards(detail)),
  }),
  tiesFrom: ({ score }) => score - (score % POINT),
  resetsOn: (_filter, today) => today + 1,
};
