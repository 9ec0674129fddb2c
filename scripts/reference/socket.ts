import { z } from "zod";
import type { Pushes } from "../../packages/protocol/src/index.ts";
import { REQUESTS, type RequestName } from "../../packages/protocol/src/schemas.ts";
import { code, markdownTable } from "./markdown.ts";

type Schema = z.core.JSONSchema.JSONSchema;

/** Its type makes a push that is missing here, or gone from the protocol, fail the type check. */
const PUSHES: { [Name in keyof Pushes]: [when: string, fields: Record<keyof Pushes[Name], 0>] } = {
  welcome: ["First, on every connection", { protocol: 0, playerId: 0, token: 0, release: 0 }],
  "room:update": [
    "What everyone in a room sees has changed",
    { code: 0, from: 0, version: 0, phase: 0, now: 0, patch: 0 },
  ],
  "room:you": ["What this player alone sees has changed", { code: 0, version: 0, patch: 0 }],
  "room:closed": ["The player left elsewhere or was removed, or the room is gone", { code: 0, error: 0 }],
  "board:update": [
    "The watched page of a board has changed",
    { board: 0, rows: 0, total: 0, offset: 0, resetsInMs: 0, latest: 0 },
  ],
  "group:update": ["The watched group has changed", { group: 0 }],
  "group:closed": ["The player is no longer in a group that they watch", { id: 0, error: 0 }],
  "player:changed": ["The player was renamed or erased, or their card or groups have changed", {}],
  "day:changed": ["A day has turned, or the time zone has changed", { day: 0 }],
  "server:status": ["The server has lost its store, or has it back", { ready: 0 }],
};

function typeOf(schema: Schema): string {
  const { anyOf, type, minimum, maximum, maxLength, pattern } = schema;
  if (anyOf) return anyOf.map(typeOf).join(" or ");
  if (schema.enum) return schema.enum.map((value) => code(JSON.stringify(value))).join(", ");
  if (type === "integer") return `integer, ${minimum} to ${maximum}`;
  if (pattern) return `string matching ${code(pattern)}`;
  return [type].flat().join(" or ") + (maxLength ? `, at most ${maxLength} characters` : "");
}

function fieldRows({ properties = {}, required = [] }: Schema, within = ""): string[][] {
  return Object.entries(properties as Record<string, Schema>).flatMap(([name, field]) => {
    const unless = field.default === undefined ? "optional" : code(JSON.stringify(field.default));
    return [
      [code(within + name), typeOf(field), required.includes(name) ? "required" : unless],
      ...fieldRows(field, `${within}${name}.`),
    ];
  });
}

function requestSection(name: RequestName): string {
  const rows = fieldRows(z.toJSONSchema(REQUESTS[name], { io: "input" }));
  return `### ${code(name)}\n\n${rows.length > 0 ? markdownTable(["Field", "Type", "Default"], rows) : "No fields."}`;
}

export function socketReference(): string {
  const pushes = Object.entries(PUSHES).map(([name, [when, fields]]) => [
    code(name),
    Object.keys(fields).map(code).join(", "),
    when,
  ]);
  return [
    "## Requests",
    ...(Object.keys(REQUESTS) as RequestName[]).map(requestSection),
    "## Pushes",
    markdownTable(["Push", "Fields", "When"], pushes),
  ].join("\n\n");
}
