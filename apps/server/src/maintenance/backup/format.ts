// A backup is JSON Lines: a header, the records, and an end line with the SHA-256 of all lines before it.

import { t } from "@numberhall/messages";
import { z } from "zod";
import { FIRST_FORMAT, STAMP_LENGTH } from "../../store/store.ts";

export const BACKUP_VERSION = 1;

/** Its message is one line for an operator. */
export class BackupError extends Error {}

const id = z.string().regex(/^[\w:-]{1,128}$/);
const stamped = z.string().min(STAMP_LENGTH);

export const backupHeader = z.object({
  numberhall: z.literal("backup"),
  version: z.int(),
  /** The newest format among the rooms, profiles and replays inside. */
  format: z.int().default(FIRST_FORMAT),
});

export const backupLine = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("room"),
    code: id,
    dueAt: z.int(),
    entries: z.array(stamped).min(1).readonly(),
  }),
  z.object({ kind: z.literal("marker"), id, expiresAt: z.int() }),
  z.object({ kind: z.literal("profile"), id, text: stamped }),
  z.object({ kind: z.literal("replay"), id, expiresAt: z.int(), text: z.string() }),
  z.object({ kind: z.literal("document"), id, text: stamped }),
  // This is a record, or a page of its history, and `records` has its parts.
  z.object({
    kind: z.literal("shelf"),
    id,
    revision: stamped,
    dueAt: z.int(),
    records: z.record(id, z.string().min(1)).readonly(),
    isHistory: z.boolean().optional(),
  }),
  z.object({ kind: z.literal("end"), sha256: z.string() }),
]);

export type BackupRecord = Exclude<z.output<typeof backupLine>, { kind: "end" }>;

/** What a backup is written from. Records that do not state their format have the current one. */
export interface BackupSource extends AsyncIterable<BackupRecord> {
  format?(): Promise<number>;
}

export type Counts = Record<BackupRecord["kind"], number>;

/** Is called after every record, with the counts so far. */
export type Progress = (counts: Readonly<Counts>) => void;

export function noCounts(): Counts {
  return { room: 0, marker: 0, profile: 0, replay: 0, document: 0, shelf: 0 };
}

/** Words a failure of the file system for an operator, and leaves any other error as it is. */
export function fileError(error: unknown, verb: "read" | "write", file: string): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  return new BackupError(
    verb === "read"
      ? t("operator.backup.cannotRead", { file, code })
      : t("operator.backup.cannotWrite", { file, code }),
  );
}
