import { expect, test } from "vitest";
import { dailyRounds } from "../games/registry.ts";
import { DAY_MS } from "../ranking/period.ts";
import { range } from "../testing/numbers.ts";
import { DAILY_BOARD, dailyRankings, NO_DAILIES, streakOn, withDailyRound } from "./daily.ts";

const MONDAY = Date.parse("2026-12-21") / DAY_MS;
const won = (accuracy, pace = { gaps: 4, quick: 0 }) => ({
  outcome: "won",
  moves: 5,
  timeMs: 1_000,
  accuracy,
  pace,
});
const played = (record, day, finishes = [won(90), won(80), won(70)]) =>
  finishes.reduce((before, finish, index) => withDailyRound(before, day, index + 1, finish), record);
const rowsOf = (record) => dailyRankings(record).map((ranking) => DAILY_BOARD.row(ranking));

test("a Daily is a twist, One lie and Digits, with four digits at the weekend", () => {
  const week = range(MONDAY, MONDAY + 6).map(dailyRounds);
  expect(week[0].map(({ settings }) => settings.variant)).toEqual(["plain", "lie", "digits"]);
  expect(week.map((rounds) => rounds[2].settings.length)).toEqual([3, 3, 3, 3, 3, 4, 4]);
  expect(dailyRounds(MONDAY)).toEqual(week[0]);
});

test("no two days running have the same twist", () => {
  const twists = range(MONDAY, MONDAY + 400).map((day) => dailyRounds(day)[0].intro.key);
  expect(twists.filter((key, index) => key === twists[index - 1])).toEqual([]);
});

test("the score sums the accuracy of solved rounds, and time breaks a tie", () => {
  const record = played(NO_DAILIES, MONDAY, [won(90), { ...won(99), outcome: "lost" }, won(70)]);
  expect(rowsOf(record)).toEqual([{ score: 160, timeMs: 2_000 }]);
  const slower = played(NO_DAILIES, MONDAY, [won(60), won(50), won(50)]);
  expect(dailyRankings(record)[0].score).toBeLessThan(dailyRankings(slower)[0].score);
});

test("a second try changes nothing", () => {
  const record = played(NO_DAILIES, MONDAY);
  expect(played(record, MONDAY, [won(100), won(100), won(100)])).toEqual(record);
});

test("a streak counts whole Dailies on days running, and ends once a day is missed", () => {
  const record = played(played(played(NO_DAILIES, MONDAY), MONDAY + 1), MONDAY + 2, [won(90)]);
  expect([1, 2, 3].map((days) => streakOn(record, MONDAY + days))).toEqual([2, 2, 0]);
  expect(played(record, MONDAY + 3)).toMatchObject({ streak: 1, bestStreak: 2 });
});

test("a try whose median gap is a script's is not ranked", () => {
  const withQuick = (quick) => played(NO_DAILIES, MONDAY, [won(100, { gaps: 9, quick })]);
  expect([4, 5].map((quick) => rowsOf(withQuick(quick)).length)).toEqual([1, 0]);
});

test("a round without a move, or one that expired, makes no streak and no row", () => {
  const unplayed = { outcome: "unfinished", moves: 0, cutShort: "resigned", incomplete: "unplayed" };
  const [givenUp, expired] = ["resigned", "away"].map((cutShort) => ({
    outcome: "lost",
    moves: 1,
    cutShort,
    incomplete: "abandoned",
  }));
  const streakWith = (last) => played(NO_DAILIES, MONDAY, [won(90), won(90), last]).streak;
  expect([givenUp, unplayed, expired].map(streakWith)).toEqual([1, 0, 0]);
  expect(rowsOf(played(NO_DAILIES, MONDAY, [unplayed, unplayed]))).toEqual([]);
});
