import type { Reaction, Role, RoomOptions } from "@numberhall/protocol";
import {
  findById,
  type AnyGame,
  type Entrant,
  type Finish,
  type GameName,
  type Kind,
} from "@numberhall/rules";

export interface Member extends Entrant {
  readonly name: string;
  readonly tag?: number;
  /** When they chose this name; 0 if they did not, so that it cannot replace their own on the boards. */
  readonly namedAt: number;
  /** Such a name survives leaving and coming back, and only the host can change it. */
  readonly namedByHost?: boolean;
  /** Those who are gone are remembered, so that removals and receipts outlast them. */
  readonly role: Role | "left" | "removed";
  /** The number of the room's latest round when they took this role. */
  readonly seatedAfter: number;
  /** The servers that hold a connection of theirs. */
  readonly servers: readonly string[];
  readonly awaySince: number | null;
  /** From this match's finished rounds. */
  readonly points: number;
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
  /** The few after those. They are filed with the rest before a snapshot, so this key is never stored. */
  readonly unfiled?: readonly Receipt[];
}

export interface Round {
  readonly number: number;
  /** Random: it names the replay, and makes each result's id unique. */
  readonly replayId: string;
  readonly startsAt: number;
  readonly practice: boolean;
  /** Whether names may leave the room. Like ranking, it is fixed at the deal. */
  readonly listed: boolean;
  readonly intro?: string;
  readonly play: AnyGame["round"];
}

export interface UnrecordedScore {
  readonly id: string;
  readonly at: number;
  readonly replayId: string;
  readonly score: AnyGame["score"];
  readonly named: { name: string; at: number } | null;
}

export interface UnrecordedReplay {
  readonly id: string;
  readonly at: number;
  readonly replay: AnyGame["replay"];
  readonly kinds: Readonly<Record<string, Kind>>;
  readonly listed: boolean;
}

/** What the room keeps until the boards have it. */
export type Unrecorded = UnrecordedScore | UnrecordedReplay;

export interface PastRound {
  readonly number: number;
  readonly game: GameName;
  readonly at: number;
  readonly finishes: readonly (Finish & { points: number })[];
}

export interface Setup {
  readonly game: GameName;
  readonly settings: AnyGame["settings"];
  readonly options: RoomOptions;
}

/** Immutable, and plain JSON, so that a snapshot is just its text. */
export interface RoomState extends Setup {
  readonly code: string;
  readonly version: number;
  /** Recognises a repeat of the request that made the room. */
  readonly createKey: string | null;
  readonly public: boolean;
  readonly activeAt: number;
  readonly expired: boolean;
  readonly phase: "lobby" | "countdown" | "playing" | "results";
  readonly hostId: string;
  /** Gets the host's role back on returning. */
  readonly ownerId: string;
  readonly members: readonly Member[];
  readonly receipts: readonly Receipts[];
  readonly roundsDealt: number;
  readonly round: Round | null;
  readonly match: { readonly round: number; readonly over: boolean; readonly nextAt?: number };
  readonly memory: AnyGame["memory"] | null;
  readonly reactions: readonly (Reaction & { at: number })[];
  readonly unrecorded: readonly Unrecorded[];
  readonly pastRounds: readonly PastRound[];
}

/** The next state, while one event is being applied to it. */
export type Successor = { -readonly [Key in keyof RoomState]: RoomState[Key] };

/** Field by field, because V8 gives each spread of a spread a new shape, which slows all code that reads it. */
export function successorOf(room: RoomState, activeAt: number): Successor {
  return {
    code: room.code,
    version: room.version + 1,
    game: room.game,
    settings: room.settings,
    options: room.options,
    createKey: room.createKey,
    public: room.public,
    activeAt,
    expired: room.expired,
    phase: room.phase,
    hostId: room.hostId,
    ownerId: room.ownerId,
    members: room.members,
    receipts: room.receipts,
    roundsDealt: room.roundsDealt,
    round: room.round,
    match: room.match,
    memory: room.memory,
    reactions: room.reactions,
    unrecorded: room.unrecorded,
    pastRounds: room.pastRounds,
  } satisfies Record<keyof RoomState, unknown>;
}

export function withPlay(round: Round, play: Round["play"]): Round {
  const { number, replayId, startsAt, practice, listed, intro } = round;
  return { number, replayId, startsAt, practice, listed, intro, play } satisfies Record<keyof Round, unknown>;
}

export type Seated = Member & { role: Role };

export function isSeated(member: Member | undefined): member is Seated {
  return member?.role === "player" || member?.role === "spectator";
}

export function seatedMember(room: RoomState, id: string): Seated | undefined {
  const member = findById(room.members, id);
  return isSeated(member) ? member : undefined;
}

/** The round, if it is counting down or being played. */
export function runningRound(room: RoomState): Round | null {
  return room.phase === "countdown" || room.phase === "playing" ? room.round : null;
}
