// Each game's settings and the room's options.

import { DEFAULT_OPTIONS } from "../../packages/protocol/src/index.ts";
import { roomOptions } from "../../packages/protocol/src/schemas.ts";
import { GAME_NAMES, gameNamed, type GameName } from "../../packages/rules/src/index.ts";
import { code, explained, markdownTable } from "./markdown.ts";
import { schemaFields } from "./schemas.ts";
import { fieldsOf, typeAt } from "./types.ts";

const HEADINGS = ["Default", "Values", "Meaning"];
const RACE_TERMS = ["min", "max", "maxAttempts", "hints", "roundSeconds", "lastCallSeconds"];

function parsed(game: GameName, input: object): Map<string, unknown> {
  const settings = gameNamed(game).parseSettings(input);
  if (!settings.ok) throw new Error(settings.error.message);
  return new Map(Object.entries(settings.value));
}

/** No setting takes an object, and the parser's refusal of one says what the setting does take. */
function accepted(game: GameName, name: string): { values?: string[]; text: string } {
  const answer = gameNamed(game).parseSettings({ [name]: {} });
  if (answer.ok) throw new Error(`${game} takes anything for ${name}.`);
  const { reason, params, message } = answer.error;
  const { values, min, max } = params as { values?: string[]; min?: number; max?: number };
  if (values) return { values, text: values.map(code).join(", ") };
  if (min === undefined || max === undefined) return { text: message };
  const range = [min, max].map((end) => end.toLocaleString("en")).join(" to ");
  return { text: reason === "error.setting.wholeOrZero" ? `${range}, or 0` : range };
}

function shown(value: unknown): string {
  return value === undefined ? "unset" : [value].flat().map(String).map(code).join(", ");
}

function racesTable(): string {
  const races = ["difficulty", "variant"].flatMap((name) =>
    (accepted("guess", name).values ?? [])
      .filter((value) => value !== "plain")
      .map((value) => ({ [name]: value })),
  );
  const rows = [...races, { variant: "digits", length: 4 }].map((race) => [
    code(JSON.stringify(race)),
    ...RACE_TERMS.map((name) => shown(parsed("guess", race).get(name))),
  ]);
  return markdownTable(["Race", ...RACE_TERMS.map(code)], rows);
}

function gameSection(game: GameName): string {
  const defaults = parsed(game, {});
  const rows = fieldsOf(typeAt("games", game, "settings")).map(({ name, about }) => [
    code(name),
    shown(defaults.get(name)),
    accepted(game, name).text,
    explained(`${game}'s setting ${name}`, about),
  ]);
  const table = markdownTable(["Setting", ...HEADINGS], rows);
  return [`## ${code(game)}`, table, game === "guess" ? racesTable() : ""].join("\n\n");
}

export function gameReference(): string {
  const [fields, defaults] = [fieldsOf(typeAt("options")), new Map(Object.entries(DEFAULT_OPTIONS))];
  const options = schemaFields(roomOptions).map(({ name, values }) => [
    code(name),
    shown(defaults.get(name) ?? false),
    values.replaceAll('"', ""),
    explained(`the option ${name}`, fields.find((field) => field.name === name)?.about),
  ]);
  return [
    ...GAME_NAMES.map(gameSection),
    "## Room options",
    markdownTable(["Option", ...HEADINGS], options),
  ].join("\n\n");
}
