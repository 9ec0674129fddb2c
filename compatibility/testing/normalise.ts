import { extensible } from "./samples.ts";

const TIMES = ["now", "at", "endsAt", "nextAt", "remainingMs", "timeMs", "resetsInMs"];
const ALWAYS_VARYING = [...TIMES, "version", "from"];

const RANDOM_TEXT: [RegExp, string][] = [
  [/^[0-9a-f]{64}$/, "<64 hex digits>"],
  [/^[0-9a-f]{32}$/, "<32 hex digits>"],
  [/^[\w-]{43}$/, "<token>"],
  [/\b[B-DF-HJ-NP-TV-Z]{5}\b/g, "<code>"],
  [/\bbot-[0-9a-f]{8}\b/g, "<bot id>"],
  [/\bRobo [A-Z][a-z]+/g, "<bot name>"],
  [/\d{4}-\d\d-\d\dT[\d:.]{12}Z/g, "<date>"],
];

/** Replaces what differs from run to run with its type, and each player's id with their name. */
export function normalise(value: unknown, names: Map<string, string>, varying: string[] = []): unknown {
  const text = (raw: string) => {
    for (const [id, name] of names) raw = raw.replaceAll(id, `<id of ${name}>`);
    return RANDOM_TEXT.reduce((result, [pattern, mark]) => result.replace(pattern, mark), raw);
  };
  const visit = (part: unknown, key: string): unknown => {
    if (part === null || part === undefined) return part;
    if (Array.isArray(part)) return part.map((item) => visit(item, key));
    if (typeof part === "object")
      return Object.fromEntries(Object.entries(part).map(([name, item]) => [text(name), visit(item, name)]));
    if (ALWAYS_VARYING.includes(key) || varying.includes(key)) return `<${typeof part}>`;
    return typeof part === "string" ? text(part) : part;
  };
  return visit(value, "");
}

/** Keeps each cell's quoting, the byte order mark and the line endings, and lets columns be appended. */
export function csvCells(content: string) {
  const rows = content.split("\r\n").map((line) => line.split(","));
  const timeColumn = rows[0].indexOf('"timeMs"');
  // An id that begins with a hyphen gets the apostrophe that guards against formulas.
  const steady = (cell: string, column: number) =>
    column === timeColumn ? cell.replace(/^\d+$/, "<number>") : cell.replace(/^"'(-[\w-]{15})"$/, '"$1"');
  return rows.map((cells) => extensible(cells.map(steady)));
}
