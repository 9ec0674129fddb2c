import { expect, it } from "vitest";
import { range } from "../testing/numbers.ts";
import { DAY_MS } from "./period.ts";
import { emptyProfile, withScore } from "./profile.ts";

const MONDAY = Date.parse("2025-01-06T12:00:00Z");
const race = (moves: number, more = {}) => ({
  game: "guess",
  difficulty: "medium",
  outcome: "won",
  moves,
  timeMs: 5_000,
  ranked: true,
  ...more,
});
const sum15 = (outcome: string, kind: string, ranked = true) => ({
  game: "sum15",
  rule: "three",
  outcome,
  moves: 3,
  rival: { id: "max", kind },
  ranked,
});

/** The totals, with every game's record beside them. */
const flat = ({ records, ...totals }) => ({ ...totals, ...records.guess, ...records.sum15 });
const after = (...scores) =>
  flat(
    scores.reduce(
      (profile, { day = 0, ...score }, index) =>
        withScore(profile, { playerId: "ana", ...score }, MONDAY + day * DAY_MS + index, `replay${index}`),
      emptyProfile("ana"),
    ),
  );

it("the best win has the fewest attempts, then the fastest time, and an equal one does not replace it", () => {
  const { best } = after(
    race(5, { timeMs: 1 }),
    race(4),
    race(4, { timeMs: 900 }),
    race(4, { timeMs: 900 }),
    race(6),
  );
  expect(best.all).toEqual({ medium: { difficulty: "medium", attempts: 4, timeMs: 900, at: MONDAY + 2 } });
});

it("each period has its own best", () => {
  const { best } = after(race(2, { day: -1 }), race(3), race(6, { day: 1 }));
  expect([best.all, best.week, best.day].map(({ medium }) => medium.attempts)).toEqual([2, 3, 6]);
});

it("a win that is recorded late does not displace today's", () => {
  const { best } = after(race(6, { day: 1 }), race(2));
  expect([best.week, best.day].map(({ medium }) => medium.attempts)).toEqual([2, 6]);
});

it("an unranked win counts in the spread, but is no best win", () => {
  const profile = after(
    race(3, { ranked: false }),
    race(3, { ranked: false }),
    race(1, { difficulty: "custom" }),
  );
  expect([profile.wins, profile.spread, profile.best.all, profile.latestWins]).toEqual([
    3,
    { medium: [0, 0, 2] },
    {},
    [],
  ]);
});

it("a streak survives an unfinished round, and ends with a loss or a draw", () => {
  const begun = [race(3), race(0, { outcome: "unfinished" }), sum15("won", "person")];
  expect(after(...begun)).toMatchObject({ rounds: 3, wins: 2, streak: 2 });
  for (const end of [race(7, { outcome: "lost" }), sum15("drew", "person")]) {
    expect(after(...begun, end, race(3))).toMatchObject({ streak: 1, bestStreak: 2 });
  }
});

it("form is the last ten rounds that count, losses included", () => {
  const rounds = [...Array(10).fill(race(3, { form: 3 })), race(7, { outcome: "lost", form: 8 }), race(1)];
  expect(after(...rounds).form).toEqual({ medium: [...Array(9).fill(3), 8] });
});

it("history is bounded, newest first", () => {
  const { recent, latestWins } = after(...range(1, 30).map(() => race(3)));
  expect([recent.length, recent[0].replayId, latestWins.length, latestWins[0].at]).toEqual([
    20,
    "replay29",
    8,
    MONDAY + 29,
  ]);
});

it("games against the computer are tallied by level, unless they were practice or stopped", () => {
  const counted = [sum15("won", "easy"), sum15("drew", "perfect"), sum15("lost", "perfect")];
  const ignored = [sum15("won", "easy", false), sum15("unfinished", "easy"), sum15("won", "person")];
  expect(after(...counted, ...ignored).versus).toEqual({
    easy: { won: 1, drew: 0, lost: 0 },
    perfect: { won: 0, drew: 1, lost: 1 },
  });
});

it("puts a loss that is recorded late where it happened, in the streak, the form and the history", () => {
  const lost = race(1, { outcome: "lost", form: 8 });
  const inOrder: [object, number][] = [
    [race(4, { form: 4 }), 1],
    [lost, 2],
    [race(5, { form: 5 }), 3],
    [race(6, { form: 6 }), 4],
  ];
  const recorded = (results) =>
    results.reduce(
      (profile, [score, at]) => withScore(profile, score, MONDAY + at, `${at}`),
      emptyProfile("ana"),
    );
  const late = recorded([inOrder[0], inOrder[2], inOrder[3], inOrder[1]]);
  expect(flat(late)).toMatchObject({ streak: 2, bestStreak: 2, form: { medium: [4, 8, 5, 6] } });
  expect(late).toEqual(recorded(inOrder));
});

it("keeps the streak of a player whom the host removes", () => {
  expect(after(race(4), { ...sum15("lost", "person"), incomplete: "interrupted" }).streak).toBe(1);
});
