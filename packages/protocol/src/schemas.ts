// A separate entry point, so that the page takes the types without loading zod.

import {
  GAME_NAMES,
  LEVELS,
  ORDERS,
  PERIODS,
  RANKED_DIFFICULTIES,
  SORTS,
  accept,
  listed,
  refuse,
  type Decision,
} from "@numberhall/rules";
import { z } from "zod";
import { BOARDS } from "./boards.ts";
import { LIMITS } from "./limits.ts";
import { EMOJI } from "./room.ts";

function oneOf<const T extends string>(values: readonly T[]): z.ZodEnum<{ [Value in T]: Value }> {
  return z.enum(values, `must be ${listed(values, "or")}`);
}

function whole(min: number, max: number): z.ZodInt {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int(error).min(min, error).max(max, error);
}

const text = z.string("must be text");
const flag = z.boolean("must be true or false");
const playerId = text.regex(/^[\w-]{1,32}$/, "must be a player's id");
const game = oneOf(GAME_NAMES);
const role = oneOf(["player", "spectator"]);
const settings = z.record(z.string(), z.unknown(), "must be an object");
const options = z
  .strictObject(
    {
      locked: flag,
      lateJoin: flag,
      listed: flag,
      names: oneOf(["typed", "generated"]),
      reactions: flag,
      rounds: whole(1, LIMITS.matchRounds),
      mixed: flag,
      advance: oneOf(["auto", "host"]),
      pairing: oneOf(["one", "all"]),
      practice: flag,
    },
    {
      error: (issue) =>
        issue.code === "invalid_type" ? "must be an object" : "has a key that is not an option",
    },
  )
  .partial();

const repeatable = { requestId: text.max(64, "can have at most 64 characters").optional() };
const inRoom = { code: text, ...repeatable };
const inRound = { ...inRoom, round: whole(0, 1_000_000_000) };
const arrival = { name: text, as: role.optional(), bot: flag.optional() };

export const boardQuery = z.object({
  board: oneOf(BOARDS).default("best"),
  sort: oneOf(SORTS).default("attempts"),
  order: oneOf(ORDERS).default("asc"),
  difficulty: oneOf(RANKED_DIFFICULTIES).optional(),
  level: oneOf(LEVELS).optional(),
  period: oneOf(PERIODS).default("all"),
  around: playerId.optional(),
  limit: whole(1, LIMITS.boardRows).default(50),
  offset: whole(0, 1_000_000_000).default(0),
});

export const downloadFormat = oneOf(["json", "csv"]);

export const REQUESTS = {
  "room:create": z.object({
    ...arrival,
    game,
    settings: settings.optional(),
    options: options.optional(),
    ...repeatable,
  }),
  "room:find": z.object({ game }),
  "room:peek": z.object({ code: text }),
  "room:join": z.object({ ...inRoom, ...arrival, ifWaiting: flag.optional() }),
  "room:sync": z.object({ code: text, follow: playerId.optional() }),
  "room:unwatch": z.object({ code: text }),
  "room:leave": z.object(inRoom),
  "room:configure": z.object({
    ...inRoom,
    game: game.optional(),
    settings: settings.optional(),
    options: options.optional(),
  }),
  "room:lobby": z.object(inRoom),
  "room:add-bot": z.object({ ...inRoom, level: oneOf(LEVELS).default("perfect") }),
  "room:remove": z.object({ ...inRoom, playerId }),
  "room:rename": z.object({ ...inRoom, playerId, name: text }),
  "room:host": z.object({ ...inRoom, playerId }),
  "room:react": z.object({ ...inRoom, emoji: oneOf(EMOJI) }),
  "room:export": z.object({ code: text, format: downloadFormat }),
  "round:start": z.object(inRoom),
  "round:move": z.object({
    ...inRound,
    value: z.union([z.number(), z.string()], "must be a number or text"),
  }),
  "round:resign": z.object(inRound),
  "round:end": z.object(inRound),
  "round:unclock": z.object(inRound),
  "round:advise": z.object(inRound),
  "board:watch": boardQuery,
  "board:unwatch": z.object({}),
  "player:history": z.object({}),
  "player:rename": z.object({ name: text, ...repeatable }),
  "player:erase": z.object(repeatable),
  "replay:get": z.object({ id: text }),
};

export type RequestName = keyof typeof REQUESTS;
/** What a client sends. */
export type Payload<Name extends RequestName> = z.input<(typeof REQUESTS)[Name]>;
/** The same once it is checked, with defaults filled in. */
export type Parsed<Name extends RequestName> = z.output<(typeof REQUESTS)[Name]>;
export type BoardQuery = z.output<typeof boardQuery>;

/** Checks input against a schema, and words the first fault for a person. */
export function check<T>(schema: z.ZodType<T>, input: unknown): Decision<T> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return accept(parsed.data);
  const [issue] = parsed.error.issues;
  const message = issue?.path.length
    ? `${issue.path.join(".")} ${issue.message}.`
    : "The request must be an object.";
  return refuse("invalid_request", message);
}
