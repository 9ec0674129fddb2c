// The race's boards: how a record becomes places in ranked lists, and how those are read back as rows.

import type { Board, Ranking } from "../../core/records.ts";
import { periodAt, PERIODS, type Period } from "../../ranking/period.ts";
import { bucketsInOrder, type Bucket, type Order, type Sort, type Win } from "./ordering.ts";
import { RANKED_DIFFICULTIES, type RankedDifficulty } from "./settings.ts";

export const FORM_ROUNDS = 10;
export const LATEST_WINS = 8;
/** More are kept than are shown, so that the strip stays full after someone erases themselves. */
const LATEST_KEPT = 50;
/** A period's lists outlast its end a little, for servers whose clocks differ. */
const LINGER_MS = 3_600_000;

export interface RaceFilter {
  sort: Sort;
  order: Order;
  difficulty?: RankedDifficulty;
  period: Period;
}

export interface RaceRows {
  best: { difficulty: RankedDifficulty; attempts: number; timeMs: number };
  form: { difficulty: RankedDifficulty; meanAttempts: number };
}

export type LatestWinRow = RaceRows["best"] & { at: number };

interface Ranked {
  readonly best: Readonly<Record<Period, Readonly<Partial<Record<RankedDifficulty, Win>>>>>;
  readonly latestWins: readonly Win[];
  readonly form: Readonly<Partial<Record<RankedDifficulty, readonly number[]>>>;
}

function bestList(period: Period, at: number, { difficulty, attempts }: Bucket): string {
  return `best:${period}:${periodAt(period, at).index}:${difficulty}:${attempts}`;
}

function bestRanking(period: Period, win: Win): Ranking {
  const { endsAt } = periodAt(period, win.at);
  return {
    list: bestList(period, win.at, win),
    score: win.timeMs,
    detail: win.at.toString(36).padStart(9, "0"),
    expiresAt: endsAt === null ? undefined : endsAt + LINGER_MS,
  };
}

export const LATEST_WINS_STRIP = {
  list: "latest",
  shown: LATEST_WINS,
  row({ score, detail }: Ranking): LatestWinRow {
    const [difficulty, attempts, timeMs] = detail.split(",");
    return {
      difficulty: difficulty as RankedDifficulty,
      attempts: Number(attempts),
      timeMs: Number(timeMs),
      at: -score,
    };
  },
};

export function raceRankings({ best, latestWins, form }: Ranked): Ranking[] {
  return [
    ...PERIODS.flatMap((period) => Object.values(best[period]).map((win) => bestRanking(period, win))),
    ...latestWins.map(({ at, difficulty, attempts, timeMs }) => ({
      list: LATEST_WINS_STRIP.list,
      score: -at,
      detail: `${difficulty},${attempts},${timeMs}`,
      keep: LATEST_KEPT,
    })),
    ...RANKED_DIFFICULTIES.flatMap((difficulty) => {
      const rounds = form[difficulty] ?? [];
      const score = rounds.reduce((sum, attempts) => sum + attempts, 0);
      return rounds.length === FORM_ROUNDS ? [{ list: `form:${difficulty}`, score, detail: "" }] : [];
    }),
  ];
}

export const RACE_BOARDS: { [Name in keyof RaceRows]: Board<RaceFilter, RaceRows[Name]> } = {
  best: {
    columns: ["difficulty", "attempts", "timeMs"],
    lists: ({ sort, order, difficulty, period }, now) =>
      bucketsInOrder(sort, order, difficulty).map((bucket) => bestList(period, now, bucket)),
    row({ list, score }) {
      const [difficulty, attempts] = list.split(":").slice(-2);
      return { difficulty: difficulty as RankedDifficulty, attempts: Number(attempts), timeMs: score };
    },
    kindOf: ({ list }) => list.split(":").at(-2) ?? "",
    resetsAt: ({ period }, now) => periodAt(period, now).endsAt,
  },
  form: {
    columns: ["difficulty", "meanAttempts"],
    lists: ({ difficulty = "medium" }) => [`form:${difficulty}`],
    row: ({ list, score }) => ({
      difficulty: list.split(":")[1] as RankedDifficulty,
      meanAttempts: score / FORM_ROUNDS,
    }),
  },
};
