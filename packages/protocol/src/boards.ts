import type { Message } from "@numberhall/messages";
import type {
  AnyGame,
  Bests,
  BoardRows,
  Challenge,
  DailyDay,
  DailyKind,
  GameHistories,
  LatestWinRow,
  PlayedRound,
  RecentRound,
} from "@numberhall/rules";

export { BOARD_NAMES as BOARDS } from "@numberhall/rules";
export type BoardName = keyof BoardRows;

interface Ranked {
  rank: number;
  playerId: string;
  name: string;
}

export type RowOf = { [Name in BoardName]: Ranked & BoardRows[Name] };
export type LatestWin = Omit<Ranked, "rank"> & LatestWinRow;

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
export interface History extends GameHistories {
  playerId: string;
  name: string | null;
  rounds: number;
  wins: number;
  streak: number;
  bestStreak: number;
  /** Days running with a whole Daily played. */
  dailyStreak?: number;
  /** Their best out of 100 at each level that they have played alone, by `game/level`. Only they see these. */
  bests?: Bests;
  /** Newest first. Only the player sees these, because each holds a replay's link. */
  recent: readonly (RecentRound & {
    /** False while the round is still being played, and once the replay has expired. */
    hasReplay?: boolean;
  })[];
}

export interface ReplayPlayer {
  name: string;
  bot: boolean;
  /** For someone whose own name is not shown, the stand-in for it as data. */
  nameMessage?: Message;
}

/** A finished round. Its player ids are aliases that mean nothing outside it. */
export interface Replay {
  id: string;
  at: number;
  round: AnyGame["replay"];
  /** For a teacher, each pupil's own part of a round in lanes. `round` is then the first of these. */
  lanes?: { playerId: string; level?: number; round: AnyGame["replay"] }[];
  players: Record<string, ReplayPlayer>;
  /** The id of the group whose members alone can see it. */
  group?: string;
  /** The caller's alias, if they played. */
  you?: string;
}

/** A challenge as one player sees it from outside their room. */
export interface ChallengeStatus extends Pick<Challenge, "id" | "day" | "closesAt" | "rounds"> {
  today: number;
  /** The kinds of round that the next Daily has. */
  tomorrow: DailyKind[];
  /** Until the next Daily. */
  nextInMs: number;
  /** Yesterday's try, while it can be finished. `challenge:start` opens that first. */
  unfinished?: { day: number; played: number };
  /** The caller's rounds that are over and stored. */
  played: readonly PlayedRound[];
  score: number;
  timeMs: number;
  /** How many days running the caller has played every round, and the most that they ever did. */
  streak: number;
  bestStreak: number;
  /** The days that the caller has played, oldest first: from the request's `from`, or else this week's. */
  days: DailyDay[];
  /** The caller's place among `players`, if they are ranked. Equal scores share one. */
  place?: number;
  /** Why they are not, if it is their play that keeps them off. */
  unranked?: Message;
  players: number;
  /** How many of them have a lower score than the caller. */
  beaten: number;
  /** How many players have each band of 20 points, lowest first. The last band includes full marks. */
  spread: { from: number; players: number }[];
}

/** How a group's members did in one Daily. */
export interface GroupDaily {
  /** How many have a score, of how many members. */
  players: number;
  members: number;
  /** The best of them, and the caller. Equal scores share a place. */
  rows: {
    playerId: string;
    name: string;
    place: number;
    score: number;
    you?: true;
    /** Their rounds, for a caller who has played that day and may see this member's moves. */
    played?: readonly PlayedRound[];
  }[];
}
