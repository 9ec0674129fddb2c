import {
  LIMITS,
  PROTOCOL_VERSION,
  type AnyBoardPage,
  type BoardName,
  type BoardQuery,
  type History,
} from "@numberhall/protocol";
import { GAME_NAMES, LEVELS, RANKED_DIFFICULTIES } from "@numberhall/rules";
import { z } from "zod";
import type { Config } from "../config.ts";

const QUERY_NOTES: Record<keyof BoardQuery | "format", string> = {
  board: "Best wins, recent form, Sum-15 ratings, or records against the computer",
  sort: "For `best`",
  order: "For `best`. Ascending is fewest attempts, or easiest, first",
  difficulty: "For `best`, all unless set; for `form`, medium unless set",
  level: "For `computer`; perfect unless set",
  period: "For `best`. Days and weeks are in UTC",
  around: "Centres the page on this player, in place of `offset`",
  limit: "Rows in the page",
  offset: "Rows to skip",
  format: "Answers with a download: every row, or one page if `limit` or `around` is given",
};

function components(): Record<string, z.ZodType> {
  const [count, text, difficulty] = [z.int().min(0), z.string(), z.enum(RANKED_DIFFICULTIES)];
  const time = count.describe("Milliseconds since 1970");
  const who = { playerId: text, name: text };
  const win = { difficulty, attempts: count, timeMs: count };
  const tally = { won: count, drew: count, lost: count };
  const rating = { rating: z.number(), games: count };
  const byDifficulty = z.partialRecord(difficulty, z.array(count));
  const ranked = z.object({ rank: count, ...who });
  const rows = {
    best: ranked.extend(win),
    form: ranked.extend({ difficulty, meanAttempts: z.number() }),
    rating: ranked.extend(rating),
    computer: ranked.extend({ level: z.enum(LEVELS), ...tally }),
  } satisfies Record<BoardName, z.ZodType>;
  const page = z.object({
    total: count,
    offset: count,
    resetsInMs: count.optional().describe("Until the day or the week ends"),
    latest: z.array(z.object({ ...who, ...win, at: time })).describe("Ranked wins, newest first"),
  });
  return {
    BoardPage: z.union([
      page.extend({ board: z.literal("best"), rows: z.array(rows.best) }),
      page.extend({ board: z.literal("form"), rows: z.array(rows.form) }),
      page.extend({ board: z.literal("rating"), rows: z.array(rows.rating) }),
      page.extend({ board: z.literal("computer"), rows: z.array(rows.computer) }),
    ]) satisfies z.ZodType<AnyBoardPage>,
    BoardDownload: z.object({ rows: z.array(z.union(Object.values(rows))) }),
    History: z.object({
      ...who,
      rounds: count,
      wins: count,
      streak: count,
      bestStreak: count,
      spread: byDifficulty.describe("How many wins took 1, 2, 3… attempts"),
      form: byDifficulty.describe("The attempts counted for the last rounds"),
      rating: z.object(rating).nullable(),
      versus: z.partialRecord(z.enum(LEVELS), z.object(tally)),
      recent: z.array(z.never()).describe("Always empty here: only the player sees their rounds"),
    }) satisfies z.ZodType<History>,
    Replay: z.object({
      id: text,
      at: time,
      round: z.looseObject({ game: z.enum(GAME_NAMES) }).describe("Every move, in the game's own shape"),
      players: z.record(text, z.object({ name: text, bot: z.boolean() })).describe("By alias"),
    }),
    Addresses: z.object({
      publicUrl: text.nullable(),
      detected: z.array(text).describe("Empty unless the caller is on the server's own machine"),
    }),
    Healthy: z.object({ ok: z.literal(true) }),
    Refusal: z.object({ error: z.object({ code: text, message: text.describe("Fit to show to a player") }) }),
    Document: z.looseObject({ openapi: text }),
  };
}

function jsonSchema(schema: z.ZodType, io: "input" | "output"): z.core.JSONSchema.JSONSchema {
  const { $schema, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

function answer(description: string, ...names: string[]): { description: string; content: object } {
  const refs = names.map((name) => ({ $ref: `#/components/schemas/${name}` }));
  return { description, content: { "application/json": { schema: refs[1] ? { anyOf: refs } : refs[0] } } };
}

function get(operationId: string, summary: string, responses: object, parameters: object[] = []): object {
  return { get: { operationId, summary, parameters, responses } };
}

function describe(boardRequest: z.ZodType, publicUrl: string | undefined): object {
  const query = Object.entries(jsonSchema(boardRequest, "input").properties ?? {}).map(([name, schema]) => ({
    name,
    in: "query",
    description: QUERY_NOTES[name as keyof typeof QUERY_NOTES],
    schema,
  }));
  const id = [{ name: "id", in: "path", required: true, schema: { type: "string" } }];
  const down = { 503: answer("The store cannot be reached", "Refusal") };
  const byId = { 400: answer("The id is not valid percent-encoding", "Refusal"), ...down };
  const rows = answer("A page of the board, or a download", "BoardPage", "BoardDownload");
  const replayDays = LIMITS.replayMs / 86_400_000;
  return {
    openapi: "3.1.0",
    info: {
      title: "Numberhall",
      version: String(PROTOCOL_VERSION),
      description: "Boards, players and replays. Rooms are played over Socket.IO.",
    },
    servers: [{ url: publicUrl ?? "/" }],
    paths: {
      "/api/leaderboard": get(
        "readBoard",
        "A board",
        {
          200: { ...rows, content: { ...rows.content, "text/csv": { schema: { type: "string" } } } },
          400: answer("A bad option; the message lists the valid ones", "Refusal"),
          ...down,
        },
        query,
      ),
      "/api/players/{id}": get(
        "readPlayer",
        "A player's totals",
        { 200: answer("The player", "History"), 404: answer("Not on the boards", "Refusal"), ...byId },
        id,
      ),
      "/api/replays/{id}": get(
        "readReplay",
        "A finished round",
        {
          200: answer("The replay", "Replay"),
          404: answer(`Unknown, or over ${replayDays} days old`, "Refusal"),
          ...byId,
        },
        id,
      ),
      "/api/addresses": get("readAddresses", "Where other devices can reach this server", {
        200: answer("The addresses", "Addresses"),
      }),
      "/api/openapi.json": get("readOpenApi", "This document", { 200: answer("OpenAPI 3.1", "Document") }),
      "/healthz": get("checkHealth", "Whether the process runs", { 200: answer("It does", "Healthy") }),
      "/readyz": get("checkReadiness", "Whether it can also reach its store", {
        200: answer("It can", "Healthy"),
        ...down,
      }),
    },
    components: {
      schemas: Object.fromEntries(
        Object.entries(components()).map(([name, schema]) => [name, jsonSchema(schema, "output")]),
      ),
    },
  };
}

const documents = new WeakMap<Config, object>();

/** `boardRequest` is the very schema that checks the route's query. Made when first asked for. */
export function openApiDocument(boardRequest: z.ZodType, config: Config): object {
  const document = documents.get(config) ?? describe(boardRequest, config.publicUrl);
  documents.set(config, document);
  return document;
}
