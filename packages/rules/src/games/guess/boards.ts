// The race's boards: how a record becomes places in ranked lists, and how those are read back as rows.

import type { Board, Ranking } from "../../core/records.ts";
import { listsExpireAt, periodOn, PERIODS, utcDay, type Period } from "../../ranking/period.ts";
import { bucketsInOrder, type Bucket, type Order, type Sort, type Win } from "./ordering.ts";
import { RANKED_DIFFICULTIES, type RankedDifficulty } from "./settings.ts";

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

interface Ranked {
  readonly best: Readonly<Record<Period, Readonly<Partial<Record<RankedDifficulty, Win>>>>>;
  readonly latestWins: readonly Win[];
  readonly form: Readonly<Partial<Record<RankedDifficulty, readonly number[]>>>;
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

export function raceRankings({ best, latestWins, form, sprints }: Ranked): Ranking[] {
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
