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
