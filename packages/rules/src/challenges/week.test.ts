import { expect, test } from "vitest";
import { bestPlay } from "../games/guess/review.ts";
import { gameNamed } from "../games/registry.ts";
import { DAY_MS } from "../ranking/period.ts";
import { range } from "../testing/numbers.ts";
import { PEOPLE, weekdayAs } from "../testing/people.ts";
import { dealFor, Play } from "../testing/play.ts";
import { dailyKinds, dailyRounds, dealerOf } from "./week.ts";

const MONDAY = Date.parse("2026-12-21") / DAY_MS;
const WEEK = range(MONDAY, MONDAY + 6);

test("a Daily is a guessing round, a Target, and an Estimate or Clues, and no two days running guess alike", () => {
  const days = range(MONDAY, MONDAY + 7).map((day) => dailyRounds(day, "seed"));
  for (const rounds of days)
    expect(rounds.map(({ game }) => game).join(" ")).toMatch(/^guess target (estimate|clues)$/);
  const guessing = days.map(([{ settings }]: any) => `${settings.variant} ${settings.hints}`);
  expect(guessing.filter((kind, index) => kind === guessing[index - 1])).toEqual([]);
});

test("what is told of a day in advance has nothing from its seed", () => {
  const ranges = ["a", "b", "c", "d"].map((seed) => JSON.stringify(dailyRounds(MONDAY, seed)[0].settings));
  expect(new Set(ranges).size).toBeGreaterThan(1);
  expect(dailyKinds(MONDAY)).toEqual(dailyKinds(MONDAY + 7));
});

test("a seed deals everyone the same puzzles and the same lie, and another seed does not", () => {
  const dealt = (day, seed, playerId) =>
    dailyRounds(day, seed).map(({ game, settings }, index) => {
      const deal = dealFor([playerId], { random: dealerOf(seed, index + 1) });
      return JSON.stringify(new Play(gameNamed(game), settings, deal as never).round).replaceAll(
        playerId,
        "",
      );
    });
  for (const day of WEEK) {
    const own = dealt(day, "seed", "player-1");
    expect(dealt(day, "seed", "player-2")).toEqual(own);
    expect(dealt(day, "other", "player-1").filter((round) => own.includes(round))).toEqual([]);
  }
});

test("where attempts are few, the most accurate guesses find every secret", () => {
  const hinted = WEEK.slice(1)
    .map((day): any => dailyRounds(day, "seed")[0].settings)
    .filter(({ hints }) => hints !== "none");
  expect(hinted).toHaveLength(3);
  for (const puzzle of hinted) {
    const needed = range(puzzle.min, puzzle.max).map((value) => bestPlay(puzzle, { value }).length);
    expect(Math.max(...needed), puzzle.hints).toBeLessThanOrEqual(puzzle.maxAttempts);
  }
});

test("leaving Estimate after one exact answer earns a sixth of the round", () => {
  const { game, settings } = dailyRounds(MONDAY + 1, "seed")[2];
  const play = new Play<any>(gameNamed(game), settings, dealFor(["ana"])).begin();
  play.move("ana", play.round.asked.truth);
  play.withdraw("ana", "resigned");
  expect(play.score("ana")).toMatchObject({ accuracy: 100, credit: 17 });
});

test("a careful newcomer gets about 220 on a Monday and 160 on a Sunday", () => {
  const [monday, sunday] = [0, 6].map((weekday) => weekdayAs(PEOPLE.newcomer, weekday, 120).score);
  expect(Math.abs(monday - 220)).toBeLessThan(10);
  expect(Math.abs(sunday - 160)).toBeLessThan(10);
});
