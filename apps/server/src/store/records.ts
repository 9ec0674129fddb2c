// Profiles and replays are JSON that says which format it has.

import { NewerDataError } from "@numberhall/rules";
import { currentText } from "./migrations/records.ts";
import { FIRST_FORMAT, FORMAT_VERSION, STAMP_LENGTH } from "./store.ts";

export function recordText(record: object): string {
  return JSON.stringify({ ...record, format: FORMAT_VERSION });
}

/** A migrated store can still hold an older record, after a failover or a late write by an older server. */
export function readRecord(kind: "profile" | "replay", text: string): object {
  const parse = (stored: string): { format?: number } =>
    JSON.parse(kind === "profile" ? stored.slice(STAMP_LENGTH) : stored) as { format?: number };
  const stored = parse(text);
  const isOlder = (stored.format ?? FIRST_FORMAT) < FORMAT_VERSION;
  const { format = FIRST_FORMAT, ...record } = isOlder ? parse(currentText(kind, text)) : stored;
  if (format > FORMAT_VERSION) throw new NewerDataError(`A record has format ${format}.`);
  return record;
}
