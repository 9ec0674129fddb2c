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

/**
 * A whole store, for its operator. A walk does not hold up a server: it yields whatever exists from its
 * start to its end, and may or may not yield what comes or goes meanwhile.
 */
export interface Archive {
  rooms(): AsyncIterable<ArchivedRoom>;
  markers(): AsyncIterable<Marker>;
  profiles(): AsyncIterable<ArchivedProfile>;
  replays(): AsyncIterable<ArchivedReplay>;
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
}
