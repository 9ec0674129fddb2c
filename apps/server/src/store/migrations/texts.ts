// Every record says which format it has. That is what lets a migration be interrupted, repeated, or run by
// two servers at once without changing any record twice.

import { createHash } from "node:crypto";
import { FIRST_FORMAT, STAMP_LENGTH, stampOf } from "../store.ts";
import { toFormat2 } from "./format-2.ts";
import { toFormat3 } from "./format-3.ts";
import type { Migration } from "./migration.ts";

/** In order, with one for each format after the first. */
export const MIGRATIONS: readonly Migration[] = [toFormat2, toFormat3];

export type TextKind = "room" | "profile" | "replay";

/** A record as it is stored: the entries of a room's log, or the one text of a profile or a replay. */
export type Texts = readonly string[];

type JsonObject = Record<string, unknown>;

function objectOf(value: unknown): JsonObject {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw new Error("Not an object.");
  return value as JsonObject;
}

function stepsFor({ format = FIRST_FORMAT }: JsonObject, migrations: readonly Migration[]): Migration[] {
  if (typeof format !== "number") throw new Error("Not a format number.");
  return migrations.filter(({ to }) => to > format);
}

/**
 * A migrated text gets a new stamp, so that an older server which still holds the old one cannot write after
 * it. The stamp is derived rather than random, so that a resumed restore recognises what it has written.
 */
function restamped(text: string, steps: readonly Migration[], json: unknown): string {
  const stamp = steps.reduce(
    (before, { to }) => stampOf(createHash("sha256").update(`${to} ${before}`).digest("base64url")),
    stampOf(text),
  );
  return stamp + JSON.stringify(json);
}

function migrateLog(entries: Texts, migrations: readonly Migration[]): Texts {
  const [first = "", ...commits] = entries;
  const snapshot = objectOf(JSON.parse(first.slice(STAMP_LENGTH)));
  const steps = stepsFor(snapshot, migrations);
  if (steps.length === 0) return entries;
  let room: unknown = objectOf(snapshot.room);
  let lists = commits.map((entry) => JSON.parse(entry.slice(STAMP_LENGTH)) as unknown[]);
  for (const step of steps) {
    const earlier: unknown[] = [];
    const migrate = (event: unknown): unknown => {
      const migrated = step.event ? step.event(event, room, earlier) : event;
      earlier.push(event);
      return migrated;
    };
    lists = lists.map(([at, ...events]) => {
      if (typeof at !== "number") throw new Error("Not a commit.");
      return [at, ...events.map(migrate)];
    });
    room = step.room ? step.room(room) : room;
  }
  const bodies = [{ format: steps.at(-1)?.to, room }, ...lists];
  return entries.map((entry, index) => restamped(entry, steps, bodies[index]));
}

function migrateText(kind: "profile" | "replay", texts: Texts, migrations: readonly Migration[]): Texts {
  const [text = ""] = texts;
  const stored = objectOf(JSON.parse(kind === "profile" ? text.slice(STAMP_LENGTH) : text));
  const steps = stepsFor(stored, migrations);
  if (steps.length === 0) return texts;
  const migrated = steps.reduce(
    (before, step) => ({ ...objectOf(step[kind] ? step[kind](before) : before), format: step.to }),
    stored,
  );
  return [kind === "profile" ? restamped(text, steps, migrated) : JSON.stringify(migrated)];
}

/** Returns `texts` itself if the record needs no migration, and null if it is damaged. */
export function migrateRecord(
  kind: TextKind,
  texts: Texts,
  migrations: readonly Migration[] = MIGRATIONS,
): Texts | null {
  try {
    return kind === "room" ? migrateLog(texts, migrations) : migrateText(kind, texts, migrations);
  } catch {
    return null;
  }
}

/** A room's log in the current format. A damaged one is returned as it is. */
export function currentLog(entries: Texts): Texts {
  return migrateRecord("room", entries) ?? entries;
}

/** A profile or a replay in the current format. A damaged one is returned as it is. */
export function currentText(kind: "profile" | "replay", text: string): string {
  return migrateRecord(kind, [text])?.[0] ?? text;
}
