import { openApiDocument } from "../../apps/server/src/http/openapi.ts";
import { GROUP_LIMITS, LESSON_LIMITS, LIMITS } from "../../packages/protocol/src/index.ts";
import { boardQuery, REQUESTS, type RequestName } from "../../packages/protocol/src/schemas.ts";
import { GAME_NAMES, gameNamed, type GameName, type Refusal } from "../../packages/rules/src/index.ts";
import { exportTable } from "./export.ts";
import { code, explained, markdownTable } from "./markdown.ts";
import { ABOUT_REQUESTS } from "./requests.ts";
import { schemaFields } from "./schemas.ts";
import { aboutActions, fieldsOf, typeAt } from "./types.ts";
import { TypeTables } from "./views.ts";

const ERRORS: Record<Refusal["error"]["code"], string> = {
  invalid_request: "The request is malformed or too large. The message names the fault",
  invalid_name: "The name is empty, too long or offensive",
  invalid_move: "The rules do not allow that move, and it has cost nothing",
  room_not_found: "There is no such room",
  not_found: "There is no such player, replay or challenge, or the caller may not know of it",
  room_full: "A room or a group has reached a limit",
  room_locked: "The room takes nobody new",
  removed: "The caller has been removed",
  not_member: "The caller is not in the room or the group. For a group, this does not say that it exists",
  not_host: "The caller lacks the right",
  not_your_turn: "That move is not the caller's to make",
  not_enough_players: "The game needs more players",
  wrong_phase: "The room is not ready for that, or is past it",
  stale_round: "The request was meant for an earlier round or stage",
  rate_limited: "The caller is past a [limit](#limits), which the message names",
  room_unreadable: "This room's stored data is damaged",
  unavailable: "The outcome is unknown, so [send the request again](bots.md#repeating-a-request)",
};

/** The game reference explains what these two fields hold. */
const ELSEWHERE: Partial<Record<string, string>> = {
  settings: "[The game's settings](game-reference.md)",
  options: "[The room's options](game-reference.md#room-options)",
};

function requestSection(name: RequestName, tables: TypeTables): string {
  const [who, what] = ABOUT_REQUESTS[name];
  const rows = schemaFields(REQUESTS[name]).map((field) => [
    code(field.name),
    field.values,
    field.unless,
    ELSEWHERE[field.name] ?? field.about,
  ]);
  return [
    `### ${code(name)}`,
    what,
    `- Sent by ${who}.\n- Answered with ${tables.line(typeAt("answers", name)) || "only `ok`"}.`,
    rows.length > 0 ? markdownTable(["Field", "Type", "Default", "Meaning"], rows) : "",
  ].join("\n\n");
}

function gameSection(game: GameName, tables: TypeTables): string {
  const [shared, own] = [fieldsOf(typeAt("games", game, "shared")), fieldsOf(typeAt("games", game, "own"))];
  const result = fieldsOf(typeAt("games", game)).find(({ name }) => name === "result");
  const about = aboutActions(game);
  const actions = Object.keys(gameNamed(game).actions ?? {}).map((name) => [
    code(name),
    explained(`${game}'s action ${name}`, about.get(name)),
  ]);
  return [
    `## Game ${code(game)}`,
    `A move's \`result\` is ${tables.text(typeAt("games", game, "result"))}. ${result?.about}`,
    actions.length > 0 ? markdownTable(["`action`", "Meaning"], actions) : "",
    "Everyone's `round` adds these fields to [Round](#round):",
    tables.table(shared),
    "These are the viewer's own:",
    tables.table(own),
  ].join("\n\n");
}

function limitsTable(name: string, limits: Record<string, number>): string {
  const rows = fieldsOf(typeAt("constants", name)).map((field) => [
    code(field.name),
    limits[field.name]?.toLocaleString("en") ?? "",
    explained(`${name}.${field.name}`, field.about),
  ]);
  return markdownTable([code(name), "Value", "Meaning"], rows);
}

function routesTable(): string {
  const { paths } = openApiDocument(boardQuery, undefined) as {
    paths: Record<string, Record<string, { summary: string; security?: object }>>;
  };
  const rows = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, { summary, security }]) => [
      code(`${method.toUpperCase()} ${path}`),
      summary,
      security ? "yes" : "no",
    ]),
  );
  return markdownTable(["Route", "Is for", "Needs a token"], rows);
}

export function socketReference(): string {
  const tables = new TypeTables();
  const requests = (Object.keys(ABOUT_REQUESTS) as RequestName[]).map((name) => requestSection(name, tables));
  const pushes = fieldsOf(typeAt("pushes")).map(({ name, type, about }) => [
    code(name),
    tables.line(type),
    explained(name, about),
  ]);
  const games = GAME_NAMES.map((game) => ({ game, text: gameSection(game, tables) }));
  const sections = tables.sections();
  const typesOf = (game?: string): string[] =>
    sections.filter((each) => each.game === game).map(({ text }) => text);
  return [
    "## Requests",
    ...requests,
    "## Pushes",
    markdownTable(["Push", "Fields", "Meaning"], pushes),
    "## Error codes",
    markdownTable(
      ["Code", "Meaning"],
      Object.entries(ERRORS).map(([name, about]) => [code(name), about]),
    ),
    "## Rights",
    explained("RIGHTS", fieldsOf(typeAt("constants")).find(({ name }) => name === "RIGHTS")?.about),
    "A room's view lists the caller's in `you.may`, and a group's view does so with [its own](#groupright).",
    "## Views",
    ...typesOf(undefined),
    ...games.flatMap(({ game, text }) => [text, ...typesOf(game)]),
    "## The export",
    exportTable(),
    "## Routes",
    routesTable(),
    "## Limits",
    ...Object.entries({ LIMITS, GROUP_LIMITS, LESSON_LIMITS }).map(([name, limits]) =>
      limitsTable(name, limits),
    ),
  ].join("\n\n");
}
