// Every board is ranked lists whose entries follow from profiles. This file goes both ways.

import type { BoardName, BoardQuery, LatestWin, RowOf } from "@numberhall/protocol";
import {
  bucketsInOrder,
  FORM_ROUNDS,
  LEVELS,
  periodAt,
  PERIODS,
  RANKED_DIFFICULTIES,
  shownRating,
  type Bucket,
  type Level,
  type Period,
  type Profile,
  type RankedDifficulty,
} from "@numberhall/rules";
import type { Entry, NewEntry } from "../store/store.ts";

export const LATEST_LIST = "latest";
/** More than are shown, so that the strip stays full after someone erases themselves. */
const LATEST_KEPT = 50;
/** A period outlasts its end a little, for servers whose clocks differ. */
const LINGER_MS = 3_600_000;
const COUNT_LIMIT = 2 ** 17;

function bestList(period: Period, at: number, { difficulty, attempts }: Bucket): string {
  return `best:${period}:${periodAt(period, at).index}:${difficulty}:${attempts}`;
}

function bestEntries({ id: playerId, best }: Profile): NewEntry[] {
  return PERIODS.flatMap((period) =>
    Object.values(best[period]).map((win) => {
      const { endsAt } = periodAt(period, win.at);
      const expiresAt = endsAt === null ? undefined : endsAt + LINGER_MS;
      return {
        list: bestList(period, win.at, win),
        score: win.timeMs,
        detail: win.at.toString(36).padStart(9, "0"),
        playerId,
        expiresAt,
      };
    }),
  );
}

/** Lower scores rank higher, so whatever is better when larger is negated. */
export function entriesOf(profile: Profile): NewEntry[] {
  const { id: playerId, name, form, rating, versus, latestWins } = profile;
  if (name === null) return [];
  const entries = bestEntries(profile);
  for (const { at, difficulty, attempts, timeMs } of latestWins) {
    entries.push({
      list: LATEST_LIST,
      score: -at,
      detail: `${difficulty},${attempts},${timeMs}`,
      playerId,
      keep: LATEST_KEPT,
    });
  }
  for (const difficulty of RANKED_DIFFICULTIES) {
    const rounds = form[difficulty] ?? [];
    const score = rounds.reduce((sum, attempts) => sum + attempts, 0);
    if (rounds.length === FORM_ROUNDS)
      entries.push({ list: `form:${difficulty}`, score, detail: "", playerId });
  }
  if (rating)
    entries.push({ list: "rating", score: 0 - shownRating(rating), detail: String(rating.games), playerId });
  for (const level of LEVELS) {
    if (!versus[level]) continue;
    const { won, drew, lost } = versus[level];
    // Most wins, then most draws, then fewest losses.
    const score = [-won, -drew, lost].reduce((sum, count) => sum * COUNT_LIMIT + (count % COUNT_LIMIT), 0);
    entries.push({ list: `computer:${level}`, score, detail: `${won},${drew},${lost}`, playerId });
  }
  return entries;
}

interface Board<Name extends BoardName> {
  lists(query: BoardQuery, now: number): string[];
  /** `names` are the parts of the list's name, and `details` those of the entry's detail. */
  row(score: number, names: string[], details: number[]): Omit<RowOf[Name], "rank" | "playerId" | "name">;
}

export const BOARD_LISTS: { [Name in BoardName]: Board<Name> } = {
  best: {
    lists: ({ sort, order, difficulty, period }, now) =>
      bucketsInOrder(sort, order, difficulty).map((bucket) => bestList(period, now, bucket)),
    row: (timeMs, names) => ({
      difficulty: names[3] as RankedDifficulty,
      attempts: Number(names[4]),
      timeMs,
    }),
  },
  form: {
    lists: ({ difficulty = "medium" }) => [`form:${difficulty}`],
    row: (sum, names) => ({ difficulty: names[1] as RankedDifficulty, meanAttempts: sum / FORM_ROUNDS }),
  },
  rating: {
    lists: () => ["rating"],
    row: (score, _names, [games = 0]) => ({ rating: 0 - score, games }),
  },
  computer: {
    lists: ({ level = "perfect" }) => [`computer:${level}`],
    row: (_score, names, [won = 0, drew = 0, lost = 0]) => ({ level: names[1] as Level, won, drew, lost }),
  },
};

export function latestWinOf({ score, detail, playerId, name }: Entry & { name: string }): LatestWin {
  const [difficulty, attempts, timeMs] = detail.split(",");
  return {
    playerId,
    name,
    difficulty: difficulty as RankedDifficulty,
    attempts: Number(attempts),
    timeMs: Number(timeMs),
    at: -score,
  };
}
