import type { Message } from "@numberhall/messages";
import type { LessonName, Reaction, Role, RoomOptions, SharedRoom } from "@numberhall/protocol";
import {
  planOf,
  type AnyGame,
  type Challenge,
  type Entrant,
  type GameName,
  type Pasts,
  type Plan,
  type PlannedRound,
} from "@numberhall/rules";
import type { MatchTotal, Remark, Result, Unrecorded } from "./results.ts";

export type SchoolRole = "teacher" | "pupil";

export interface Member extends Entrant {
  readonly name: string;
  readonly tag?: number;
  /** When they chose this name; 0 if they did not, so that it cannot replace their own on the boards. */
  readonly namedAt: number;
  /** Such a name survives leaving and coming back, and only the host can change it. */
  readonly namedByHost?: boolean;
  /** The host has at some time replaced their name, so the screens show none of their earlier ones. */
  readonly overruled?: boolean;
  /** What others see in place of their name while the round of this number runs. */
  readonly held?: { readonly round: number; readonly name: string; readonly tag?: number };
  /** Their first name here, by which the host knows them after any rename. */
  readonly joinedAs?: string;
  /** When they first came. An erasure from then on covers all that they did here. */
  readonly joinedAt: number;
  readonly erased?: boolean;
  /** A pupil is one in every room, and a teacher only in their own class's. */
  readonly schoolRole?: SchoolRole;
  /** Those who are gone are remembered, so that removals and receipts outlast them. */
  readonly role: Role | "left" | "removed";
  /** The number of the room's latest round when they took this role. */
  readonly seatedAfter: number;
  /** The servers that hold a connection of theirs. */
  readonly servers: readonly string[];
  readonly awaySince: number | null;
  /** When they last said that they were going to another page. */
  readonly walkedOffAt?: number;
  readonly reactedAt?: number;
}

export interface Receipt {
  readonly requestId: string;
  /** Only for a move. */
  readonly result?: AnyGame["result"];
}

/** A player's latest accepted requests, oldest first: each id, with the result of a move. */
export interface Receipts {
  readonly id: string;
  readonly requestIds: readonly string[];
  readonly results: readonly (AnyGame["result"] | null)[];
  /** The newest receipts, which have not been added to the two lists yet. A snapshot adds them first, so this is never stored. */
  readonly unfiled?: readonly Receipt[];
}

export interface Round {
  readonly number: number;
  /** Random: it names the replay, and makes each result's id unique. */
  readonly replayId: string;
  readonly proofId: string;
  readonly startsAt: number;
  readonly practice: boolean;
  /** Whether names may leave the room. Like ranking, it is fixed from the first move. */
  readonly listed: boolean;
  readonly intro?: Message;
  /** When the winner stays on: the two who play, and then those who wait. */
  readonly line?: readonly string[];
  readonly play: AnyGame["round"];
}

export interface Match {
  /** Counts the room's matches from 1, and is 0 before the first. */
  readonly number: number;
  readonly round: number;
  readonly over: boolean;
  /** How long it was meant to be. It is set once the match is over, so that later settings leave it alone. */
  readonly rounds?: number;
  readonly nextAt?: number;
  readonly againIds?: readonly string[];
  /** In a Party match, the kind of each round so far. */
  readonly kinds?: readonly string[];
  /** From the match's results, best first. */
  readonly standings: readonly MatchTotal[];
}

export interface Setup {
  readonly game: GameName;
  readonly settings: AnyGame["settings"];
  readonly options: RoomOptions;
}

export type RoomGroup = NonNullable<SharedRoom["group"]>;

export interface Lesson extends LessonName {
  readonly rounds: readonly PlannedRound[];
}

/** A host has kept the room as a group, which those who were here may join. */
export interface Invite {
  readonly code: string;
  readonly name: string;
  /** They may stay without joining, until they leave. */
  readonly guestIds: readonly string[];
}

