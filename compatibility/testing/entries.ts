// The built package's entries, found as a user's tools find them. Run `npm run build` first.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export type Entry = "rules" | "client";

const MANIFEST = new URL("../../package.json", import.meta.url);

export function fileOf(entry: Entry, condition: "default" | "types") {
  const { exports } = JSON.parse(readFileSync(MANIFEST, "utf8"));
  return fileURLToPath(new URL(exports[`./${entry}`][condition], MANIFEST));
}

export function load(entry: Entry): Promise<any> {
  return import(fileOf(entry, "default"));
}

/** A copy that JSON can hold without losing maps, functions, infinities or a result that is undefined. */
export function plain(value: unknown) {
  const keep = (_key: string, part: unknown) => {
    if (part instanceof Map) return { "<Map>": [...part] };
    if (typeof part === "function") return "<function>";
    return typeof part === "number" && !Number.isFinite(part) ? `<${part}>` : part;
  };
  return value === undefined ? "<undefined>" : JSON.parse(JSON.stringify(value, keep));
}
