// Profiles and replays are JSON that says which format it has.

import { NewerDataError } from "@numberhall/rules";
import { FORMAT_VERSION } from "./store.ts";

export function recordText(record: object): string {
  return JSON.stringify({ ...record, format: FORMAT_VERSION });
}

export function readRecord(text: string): object {
  const { format = 1, ...record } = JSON.parse(text) as { format?: number };
  if (format > FORMAT_VERSION) throw new NewerDataError(`A record has format ${format}.`);
  return record;
}
