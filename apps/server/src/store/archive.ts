import type { Migrator } from "./migrations/migrator.ts";
import { currentText } from "./migrations/records.ts";
import type { Store } from "./store.ts";

export interface ArchivedRoom {
  readonly code: string;
  readonly dueAt: number;
  readonly entries: readonly string[];
}

export interface ArchivedProfile {
  readonly id: string;
  readonly text: string;
}

export type ArchivedDocument = ArchivedProfile;

/** Says that the result with this id is on the boards. */
export interface Marker {
  readonly id: string;
  readonly expiresAt: number;
}

export interface ArchivedReplay {
  readonly id: string;
  readonly expiresAt: number;
  readonly text: string;
}

/** Some of a shelf's records. */
export interface ArchivedShelf {
  readonly id: string;
  readonly revision: string;
  readonly dueAt: number;
  readonly records: Readonly<Record<string, string>>;
  /** Set for a part that holds history. */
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
  storedProfiles(): AsyncIterable<ArchivedProfile>;
  /** Unlike the other records, these are brought to the current format as they are read. */
  profiles(): AsyncIterable<ArchivedProfile>;
  replays(): AsyncIterable<ArchivedReplay>;
  documents(): AsyncIterable<ArchivedDocument>;
  /** For each shelf, all but its history as of one moment, and then that history in parts. */
  shelves(isWanted?: (id: string) => boolean): AsyncIterable<ArchivedShelf>;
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

export async function* currentProfiles(
  stored: AsyncIterable<ArchivedProfile>,
): AsyncGenerator<ArchivedProfile> {
  for await (const { id, text } of stored) yield { id, text: currentText("profile", text) };
}
