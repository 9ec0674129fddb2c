// A room's state, and the schema through which a stored one is read. A field that is added with a default needs no migration.

import type { Message } from "@numberhall/messages";
import {
  DEFAULT_OPTIONS,
  type Backer,
  type LessonName,
  type LessonNotes,
  type Reaction,
  type Role,
  type RoomOptions,
  type SharedRoom,
} from "@numberhall/protocol";
import { roomOptions } from "@numberhall/protocol/schemas";
import {
  CHARACTERS,
  GAME_NAMES,
  gameNamed,
  inLanes,
  isInLanes,
  LEVELS,
  planOf,
  TEAM_IDS,
  type AnyGame,
  type AnyRound,
  type Calm,
  type Challenge,
  type Pasts,
  type Plan,
  type PlannedRound,
  type Practised,
  type RoundRules,
  type TeamMember,
  type TopicLevels,
} from "@numberhall/rules";
import { z } from "zod";
import type { MatchTotal, Named, Remark, Result, TeamTotal, Unrecorded } from "./results.ts";

/** For parts that a game owns, and for lists that are too long to check item by item on every load. */
export function unchecked<T>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === "object" && value !== null);
}

function listOf<Item>(): z.ZodType<readonly Item[]> {
  return z.custom<readonly Item[]>(Array.isArray).default([]);
}

function orNull<T>(): z.ZodType<T | null> {
  return unchecked<T>().nullable().default(null);
}

const flag = z.boolean().optional();
const time = z.number().optional();

export const memberSchema = z.strictObject({
  id: z.string(),
  kind: z.enum(["person", "script", ...LEVELS]),
  name: z.string(),
  tag: z.number().optional(),
  character: z.enum(CHARACTERS).optional(),
  /** When they chose this name; 0 if they did not, so that it cannot replace their own on the boards. */
  namedAt: z.number().default(0),
  /** Such a name survives leaving and coming back, and only the host can change it. */
  namedByHost: flag,
  /** The host has at some time replaced their name, so the screens show none of their earlier ones. */
  overruled: flag,
  /** What others see in place of their name while the round of this number runs. */
  held: unchecked<Named & { readonly round: number }>().optional(),
  /** Their first name here, by which the host knows them after any rename. */
  joinedAs: z.string().optional(),
  /** When they first came. An erasure from then on covers all that they did here. */
  joinedAt: z.number().default(0),
  erased: flag,
  /** A pupil is one in every room, and a teacher only in their own class's. */
  schoolRole: z.enum(["teacher", "pupil"]).optional(),
  /** Those who are gone are remembered, so that removals and receipts outlast them. */
  role: z.enum(["player", "spectator", "left", "removed"]),
  /** It is kept while they watch or are gone, and while teams are off, so that they can come back to it. */
  teamId: z.enum(TEAM_IDS).optional(),
  /** The number of the room's latest round when they took this role. */
  seatedAfter: z.number().default(0),
  /** The servers that hold a connection of theirs. */
  servers: listOf<string>(),
  awaySince: z.number().nullable(),
  /** When they last said that they were going to another page. */
  walkedOffAt: time,
  reactedAt: time,
});

export const roundSchema = z.strictObject({
  number: z.number(),
  /** Random: it names the replay, and makes each result's id unique. */
  replayId: z.string(),
  proofId: z.string(),
  startsAt: z.number(),
  practice: z.boolean(),
  /** Whether names may leave the room. Like ranking, it is fixed from the first move. */
  listed: z.boolean(),
  intro: unchecked<Message>().optional(),
  /** When the winner stays on: the two who play, and then those who wait. */
  line: unchecked<readonly string[]>().optional(),
  /** In a round that counts for teams, whom each plays for. Someone who came after it had begun is added only if teams then change. */
  lineUp: unchecked<readonly (TeamMember & { readonly isLate?: boolean })[]>().optional(),
  /** Set for as long as its kind is being introduced. */
  readyIds: z.array(z.string()).optional(),
  /** Set if one person plays it alone, at a level whose best their profile keeps. */
  level: z.string().optional(),
  /** Set if it is an exercise. */
  practised: unchecked<Practised>().optional(),
  backers: unchecked<readonly Backer[]>().optional(),
  /** How far the game's clock is behind the room's, because it stood still in each pause, and when the last one ended. */
  pausedMs: z.number().optional(),
  resumedAt: time,
  play: unchecked<AnyRound["round"]>(),
});

/** Who takes turns, in a match that is made of them. */
export const rotaSchema = z.strictObject({
  ids: z.array(z.string()),
  /** Whose turn each round was. */
  taken: z.array(z.string()),
  /** How many rounds had been played when the turns began, and how many players there were. */
  after: z.number(),
  players: z.number(),
});

const matchSchema = z.strictObject({
  /** Counts the room's matches from 1, and is 0 before the first. */
  number: z.number().default(0),
  round: z.number().default(0),
  over: z.boolean().default(false),
  /** How long it was meant to be. It is set once the match is over, so that later settings leave it alone. */
  rounds: z.number().optional(),
  nextAt: time,
  /** It goes on past its length for as long as players queue for the winner. */
  mayGoOn: flag,
  againIds: z.array(z.string()).optional(),
  rota: rotaSchema.optional(),
  /** In a group's challenge, the latest round in which its player has moved. */
  begun: z.number().optional(),
  /** In a Party match, the kind of each round so far. */
  kinds: z.array(z.string()).optional(),
  /** From the match's results, best first. */
  standings: listOf<MatchTotal>(),
  /** From the same results, for each team that has played. */
  teams: unchecked<readonly TeamTotal[]>().optional(),
});