/** Immutable, and plain JSON, so that a snapshot is just its text. */
export interface RoomState extends Setup {
  readonly code: string;
  readonly version: number;
  /** Recognises a repeat of the request that made the room. */
  readonly createKey: string | null;
  readonly public: boolean;
  /** Set for a room that holds one player's try at a challenge. */
  readonly challenge: Challenge | null;
  readonly group: RoomGroup | null;
  readonly invite: Invite | null;
  /** It sets each round of a match, until the host chooses other rules. */
  readonly lesson: Lesson | null;
  readonly activeAt: number;
  readonly expired: boolean;
  readonly phase: "lobby" | "countdown" | "playing" | "results";
  readonly hostId: string;
  /** This member gets the host's role back on returning. */
  readonly ownerId: string;
  /** Whoever made this a classroom, or nobody. They can take the host's role back even after giving it away. */
  readonly teacherId: string;
  readonly members: readonly Member[];
  /** Who may look on without a seat, oldest first. */
  readonly screenIds: readonly string[];
  readonly receipts: readonly Receipts[];
  readonly roundsDealt: number;
  readonly round: Round | null;
  readonly match: Match;
  readonly memory: AnyGame["memory"] | null;
  /** Who has met whom, in a game that is played in pairs. */
  readonly pasts: Pasts;
  readonly reactions: readonly (Reaction & { at: number })[];
  readonly unrecorded: readonly Unrecorded[];
  /** By player, what recording the latest round did to their record. */
  readonly remarks: readonly Remark[];
  readonly results: readonly Result[];
  /** One player's part of a round, which the host has put on the big screen until the next. */
  readonly projected: AnyGame["replay"] | null;
}

/** The next state, while one event is being applied to it. */
export type Successor = { -readonly [Key in keyof RoomState]: RoomState[Key] };

/** It copies field by field because V8 gives each spread of a spread a new shape, which slows all code that reads it. */
export function successorOf(room: RoomState, activeAt: number): Successor {
  return {
    code: room.code,
    version: room.version + 1,
    game: room.game,
    settings: room.settings,
    options: room.options,
    createKey: room.createKey,
    public: room.public,
    challenge: room.challenge,
    group: room.group,
    invite: room.invite,
    lesson: room.lesson,
    activeAt,
    expired: room.expired,
    phase: room.phase,
    hostId: room.hostId,
    ownerId: room.ownerId,
    teacherId: room.teacherId,
    members: room.members,
    screenIds: room.screenIds,
    receipts: room.receipts,
    roundsDealt: room.roundsDealt,
    round: room.round,
    match: room.match,
    memory: room.memory,
    pasts: room.pasts,
    reactions: room.reactions,
    unrecorded: room.unrecorded,
    remarks: room.remarks,
    results: room.results,
    projected: room.projected,
  } satisfies Record<keyof RoomState, unknown>;
}

export function withPlay(round: Round, play: Round["play"]): Round {
  const { number, replayId, proofId, startsAt, practice, listed, intro, line } = round;
  return { number, replayId, proofId, startsAt, practice, listed, intro, line, play } satisfies Record<
    keyof Round,
    unknown
  >;
}

export type Seated = Member & { role: Role };

/** Someone whom the room is shown to. */
export type Viewer = Seated | { readonly id: string; readonly role: "screen" };

/** The round, if it is counting down or being played. */
export function runningRound(room: RoomState): Round | null {
  return room.phase === "countdown" || room.phase === "playing" ? room.round : null;
}

/** The plan that the latest round was dealt under. The host may have switched a Party match on or off since. */
export function playedPlanOf(room: RoomState): Plan {
  return planOf({ ...room, options: { ...room.options, party: room.match.kinds !== undefined } });
}

export function resultsOfMatch({ results, match }: RoomState): Result[] {
  return results.filter((result) => result.match?.number === match.number);
}

export function lessonName({ lesson }: RoomState): LessonName | undefined {
  return lesson ? { id: lesson.id, title: lesson.title } : undefined;
}
