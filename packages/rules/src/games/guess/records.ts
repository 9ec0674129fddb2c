// What a profile keeps of a player's races.

import type { Records, Timing } from "../../core/records.ts";
import { periodOn, PERIODS, utcDay, type Period } from "../../ranking/period.ts";
import {
  compareWins,
  dayOf,
  FORM_ROUNDS,
  LATEST_WINS,
  RACE_BOARDS,
  raceRankings,
  sprintScore,
  type RaceFilter,
  type RaceRows,
  type RankedResults,
  type SprintBest,
  type Win,
} from "./boards.ts";
import { raceScores, type GuessScore } from "./placing.ts";
import type { Race, RaceEvent } from "./race.ts";
import { isRanked, type RankedDifficulty } from "./settings.ts";

const ACCURACIES_KEPT = 60;

export interface RaceHistory {
  /** How many wins took 1, 2, 3… attempts. */
  spread: Partial<Record<RankedDifficulty, readonly number[]>>;
  /** The attempts counted for the last rounds, up to the ten that the form board needs. */
  form: Partial<Record<RankedDifficulty, readonly number[]>>;
  /** The accuracy of the last rounds, oldest first, each with its day. */
  accuracies?: readonly { day: number; accuracy: number }[];
  /** The most secrets found in a ranked sprint. */
  bestSprint?: number;
}

export type RaceRecord = RankedResults & Readonly<Pick<RaceHistory, "spread" | "accuracies">>;

export interface RaceRecordTypes {
  round: Race;
  event: RaceEvent;
  score: GuessScore;
  record: RaceRecord;
  history: RaceHistory;
  filter: RaceFilter;
  rows: RaceRows;
}

/** Whether a result takes the place of the one that is held for a period. `order` is negative if it is the better. */
function replaces<T extends Pick<Win, "at" | "day">>(
  period: Period,
  result: T,
  held: T | undefined,
  order: (a: T, b: T) => number,
): boolean {
  if (!held) return true;
  const newer = periodOn(period, dayOf(result)).index - periodOn(period, dayOf(held)).index;
  return newer > 0 || (newer === 0 && order(result, held) < 0);
}

function withWin(record: RaceRecord, win: Win): RaceRecord {
  const best = { ...record.best };
  for (const period of PERIODS) {
    if (replaces(period, win, best[period][win.difficulty], compareWins("attempts", "asc")))
      best[period] = { ...best[period], [win.difficulty]: win };
  }
  return { ...record, best, latestWins: [win, ...record.latestWins].slice(0, LATEST_WINS) };
}

function withSprint(record: RaceRecord, run: SprintBest): RaceRecord {
  const sprints = { ...record.sprints };
  for (const period of PERIODS)
    if (replaces(period, run, sprints[period], (a, b) => sprintScore(a) - sprintScore(b)))
      sprints[period] = run;
  return { ...record, sprints };
}

function withAccuracy(record: RaceRecord, { accuracy, incomplete }: GuessScore, day: number): RaceRecord {
  if (accuracy === undefined || incomplete) return record;
  return { ...record, accuracies: [...(record.accuracies ?? []), { day, accuracy }].slice(-ACCURACIES_KEPT) };
}

function add(earlier: RaceRecord, score: GuessScore, { at, day, later }: Timing): RaceRecord {
  const record = withAccuracy(earlier, score, day);
  const when = { timeMs: score.timeMs ?? 0, at, ...(day !== utcDay(at) && { day }) };
  if (score.found !== undefined && score.ranked) return withSprint(record, { found: score.found, ...when });
  const { difficulty, moves: attempts } = score;
  if (!isRanked(difficulty)) return record;
  let next = record;
  if (score.form !== undefined) {
    const before = next.form[difficulty] ?? [];
    const form = before.toSpliced(Math.max(0, before.length - later), 0, score.form).slice(-FORM_ROUNDS);
    next = { ...next, form: { ...next.form, [difficulty]: form } };
  }
  if (score.outcome !== "won") return next;
  const before = next.spread[difficulty] ?? [];
  const spread = Array.from(
    { length: Math.max(before.length, attempts) },
    (_, index) => (before[index] ?? 0) + Number(index === attempts - 1),
  );
  next = { ...next, spread: { ...next.spread, [difficulty]: spread } };
  return score.ranked ? withWin(next, { difficulty, attempts, ...when }) : next;
}

export const raceRecords: Records<RaceRecordTypes> = {
  scores: raceScores,
  variant: ({ variant = "plain", difficulty }) => (variant === "plain" ? difficulty : variant),
  empty: { spread: {}, best: { all: {}, week: {}, day: {} }, latestWins: [], form: {} },
  add,
  history: ({ spread, form, accuracies, sprints }) => ({
    spread,
    form,
    accuracies,
    bestSprint: sprints?.all?.found,
  }),
  rankings: raceRankings,
  boards: RACE_BOARDS,
};