export const setupSchema = z.strictObject({
  game: z.enum(GAME_NAMES),
  settings: unchecked<AnyGame["settings"]>(),
  options: roomOptions.transform((options): RoomOptions => ({ ...DEFAULT_OPTIONS, ...options })),
});

const membersSchema: z.ZodType<readonly Member[]> = z.array(memberSchema);

export const roomSchema = setupSchema.extend({
  code: z.string(),
  version: z.number(),
  /** Recognises a repeat of the request that made the room. */
  createKey: z.string().nullable().default(null),
  public: z.boolean().default(false),
  /** Set for a room that holds one player's try at a challenge. */
  challenge: orNull<Challenge>(),
  group: orNull<RoomGroup>(),
  invite: orNull<Invite>(),
  /** Null while nobody has calm mode. A class's room knows of all its pupils who have, whether they are here or not. */
  calm: orNull<Calm>(),
  /** When the class last switched it, so that older news cannot undo that. */
  calmAt: z.number().default(0),
  /** Those who came with a class's cover link, and when that runs out. */
  covers: listOf<{ readonly id: string; readonly until: number }>(),
  /** It sets each round of a match, until the host chooses other rules. */
  lesson: orNull<Lesson>(),
  activeAt: z.number(),
  expired: z.boolean().default(false),
  phase: z.enum(["lobby", "countdown", "playing", "results"]),
  hostId: z.string(),
  /** This member gets the host's role back on returning. */
  ownerId: z.string(),
  /** Whoever made this a classroom, or nobody. They can take the host's role back even after giving it away. */
  teacherId: z.string().default(""),
  members: membersSchema,
  /** Who may look on without a seat, oldest first. */
  screenIds: listOf<string>(),
  receipts: listOf<Receipts>(),
  roundsDealt: z.number().default(0),
  round: roundSchema.nullable(),
  match: matchSchema,
  /** What the games remember of earlier rounds, each under keys of its own. */
  memory: orNull<AnyGame["memory"]>(),
  /** The prompts that the room, or its group, has seen, the latest last. */
  seen: listOf<string>(),
  /** By player, the levels that its group has told it of. Only a lesson, or a challenge with `auto` rounds, has any. */
  levels: unchecked<Readonly<Record<string, TopicLevels>>>().default({}),
  /** Who wrote the setting that only its author is sent. */
  authorId: z.string().default(""),
  /** Who has met whom, in a game that is played in pairs. */
  pasts: unchecked<Pasts>().default({}),
  reactions: listOf<Reaction & { at: number }>(),
  unrecorded: listOf<Unrecorded>(),
  /** By player, what recording the latest round did to their record. */
  remarks: listOf<Remark>(),
  results: listOf<Result>(),
  /** One player's part of a round, which the host has put on the big screen until the next. */
  projected: orNull<AnyGame["replay"]>(),
  /** `endsAt` is set once someone has resumed. */
  pause: orNull<{ readonly byId: string; readonly at: number; readonly endsAt?: number }>(),
  /** When a round of each kind of a Party match last began. */
  kindsPlayedAt: z.record(z.string(), z.number()).default({}),
  /** Whether a host has said if they play, and one who said no and has a round to finish first. */
  hostAnswered: z.boolean().default(false),
  nextSpectatorId: z.string().default(""),
});

export type Member = Readonly<z.infer<typeof memberSchema>>;
export type SchoolRole = NonNullable<Member["schoolRole"]>;
export type Round = Readonly<z.infer<typeof roundSchema>>;
export type Rota = Readonly<z.infer<typeof rotaSchema>>;
export type Match = Readonly<z.infer<typeof matchSchema>>;
export type Setup = Readonly<z.infer<typeof setupSchema>>;
/** Immutable, and plain JSON, so that a snapshot is just its text. */
export type RoomState = Readonly<z.infer<typeof roomSchema>>;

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

export type RoomGroup = NonNullable<SharedRoom["group"]>;

export interface Lesson extends LessonName {
  readonly rounds: readonly PlannedRound[];
  /** It is stored because the log is replayed: a lesson that was begun in the games' own points has none, and keeps them. */
  readonly points?: "accuracy";
  /** A room that an earlier release opened has none, and goes straight to its standings. */
  readonly notes?: LessonNotes;
  /** How far the host has got with the answers of the round of this number. */
  readonly discussed?: { round: number; slide: number; question?: number; done?: boolean };
}

/** A host has kept the room as a group, which those who were here may join. */
export interface Invite {
  readonly code: string;
  readonly name: string;
  /** They may stay without joining, until they leave. */
  readonly guestIds: readonly string[];
}

export type Seated = Member & { role: Role };

/** Someone whom the room is shown to. */
export type Viewer = Seated | { readonly id: string; readonly role: "screen" };

/** The round, if it is counting down or being played. */
export function runningRound(room: RoomState): Round | null {
  return room.phase === "countdown" || room.phase === "playing" ? room.round : null;
}

/** The rules that the room's round is played by: its game's, or those of lanes of that game. */
export function rulesIn({ game, round }: Pick<RoomState, "game" | "round">): RoundRules {
  return round && isInLanes(round.play) ? inLanes(game) : gameNamed(game);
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
