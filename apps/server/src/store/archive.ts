import { t } from "@numberhall/messages";
import { NewerFormatError } from "../operations/refusals.ts";
import type { TextKind, Texts } from "./migrations/texts.ts";
import { FORMAT_VERSION, type Store } from "./store.ts";

export interface ArchivedRoom {
  readonly code: string;
  readonly dueAt: number;
  readonly entries: readonly string[];
}

export interface ArchivedProfile {
  readonly id: string;
  readonly text: string;
}

/** Says that the result with this id is on the boards. */
export interface Marker {
  readonly id: string;
  readonly expiresAt: number;
}

export type ArchivedReplay = ArchivedProfile & { readonly expiresAt: number };

/** Some of a record's parts. */
export interface ArchivedRecord {
  readonly id: string;
  readonly revision: string;
  readonly dueAt: number;
  readonly parts: Readonly<Record<string, string>>;
  /** Set if these parts are history. */
  readonly isHistory?: boolean;
}

/**
 * Reads a whole store for its operator, without holding up a server. Each iteration yields every record that
 * exists from its start to its end, and may or may not yield one that is added or removed meanwhile.
 * Records come as they are stored, which in a store that has not been migrated is an older format.
 */
export interface Archive {
  /** The newest format that a record may have. */
  format(): Promise<number>;
  rooms(): AsyncIterable<ArchivedRoom>;
  markers(): AsyncIterable<Marker>;
  profiles(): AsyncIterable<ArchivedProfile>;
  replays(): AsyncIterable<ArchivedReplay>;
  /** Only a store of format 2 has these. Since then, a document is a record. */
  documents(): AsyncIterable<ArchivedProfile>;
  recordIds(): AsyncIterable<string>;
  /** All of a record but its history as of one moment, and then that history in pages. */
  record(id: string): AsyncIterable<ArchivedRecord>;
  /** Those of these profiles and markers that exist, all as of one moment. */
  together(
    profileIds: readonly string[],
    markerIds: readonly string[],
  ): Promise<{ profiles: ArchivedProfile[]; markers: Marker[] }>;
  /** The checksum of a backup whose restore began and has not ended. */
  restoring(): Promise<string | null>;
  setRestoring(checksum: string | null): Promise<void>;
}

export interface ArchivedStore extends Store {
  readonly archive: Archive;
  readonly migrator: Migrator;
}

/** The formats that a store's records may have. They differ from the start of a migration until its end. */
export interface Formats {
  readonly oldest: number;
  readonly newest: number;
}

export interface StoredTexts {
  readonly id: string;
  readonly texts: Texts;
}

/** What a store provides so that it can be migrated. */
export interface Migrator {
  formats(): Promise<Formats>;
  /** How many leases hold, those of older releases included. */
  leases(): Promise<number>;
  /**
   * Marks the store as on its way to a format, after which no older release can open it or renew a lease.
   * While an older release holds a lease it changes nothing and returns false. A store that is marked with
   * this format or a newer one is left as it is.
   */
  begin(to: number): Promise<boolean>;
  /**
   * Replaces a record in one atomic step, and keeps its due time or expiry. Returns null once it is replaced
   * or gone. If it has changed since it was read, nothing is written and its present texts are returned.
   */
  replace(kind: TextKind, record: StoredTexts, texts: Texts): Promise<Texts | null>;
  /** Marks the migration as complete, unless one to a newer format has begun, and drops what it has replaced. */
  finish(to: number): Promise<void>;
}

export function newerFormatError(store: string, format: number | string): NewerFormatError {
  return new NewerFormatError(t("operator.store.newerFormat", { store, format, known: FORMAT_VERSION }));
}
