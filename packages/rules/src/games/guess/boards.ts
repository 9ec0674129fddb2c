// The race's boards: their orders, how a record becomes places in ranked lists, and how those are read back as rows.

import type { Board, Ranking } from "../../core/records.ts";
import { listsExpireAt, periodOn, PERIODS, utcDay, type Period } from "../../ranking/period.ts";
import { PUZZLES, RANKED_DIFFICULTIES, type RankedDifficulty } from "./settings.ts";

export const SORTS = ["attempts", "difficulty"] as const;
export const ORDERS = ["asc", "desc"] as const;
export type Sort = (typeof SORTS)[number];
export type Order = (typeof ORDERS)[number];

/** Wins that tie on difficulty and attempts. Within one, faster and then earlier comes first. */
export interface Bucket {
  readonly difficulty: RankedDifficulty;
  readonly attempts: number;
}

export interface Win extends Bucket {
  readonly timeMs: number;
  readonly at: number;
  /** The installation's day at that time, where it is not the UTC day. */
  readonly day?: number;
}

function compareBuckets(sort: Sort, order: Order): (a: Bucket, b: Bucket) => number {
  const direction = order === "asc" ? 1 : -1;
  return (a, b) => {
    const harder = RANKED_DIFFICULTIES.indexOf(a.difficulty) - RANKED_DIFFICULTIES.indexOf(b.difficulty);
    const more = a.attempts - b.attempts;
    return sort === "attempts" ? direction * more || -harder : direction * harder || more;
  };
}

export function compareWins(sort: Sort, order: Order): (a: Win, b: Win) => number {
  const byBucket = compareBuckets(sort, order);
  return (a, b) => byBucket(a, b) || a.timeMs - b.timeMs || a.at - b.at;
}

/** Every ordering of the board is these buckets, one after another. */
export function bucketsInOrder(sort: Sort, order: Order, only?: RankedDifficulty): Bucket[] {
  return (only ? [only] : RANKED_DIFFICULTIES)
    .flatMap((difficulty) =>
      Array.from({ length: PUZZLES[difficulty].maxAttempts }, (_, index) => ({
        difficulty,
        attempts: index + 1,
      })),
    )
    .sort(compareBuckets(sort, order));
}

export const FORM_ROUNDS = 10;
export const LATEST_WINS = 8;
/** More are kept than are shown, so that the strip stays full after someone erases themselves. */
const LATEST_KEPT = 50;
/** A sprint's ranking is one number, in which a secret outweighs any time. */
const SECRET_MS = 1e9;

export interface RaceFilter {
  sort: Sort;
  order: Order;
  difficulty?: RankedDifficulty;
  period: Period;
}

export interface RaceRows {
  best: { difficulty: RankedDifficulty; attempts: number; timeMs: number };
  form: { difficulty: RankedDifficulty; meanAttempts: number };
  /** `timeMs` is when the last of them was found. */
  sprint: { found: number; timeMs: number };
}

export type SprintBest = RaceRows["sprint"] & Pick<Win, "at" | "day">;

export type LatestWinRow = RaceRows["best"] & { at: number };

type ByDifficulty<T> = Readonly<Partial<Record<RankedDifficulty, T>>>;

/** The part of a player's record that puts them on the boards. */
export interface RankedResults {
  readonly best: Readonly<Record<Period, ByDifficulty<Win>>>;
  readonly latestWins: readonly Win[];
  readonly form: ByDifficulty<readonly number[]>;
  readonly sprints?: Readonly<Partial<Record<Period, SprintBest>>>;
}

export function dayOf({ at, day }: Pick<Win, "at" | "day">): number {
  return day ?? utcDay(at);
}

function bestList(period: Period, day: number, { difficulty, attempts }: Bucket): string {
  return `best:${period}:${periodOn(period, day).index}:${difficulty}:${attempts}`;
}

function sprintList(period: Period, day: number): string {
  return `sprint:${period}:${periodOn(period, day).index}`;
}

/** Of two equal results, the earlier comes first. */
function rankingIn(period: Period, list: string, score: number, when: Pick<Win, "at" | "day">): Ranking {
  const detail = when.at.toString(36).padStart(9, "0");
  return { list, score, detail, expiresAt: listsExpireAt(period, dayOf(when)) };
}

/** The lowest is the best. */
export function sprintScore({ found, timeMs }: SprintBest): number {
  return timeMs - found * SECRET_MS;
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

export function raceRankings({ best, latestWins, form, sprints }: RankedResults): Ranking[] {
  return [
    ...PERIODS.flatMap((period) =>
      Object.values(best[period]).map((win) =>
        rankingIn(period, bestList(period, dayOf(win), win), win.timeMs, win),
      ),
    ),
    ...PERIODS.flatMap((period) => {
      const run = sprints?.[period];
      return run ? [rankingIn(period, sprintList(period, dayOf(run)), sprintScore(run), run)] : [];
    }),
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
    lists: ({ sort, order, difficulty, period }, today) =>
      bucketsInOrder(sort, order, difficulty).map((bucket) => bestList(period, today, bucket)),
    row({ list, score }) {
      const [difficulty, attempts] = list.split(":").slice(-2);
      return { difficulty: difficulty as RankedDifficulty, attempts: Number(attempts), timeMs: score };
    },
    kindOf: ({ list }) => list.split(":").at(-2) ?? "",
    resetsOn: ({ period }, today) => periodOn(period, today).nextDay,
  },
  form: {
    columns: ["difficulty", "meanAttempts"],
    lists: ({ difficulty = "medium" }) => [`form:${difficulty}`],
    row: ({ list, score }) => ({
      difficulty: list.split(":")[1] as RankedDifficulty,
      meanAttempts: score / FORM_ROUNDS,
    }),
  },
  sprint: {
    columns: ["found", "timeMs"],
    lists: ({ period }, today) => [sprintList(period, today)],
    row({ score }) {
      const found = Math.ceil(-score / SECRET_MS);
      return { found, timeMs: score + found * SECRET_MS };
    },
    resetsOn: ({ period }, today) => periodOn(period, today).nextDay,
  },
};
