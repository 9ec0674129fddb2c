import { LIMITS, PROTOCOL_VERSION } from "@numberhall/protocol";
import { ANSWERS, exportQuery } from "@numberhall/protocol/schemas";
import { z } from "zod";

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

/** A file that only some players may have. */
function privateFile(operationId: string, summary: string, responses: object, parameters: object[]): object {
  const refusals = {
    401: answer("The caller is a member without the right", "Refusal"),
    429: answer("The address is running too many downloads", "Refusal"),
    503: answer("The store cannot be reached", "Refusal"),
  };
  const security = [{ playerToken: [] }];
  return { get: { operationId, summary, security, parameters, responses: { ...responses, ...refusals } } };
}

function orCsv({ description, content }: ReturnType<typeof answer>): object {
  return { description, content: { ...content, "text/csv": { schema: { type: "string" } } } };
}

/** `boardRequest` is the very schema that checks the route's query. */
export function openApiDocument(boardRequest: z.ZodType, publicUrl: string | undefined): object {
  const options = (jsonSchema(boardRequest, "input").properties ?? {}) as Record<
    string,
    { description?: string }
  >;
  // A group's boards are for its members, and only a socket says who is asking.
  const { group, ...open } = options;
  const query = Object.entries(open).map(([name, { description, ...schema }]) => ({
    name,
    in: "query",
    description,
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
      description: "Boards, players, replays, exercises and files. Rooms are played over Socket.IO.",
    },
    servers: [{ url: publicUrl ?? "/" }],
    paths: {
      "/api/leaderboard": get(
        "readBoard",
        "A board",
        {
          200: orCsv(rows),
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
      "/api/rooms/{code}/export": privateFile(
        "exportRoom",
        "A room's results, for its host",
        {
          200: orCsv(answer("A row for each player in each round", "RoomExport")),
          400: answer("A bad code or format", "Refusal"),
          404: answer("There is no such room, or the caller is not in it", "Refusal"),
        },
        [
          { ...id[0], name: "code" },
          { name: "format", in: "query", schema: jsonSchema(exportQuery.shape.format, "input") },
        ],
      ),
      "/api/groups/{id}/progress": privateFile(
        "exportProgress",
        "A class's progress and every listed round, for its teachers",
        {
          200: answer("What the spreadsheet is made of", "ProgressFile"),
          400: answer("The group is not a class", "Refusal"),
          403: answer("There is no such group, or the caller is not in it", "Refusal"),
        },
        id,
      ),
      "/api/exercises": get("readExercises", "The exercises, and the lessons that every class has", {
        200: answer("Each of them once, by topic and level", "Exercises"),
      }),
      "/api/addresses": get("readAddresses", "Where other devices can reach this server", {
        200: answer("The addresses", "Addresses"),
      }),
      "/api/device/players": {
        ...get("readDevicePlayers", "The players in this browser's cookie", {
          200: answer("The players", "DevicePlayers"),
        }),
        put: {
          operationId: "saveDevicePlayers",
          summary: "Keeps a browser's players in a cookie",
          requestBody: answer("The players", "DevicePlayers"),
          responses: {
            200: answer("Those of them who are not erased, under their latest names", "DevicePlayers"),
            400: answer("The body is not a list of players", "Refusal"),
            ...down,
          },
        },
      },
      "/api/openapi.json": get("readOpenApi", "This document", { 200: answer("OpenAPI 3.1", "Document") }),
      "/healthz": get("checkHealth", "Whether the process runs", { 200: answer("It does", "Healthy") }),
      "/readyz": get("checkReadiness", "Whether it can also reach its store", {
        200: answer("It can", "Healthy"),
        ...down,
      }),
    },
    components: {
      securitySchemes: {
        playerToken: { type: "http", scheme: "bearer", description: "The token of `welcome`" },
      },
      schemas: Object.fromEntries(
        Object.entries(ANSWERS).map(([name, schema]) => [name, jsonSchema(schema, "output")]),
      ),
    },
  };
}
