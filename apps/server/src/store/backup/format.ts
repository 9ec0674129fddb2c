// A backup is JSON Lines: a header, the records, and an end line with the SHA-256 of all lines before it.

import { z } from "zod";
import { STAMP_LENGTH } from "../store.ts";

export const BACKUP_VERSION = 1;

/** Its message is one line for an operator. */
export class BackupError extends Error {}

const id = z.string().regex(/^[\w:-]{1,128}$/);
const stamped = z.string().min(STAMP_LENGTH);

export const backupHeader = z.object({
  numberhall: z.literal("backup"),
  version: z.int(),
  /** Of the rooms, profiles and replays inside. */
  format: z.int().optional(),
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
  z.object({ kind: z.literal("end"), sha256: z.string() }),
]);

export type BackupRecord = Exclude<z.output<typeof backupLine>, { kind: "end" }>;
export type Counts = Record<BackupRecord["kind"], number>;

/** Hears of every record, with the counts so far. */
export type Progress = (counts: Readonly<Counts>) => void;

export function noCounts(): Counts {
  return { room: 0, marker: 0, profile: 0, replay: 0 };
}

const FILE_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission denied",
  EROFS: "the file system is read-only",
  ENOSPC: "the disk is full",
};

/** Words a failure of the file system for an operator, and leaves any other error as it is. */
export function fileError(error: unknown, verb: "read" | "write", file: string): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  return syscall ? new BackupError(`Cannot ${verb} ${file}: ${FILE_FAULTS[code] ?? code}.`) : error;
}
