// The shapes of what the HTTP API answers with. The type check keeps them in step with the types.

import { GAME_NAMES, NAME_BYTES, TOPIC_LEVELS, TOPICS, type BoardRows } from "@numberhall/rules";
import { z } from "zod";
import type { History } from "./boards.ts";
import { count } from "./fields.ts";
import { BOARD_ROWS, GAME_HISTORIES, LATEST_WIN } from "./games/registry.ts";
import { LIMITS, TOKEN_PATTERN } from "./limits.ts";

const text = z.string();
const time = count.describe("Milliseconds since 1970");
const player = { playerId: text, name: text };
const level = z.int().min(1).max(TOPIC_LEVELS);
const params = z.record(text, z.unknown());

type RowFields = {
  [Name in keyof BoardRows]: { [Field in keyof BoardRows[Name]]: z.ZodType<BoardRows[Name][Field]> };
};

const daily = {
  score: count,
  timeMs: count.describe("Spent in the rounds that were solved. It breaks no tie"),
};
const boards = Object.entries({ ...BOARD_ROWS, daily } satisfies RowFields).map(([name, fields]) => ({
  name,
  row: z.object({ rank: count, ...player, ...fields }),
}));

const page = z.object({
  total: count,
  offset: count,
  resetsInMs: count.optional().describe("Until the day or the week ends"),
  latest: z.array(z.object({ ...player, ...LATEST_WIN, at: time })).describe("Ranked wins, newest first"),
});

export const ANSWERS = {
  BoardPage: z.union(
    boards.map(({ name, row }) => page.extend({ board: z.literal(name), rows: z.array(row) })),
  ),
  BoardDownload: z.object({ rows: z.array(z.union(boards.map(({ row }) => row))) }),
  History: z.object({
    ...player,
    rounds: count,
    wins: count,
    streak: count,
    bestStreak: count,
    ...GAME_HISTORIES,
    dailyStreak: count.optional().describe("Days running with a whole Daily played"),
    recent: z.array(z.never()).describe("Always empty here: only the player sees their rounds"),
  }) satisfies z.ZodType<History>,
  Replay: z.object({
    id: text,
    at: time,
    round: z.looseObject({ game: z.enum(GAME_NAMES) }).describe("Every move, in the game's own shape"),
    players: z
      .record(
        text,
        z.object({
          name: text,
          bot: z.boolean(),
          nameMessage: z.object({ key: text, params: params.optional() }).optional(),
        }),
      )
      .describe("By alias"),
  }),
  RoomExport: z.object({
    rows: z
      .array(z.looseObject({ round: count, ...player, name: text.nullable() }))
      .describe("The CSV's columns"),
  }),
  ProgressFile: z.object({
    progress: z
      .object({
        week: count,
        homework: z.array(z.looseObject({ id: text, title: text, closesAt: time })),
        pupils: z.array(z.looseObject(player)),
      })
      .describe("As `group:progress` gives it"),
    rounds: z
      .array(z.looseObject({ playerId: text, replayId: text, at: time, game: z.enum(GAME_NAMES) }))
      .describe("As `group:rounds` gives them, but each pupil's are oldest first"),
  }),
  Exercises: z.object({
    exercises: z.array(
      z.object({
        id: text.describe("What a lesson's or a challenge's `rounds` can name"),
        game: z.enum(GAME_NAMES),
        topic: z.enum(TOPICS),
        level: level.describe("For `TOPIC/auto`, the level of a pupil who has none yet"),
        alone: z.boolean().describe("Whether a challenge can have it"),
      }),
    ),
    lessons: z.array(
      z.object({ id: text, topic: z.enum(TOPICS), level, minutes: count, rounds: z.array(text) }),
    ),
  }),
  Addresses: z.object({
    publicUrl: text.nullable(),
    detected: z.array(text).describe("Empty unless the caller is on the server's own machine"),
  }),
  DevicePlayers: z.object({
    players: z
      .array(z.object({ token: text.regex(TOKEN_PATTERN), name: text.max(NAME_BYTES) }))
      .max(LIMITS.devicePlayers)
      .describe("The one who is playing comes first"),
  }),
  Healthy: z.object({ ok: z.literal(true) }),
  Refusal: z.object({
    error: z.object({
      code: text,
      message: text.describe("In English, and fit to show to a player"),
      reason: text.describe("A stable key for this exact message"),
      params: params.describe("The values that the message holds"),
    }),
  }),
  Document: z.looseObject({ openapi: text }),
};
