import { expect, test } from "vitest";
import { DAY_MS } from "../ranking/period.ts";
import { range } from "../testing/numbers.ts";
import {
  DAILY_BOARD,
  dailyRankings,
  daysOf,
  NO_DAILIES,
  streakOn,
  withDailyRound,
  withUnrankedDaily,
} from "./daily.ts";
import { DAYS_KEPT } from "./days.ts";

const MONDAY = Date.parse("2026-12-21") / DAY_MS;
const won = (accuracy, more = {}) => ({
  outcome: "won",
  moves: 5,
  timeMs: 1_000,
  accuracy,
  pace: { gaps: 4, quick: 0 },
  ...more,
});
const played = (record, day, finishes: any[] = [won(90), won(80), won(70)]) =>
  finishes.reduce(
    (before, finish, index) => withDailyRound(before, { day, round: index + 1, isShared: true }, finish),
    record,
  );
const rowsOf = (record) => dailyRankings(record).map((ranking) => DAILY_BOARD.row(ranking));

test("the score sums the accuracy of solved rounds, and the credit of those that come close", () => {
  const finishes = [won(90), won(99, { outcome: "lost" }), won(44, { outcome: "lost", credit: 44 })];
  expect(rowsOf(played(NO_DAILIES, MONDAY, finishes))).toEqual([{ score: 134, timeMs: 1_000 }]);
});

test("speed neither breaks a tie nor orders it", () => {
  const rankings = [1_009, 25_005, 90_001].map(
    (timeMs) => dailyRankings(played(NO_DAILIES, MONDAY, [won(90, { timeMs })]))[0],
  );
  expect(new Set(rankings.map(({ score }) => score)).size).toBe(1);
  const listed = rankings.sort((a, b) => (a.detail < b.detail ? -1 : 1));
  expect(listed.map((ranking) => DAILY_BOARD.row(ranking).timeMs)).toEqual([90_001, 25_005, 1_009]);
});

test("a second try changes nothing", () => {
  const record = played(NO_DAILIES, MONDAY);
  expect(played(record, MONDAY, [won(100), won(100), won(100)])).toEqual(record);
});

test("a streak counts whole Dailies on days running, and ends once a day is missed", () => {
  const record = played(played(played(NO_DAILIES, MONDAY), MONDAY + 1), MONDAY + 2, [won(90)]);
  expect([1, 2, 3].map((days) => streakOn(record, MONDAY + days))).toEqual([2, 2, 0]);
  expect(played(record, MONDAY + 3)).toMatchObject({ streak: 1, bestStreak: 2 });
  expect(daysOf(record)).toEqual([
    { day: MONDAY, played: "whole", score: 240 },
    { day: MONDAY + 1, played: "whole", score: 240 },
    { day: MONDAY + 2, played: "part", score: 90 },
  ]);
});

test("a try whose median gap is a script's is not ranked", () => {
  const withQuick = (quick) => played(NO_DAILIES, MONDAY, [won(100, { pace: { gaps: 9, quick } })]);
  expect([4, 5].map((quick) => rowsOf(withQuick(quick)).length)).toEqual([1, 0]);
});

test("a day counts for the streak only if each round was played to its end, solved or not", () => {
  const unplayed = { outcome: "unfinished", moves: 0, cutShort: "resigned", incomplete: "unplayed" };
  const [givenUp, expired] = ["resigned", "away"].map((cutShort) => ({
    outcome: "lost",
    moves: 1,
    cutShort,
    incomplete: "abandoned",
  }));
  const streakWith = (last) => played(NO_DAILIES, MONDAY, [won(90), won(90), last]).streak;
  expect([won(20, { outcome: "lost" }), givenUp, unplayed, expired].map(streakWith)).toEqual([1, 0, 0, 0]);
  expect(rowsOf(played(NO_DAILIES, MONDAY, [unplayed, unplayed, unplayed]))).toEqual([]);
});

test("an unranked day goes on the calendar, and neither mends a streak nor replaces a score", () => {
  const before = played(played(NO_DAILIES, MONDAY), MONDAY + 2);
  const after = withUnrankedDaily(withUnrankedDaily(before, MONDAY + 1, 300), MONDAY, 300);
  expect({ ...after, days: null }).toEqual({ ...before, days: null });
  expect(daysOf(after).map(({ played: how, score }) => `${how} ${score}`)).toEqual([
    "whole 240",
    "unranked 300",
    "whole 240",
  ]);
});

test("the calendar keeps its last 400 days in 800 characters, and the streak goes on beyond them", () => {
  const record = range(0, DAYS_KEPT + 20).reduce(
    (before, index) => played(before, MONDAY + index),
    NO_DAILIES,
  );
  const { days, streak } = withUnrankedDaily(record, 4, 0);
  expect([days!.first, days!.marks.length, streak]).toEqual([MONDAY + 21, 800, 421]);
});

test("a streak from before there was a calendar stays on it after it ends", () => {
  const old = { tries: [], finishedDay: MONDAY + 1, streak: 2, bestStreak: 5 };
  expect(daysOf(played(old, MONDAY + 4))).toEqual([
    { day: MONDAY, played: "whole" },
    { day: MONDAY + 1, played: "whole" },
    { day: MONDAY + 4, played: "whole", score: 240 },
  ]);
});
