// Reading what a room has stored, and telling damage from what a later release wrote.

import { gameNamed, NewerDataError } from "@numberhall/rules";
import { z } from "zod";
import type { RoomEvent } from "./events.ts";
import type { FullResult } from "./results.ts";
import {
  memberSchema,
  roomSchema,
  rotaSchema,
  roundSchema,
  setupSchema,
  unchecked,
  type RoomState,
  type Setup,
} from "./state.ts";

const UNKNOWN_SETTING = ["error.setting.unknown", "error.field.oneOf"];

const configure = setupSchema.extend({ type: z.literal("configure") });
const deal = z.strictObject({
  type: z.literal("deal"),
  round: roundSchema,
  firstOfMatch: z.boolean(),
  kind: z.string().optional(),
  rota: rotaSchema.optional(),
  mayGoOn: z.boolean().optional(),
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
  return withKnownSettings(read(roomSchema, stored));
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
  players: z.array(z.looseObject({ playerId: z.string(), kind: memberSchema.shape.kind })),
  replay: unchecked<FullResult["replay"]>(),
}) satisfies z.ZodType<FullResult>;
