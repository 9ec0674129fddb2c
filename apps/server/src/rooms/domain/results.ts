// A result is a fact. It is written once, when its round ends, and nothing that happens to a seat changes it.
// Only an erasure takes a name out of it. Podiums, exports, replays and boards all read results.

import type { Message } from "@numberhall/messages";
import { LIMITS, type GroupMatch, type LessonName } from "@numberhall/protocol";
import {
  findById,
  inPlaces,
  type AnyGame,
  type Figures,
  type GameName,
  type Kind,
  type RoundFinish,
  type RoundResult,
  type TeamId,
  type TeamScore,
} from "@numberhall/rules";

/** How one player did in a round. */
export interface PlayerResult extends RoundFinish, Figures {
  readonly kind: Kind;
}

/** The name that a player had at the time. It is empty once they are erased. */
export interface Named {
  readonly name: string;
  readonly tag?: number;
}

/** Who someone was, for the host. `joinedAs` is set only if they came under another name. */
export interface Attendee extends Named {
  readonly playerId: string;
  readonly kind: Kind;
  readonly joinedAs?: string;
  readonly teamId?: TeamId;
}

/** A finished round as its room keeps it. The moves are stored under `replayId`, so that a room stays small. */
export interface Result {
  /** Counted over the life of the room. */
  readonly number: number;
  readonly game: GameName;
  readonly at: number;
  /** Rounds that were played in format 1 have neither of these. */
  readonly replayId?: string;
  readonly match?: { readonly number: number; readonly round: number };
  readonly players: readonly (PlayerResult & Attendee)[];
  /** In a classroom, the pupils who had a seat and were not in the round. */
  readonly absent?: readonly Attendee[];
  readonly isInLanes?: true;
  /** In a round that counted for teams. */
  readonly teams?: readonly TeamScore[];
}

/**
 * The same round with every move and secret, as it is stored outside the room. It holds no names: they are
 * taken from profiles when it is read, so that renaming and erasing reach it.
 */
export interface FullResult {
  readonly id: string;
  readonly at: number;
  /** Whether names may be shown with it. */
  readonly listed: boolean;
  /** Rounds that were played in format 1 say only who played. */
  readonly players: readonly (Pick<PlayerResult, "playerId" | "kind"> &
    Partial<PlayerResult> & { erased?: boolean })[];
  readonly replay: AnyGame["replay"];
  /** For a round in lanes, whose `replay` is empty. */
  readonly lanes?: RoundResult<AnyGame>["lanes"];
  /** The room's policy showed each player only their own part, and so does the replay. */
  readonly isDiscreet?: boolean;
  /** Its `proofId` is the code of a room that was off the boards, as in any round that was dealt before format 3. */
  readonly isProofPrivate?: boolean;
  /** The day of the Daily whose answers it holds. */
  readonly dailyDay?: number;
  /** Set for a round of a group's, which is stored with that group. */
  readonly origin?: {
    readonly groupId: string;
    readonly game: GameName;
    readonly lesson?: LessonName;
    readonly challenge?: { readonly id: string; readonly title?: string; readonly round: number };
    /** The room was kept as the group. Its guests need not join, so its rounds have public replays too. */
    readonly hasGuests?: boolean;
    /** The ids of the prompts that it showed. */
    readonly seen?: readonly string[];
  };
}

/** A finished match, for the group whose room it was played in. */
export interface MatchResult extends Pick<GroupMatch, "id" | "at" | "lesson" | "party" | "rounds"> {
  readonly groupId: string;
  /** Best first. */
  readonly standings: readonly { readonly playerId: string; readonly points: number }[];
  /** Nobody made a move in it. */
  readonly isUnplayed?: boolean;
}

/** One player's result for their profile and the boards. It can be final before the round is over. */
export interface Score {
  readonly id: string;
  /** When it happened, which for a round that they left is when they last played. */
  readonly at: number;
  readonly replayId: string;
  readonly score: AnyGame["score"];
  /** The level that they played alone. */
  readonly level?: string;
  /** The name that may go on the boards with it, and when that was chosen. */
  readonly named: { name: string; at: number } | null;
  /** When the player, and a rival whose profile it changes too, came into the room. Format 1 kept neither. */
  readonly joinedAt?: number;
  readonly rivalJoinedAt?: number;
  /** The challenge that the round was part of, and which of its rounds it was, from 1. */
  readonly challenge?: {
    readonly id: string;
    readonly day: number;
    readonly round: number;
    /** Everyone has the same puzzles. */
    readonly isShared?: true;
    /** Only in an unranked try, of which a profile keeps no rounds: what those before this one scored. */
    readonly unrankedAfter?: number;
  };
}

