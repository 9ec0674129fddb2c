import type { AnyGame, Level, RankedDifficulty, RecentRound, Tally } from "@numberhall/rules";

export const BOARDS = ["best", "form", "rating", "computer"] as const;
export type BoardName = (typeof BOARDS)[number];

interface Ranked {
  rank: number;
  playerId: string;
  name: string;
}

export interface Row extends Ranked {
  difficulty: RankedDifficulty;
  attempts: number;
  timeMs: number;
}

export interface RowOf {
  best: Row;
  form: Ranked & { difficulty: RankedDifficulty; meanAttempts: number };
  rating: Ranked & { rating: number; games: number };
  computer: Ranked & { level: Level } & Tally;
}

export interface LatestWin extends Omit<Row, "rank"> {
  at: number;
}

export interface BoardPage<Name extends BoardName = BoardName> {
  board: Name;
  rows: RowOf[Name][];
  total: number;
  /** Where the rows begin, which `around` decides. */
  offset: number;
  /** Until the day or the week ends. */
  resetsInMs?: number;
  /** Ranked wins, newest first, whether or not they beat a record. */
  latest: LatestWin[];
}

export type AnyBoardPage = { [Name in BoardName]: BoardPage<Name> }[BoardName];

/** A player's page. */
export interface History {
  playerId: string;
  name: string | null;
  rounds: number;
  wins: number;
  streak: number;
  bestStreak: number;
  /** How many wins took 1, 2, 3… attempts. */
  spread: Partial<Record<RankedDifficulty, readonly number[]>>;
  /** The attempts counted for the last rounds, up to the ten that the form board needs. */
  form: Partial<Record<RankedDifficulty, readonly number[]>>;
  rating: { rating: number; games: number } | null;
  versus: Partial<Record<Level, Tally>>;
  /** Newest first. Only the player sees these, because each holds a replay's link. */
  recent: readonly RecentRound[];
}

/** A finished round. Its player ids are aliases that mean nothing outside it. */
export interface Replay {
  id: string;
  at: number;
  round: AnyGame["replay"];
  players: Record<string, { name: string; bot: boolean }>;
  /** The caller's alias, if they played. */
  you?: string;
}
