// The schema through which a stored room is read. A field that is added with a default here needs no migration.

import type { Message } from "@numberhall/messages";
import { DEFAULT_OPTIONS } from "@numberhall/protocol";
import { roomOptions } from "@numberhall/protocol/schemas";
import { GAME_NAMES, gameNamed, LEVELS, NewerDataError } from "@numberhall/rules";
import { z } from "zod";
import type { RoomEvent } from "./events.ts";
import type { FullResult } from "./results.ts";
import type { Member, RoomState, Round, Setup } from "./state.ts";

const UNKNOWN_SETTING = ["error.setting.unknown", "error.field.oneOf"];

/** For parts that a game owns, and for lists that are too long to check item by item on every load. */
function unchecked<T>(): z.ZodType<T> {
  return z.custom<T>((value) => typeof value === "object" && value !== null);
}

function uncheckedList<List extends readonly unknown[]>(): z.ZodType<List> {
  return z.custom<List>(Array.isArray).default([] as never);
}

const setup = {
  game: z.enum(GAME_NAMES),
  settings: unchecked<RoomState["settings"]>(),
  options: roomOptions.transform((options) => ({ ...DEFAULT_OPTIONS, ...options })),
};

const member = z.strictObject({
  id: z.string(),
  kind: z.enum(["person", "script", ...LEVELS]),
  name: z.string(),
  tag: z.number().optional(),
  namedAt: z.number().default(0),
  namedByHost: z.boolean().optional(),
  overruled: z.boolean().optional(),
  held: unchecked<Member["held"]>().optional(),
  joinedAs: z.string().optional(),
  joinedAt: z.number().default(0),
  erased: z.boolean().optional(),
  schoolRole: z.enum(["teacher", "pupil"]).optional(),
  role: z.enum(["player", "spectator", "left", "removed"]),
  seatedAfter: z.number().default(0),
  servers: z.array(z.string()).default([]),
  awaySince: z.number().nullable(),
  walkedOffAt: z.number().optional(),
  reactedAt: z.number().optional(),
} satisfies Record<keyof Member, unknown>);

const round = z.strictObject({
  number: z.number(),
  replayId: z.string(),
  proofId: z.string(),
  startsAt: z.number(),
  practice: z.boolean(),
  listed: z.boolean(),
  intro: unchecked<Message>().optional(),
  line: z.array(z.string()).optional(),
  play: unchecked<Round["play"]>(),
} satisfies Record<keyof Round, unknown>);

const room = z.strictObject({
  ...setup,
  code: z.string(),
  version: z.number(),
  createKey: z.string().nullable().default(null),
  public: z.boolean().default(false),
  challenge: unchecked<RoomState["challenge"]>().nullable().default(null),
  group: unchecked<RoomState["group"]>().nullable().default(null),
  invite: unchecked<RoomState["invite"]>().nullable().default(null),
  lesson: unchecked<RoomState["lesson"]>().nullable().default(null),
  activeAt: z.number(),
  expired: z.boolean().default(false),
  phase: z.enum(["lobby", "countdown", "playing", "results"]),
  hostId: z.string(),
  ownerId: z.string(),
  teacherId: z.string().default(""),
  members: z.array(member),
  screenIds: z.array(z.string()).default([]),
  receipts: uncheckedList<RoomState["receipts"]>(),
  roundsDealt: z.number().default(0),
  round: round.nullable(),
  match: z.strictObject({
    number: z.number().default(0),
    round: z.number(),
    over: z.boolean(),
    rounds: z.number().optional(),
    nextAt: z.number().optional(),
    againIds: z.array(z.string()).optional(),
    kinds: z.array(z.string()).optional(),
    standings: uncheckedList<RoomState["match"]["standings"]>(),
  }),
  memory: unchecked<RoomState["memory"]>().nullable().default(null),
  pasts: unchecked<RoomState["pasts"]>().default({}),
  reactions: uncheckedList<RoomState["reactions"]>(),
  unrecorded: uncheckedList<RoomState["unrecorded"]>(),
  remarks: uncheckedList<RoomState["remarks"]>(),
  results: uncheckedList<RoomState["results"]>(),
  projected: unchecked<RoomState["projected"]>().nullable().default(null),
} satisfies Record<keyof RoomState, unknown>);

const configure = z.strictObject({ type: z.literal("configure"), ...setup });
const deal = z.strictObject({
  type: z.literal("deal"),
  round,
  firstOfMatch: z.boolean(),
  kind: z.string().optional(),
});

/** A field or a choice that is well formed but unknown was written by a later release. Any other fault is damage. */
function read<T>(schema: z.ZodType<T>, stored: unknown): T {
  const { data, error } = schema.safeParse(stored, { reportInput: true });
  if (!error) return data;
  const isNewer = error.issues.every(
    ({ code, input }) =>
      code === "unrecognized_keys" || (code === "invalid_value" && typeof input === "string"),
  );
  throw isNewer ? new NewerDataError("A room holds something that this release does not know.") : error;
}

/** A game that is played without a setting that it was given would be another game. */
function withKnownSettings<T extends Setup>(stored: T): T {
  const parsed = gameNamed(stored.game).parseSettings(stored.settings);
  if (!parsed.ok && UNKNOWN_SETTING.includes(parsed.error.reason ?? ""))
    throw new NewerDataError("A room has a setting that this release does not know.");
  return stored;
}

export function readRoom(stored: unknown): RoomState {
  return withKnownSettings(read(room, stored));
}

/** Only these two events put whole objects into the state. Applying any other finds out whether it is known. */
export function readEvent(stored: RoomEvent): RoomEvent {
  if (typeof stored.type !== "string") throw new TypeError("An event has no type.");
  if (stored.type === "configure") return withKnownSettings(read(configure, stored));
  return stored.type === "deal" ? read(deal, stored) : stored;
}

/** A finished round as it is stored outside its room. It is loose because each game adds its own figures. */
export const fullResultSchema = z.looseObject({
  id: z.string(),
  at: z.number(),
  listed: z.boolean(),
  players: z.array(z.looseObject({ playerId: z.string(), kind: member.shape.kind })),
  replay: unchecked<FullResult["replay"]>(),
}) satisfies z.ZodType<FullResult>;
