// What a profile keeps of a player's races.

import type { Records } from "../../core/records.ts";
import { periodAt, PERIODS, type Period } from "../../ranking/period.ts";
import {
  FORM_ROUNDS,
  LATEST_WINS,
  RACE_BOARDS,
  raceRankings,
  type RaceFilter,
  type RaceRows,
} from "./boards.ts";
import { compareWins, type Win } from "./ordering.ts";
import { raceScores, type GuessScore } from "./placing.ts";
import type { Race, RaceEvent } from "./race.ts";
import { isRanked, type RankedDifficulty } from "./settings.ts";

type ByDifficulty<T> = Readonly<Partial<Record<RankedDifficulty, T>>>;

export interface RaceHistory {
  /** How many wins took 1, 2, 3… attempts. */
  spread: Partial<Record<RankedDifficulty, readonly number[]>>;
  /** The attempts counted for the last rounds, up to the ten that the form board needs. */
  form: Partial<Record<RankedDifficulty, readonly number[]>>;
}

export interface RaceRecord extends Readonly<RaceHistory> {
  readonly best: Readonly<Record<Period, ByDifficulty<Win>>>;
  readonly latestWins: readonly Win[];
}

export interface RaceRecordTypes {
  round: Race;
  event: RaceEvent;
  score: GuessScore;
  record: RaceRecord;
  history: RaceHistory;
  filter: RaceFilter;
  rows: RaceRows;
}

function withWin(record: RaceRecord, win: Win): RaceRecord {
  const best = { ...record.best };
  for (const period of PERIODS) {
    const held = best[period][win.difficulty];
    const newer = held ? periodAt(period, win.at).index - periodAt(period, held.at).index : 1;
    if (newer > 0 || (held && newer === 0 && compareWins("attempts", "asc")(win, held) < 0)) {
      best[period] = { ...best[period], [win.difficulty]: win };
    }
  }
  return { ...record, best, latestWins: [win, ...record.latestWins].slice(0, LATEST_WINS) };
}

function add(record: RaceRecord, score: GuessScore, at: number): RaceRecord {
  const { difficulty, moves: attempts } = score;
  if (!isRanked(difficulty)) return record;
  let next = record;
  if (score.form !== undefined) {
    const form = [...(next.form[difficulty] ?? []), score.form].slice(-FORM_ROUNDS);
    next = { ...next, form: { ...next.form, [difficulty]: form } };
  }
  if (score.outcome !== "won") return next;
  const before = next.spread[difficulty] ?? [];
  const spread = Array.from(
    { length: Math.max(before.length, attempts) },
    (_, index) => (before[index] ?? 0) + Number(index === attempts - 1),
  );
  next = { ...next, spread: { ...next.spread, [difficulty]: spread } };
  return score.ranked ? withWin(next, { difficulty, attempts, timeMs: score.timeMs ?? 0, at }) : next;
}

export const raceRecords: Records<RaceRecordTypes> = {
  scores: raceScores,
  variant: (score) => score.difficulty,
  empty: { spread: {}, best: { all: {}, week: {}, day: {} }, latestWins: [], form: {} },
  add,
  history: ({ spread, form }) => ({ spread, form }),
  rankings: raceRankings,
  boards: RACE_BOARDS,
};