/** A player's first move in a round of a group's challenge, which is what begins it. */
export interface FirstMove {
  readonly id: string;
  readonly at: number;
  readonly groupId: string;
  readonly playerId: string;
  readonly challenge: { readonly id: string; readonly round: number };
}

/** Something to tell one player about a score that has been recorded. */
export interface Remark {
  readonly id: string;
  readonly message: Message;
}

/** What became of a room's unrecorded results. */
export interface Recorded {
  readonly ids: string[];
  readonly remarks: (Remark & { readonly replayId: string })[];
  /** Players who turned out to have been erased, and when. */
  readonly erased: { readonly id: string; readonly at: number }[];
}

/** What a room holds on to until it is stored outside the room. */
export type Unrecorded = Score | FullResult | MatchResult | FirstMove;

/** The sum of a player's results in the current match. */
export interface MatchTotal extends Named {
  readonly id: string;
  readonly kind: Kind;
  readonly points: number;
  /** From the latest round, if they played it. */
  readonly gained?: number;
  readonly place: number;
  /** Set as the match ends, if they had stopped playing by then. */
  readonly left?: true;
  /** The team that they last played for. */
  readonly teamId?: TeamId;
}

/** The sum of a team's results in the current match. */
export interface TeamTotal {
  readonly id: TeamId;
  readonly points: number;
  /** From the latest round, if it played that. */
  readonly gained?: number;
  readonly rounds: number;
}

/** The replay that holds this player's part, if any can. */
export function replayOf(
  { replay, lanes }: Pick<FullResult, "replay" | "lanes">,
  playerId: string,
): AnyGame["replay"] | undefined {
  return lanes ? lanes.find((lane) => lane.playerId === playerId)?.replay : replay;
}

export function scoreId({ replayId }: { replayId: string }, playerId: string): string {
  return `${replayId}:${playerId}`;
}

function rowsIn(results: readonly Result[]): number {
  return results.reduce((sum, { players, absent }) => sum + players.length + (absent?.length ?? 0), 0);
}

/** The oldest results make way once there are too many. */
export function withResult(before: readonly Result[], result: Result): Result[] {
  const kept = [...before.slice(1 - LIMITS.results), result];
  for (let rows = rowsIn(kept); rows > LIMITS.resultRows;) rows -= rowsIn(kept.splice(0, 1));
  return kept;
}

/** How many more rounds like the last there is space for, if the next match could use that up. */
export function resultsLeft(results: readonly Result[]): number | undefined {
  const byRows = Math.floor((LIMITS.resultRows - rowsIn(results)) / rowsIn(results.slice(-1)));
  const left = Math.min(LIMITS.results - results.length, byRows);
  return left <= LIMITS.matchRounds ? left : undefined;
}

export function pointsIn(standings: readonly MatchTotal[], playerId: string): number {
  return findById(standings, playerId)?.points ?? 0;
}

export function standingsAfter(standings: readonly MatchTotal[], { players }: Result): MatchTotal[] {
  const totals = new Map<string, Omit<MatchTotal, "place">>(
    standings.map((total) => [total.id, { ...total, gained: undefined }]),
  );
  for (const { playerId: id, name, tag, kind, points: gained, teamId = totals.get(id)?.teamId } of players)
    totals.set(id, { id, name, tag, kind, points: pointsIn(standings, id) + gained, gained, teamId });
  return inPlaces([...totals.values()], (a, b) => b.points - a.points);
}

export function teamTotalsAfter(before: readonly TeamTotal[], { teams = [] }: Result): TeamTotal[] {
  const totals = new Map<TeamId, TeamTotal>(
    before.map((total) => [total.id, { ...total, gained: undefined }]),
  );
  for (const { id, points: gained } of teams) {
    const { points = 0, rounds = 0 } = totals.get(id) ?? {};
    totals.set(id, { id, points: points + gained, gained, rounds: rounds + 1 });
  }
  return [...totals.values()];
}
