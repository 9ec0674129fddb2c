import type { Random, Ranking } from "@numberhall/rules";

/** The format of everything that a store holds. An older store is migrated, and a newer one is refused. */
export const FORMAT_VERSION = 3;

/** The format of the first release, and of any record that has no format number. */
export const FIRST_FORMAT = 1;

/** Log entries and profiles are opaque text that begins with a random stamp of this length. */
export const STAMP_LENGTH = 12;

export function stampOf(text: string): string {
  return text.slice(0, STAMP_LENGTH);
}

/**
 * What a log holds after a stamp. If that stamp is not in the log, `whole` is set and the entries are the whole
 * log, which is empty if no such room exists.
 */
export interface Tail {
  readonly whole: boolean;
  readonly entries: readonly string[];
}

export interface Append {
  /** The stamp that the log must end in; null for a room that must not exist yet. */
  readonly after: string | null;
  readonly entry: string;
  /** The entry is a snapshot, and takes the place of all before it. */
  readonly replaces: boolean;
  /** Given with the first append, and whenever it changes. */
  readonly dueAt?: number;
}

export interface RoomLogs {
  read(code: string, after: string | null): Promise<Tail>;
  /** Null once it is stored. If the log has moved on, nothing is written and its tail is returned. */
  append(code: string, append: Append): Promise<Tail | null>;
  /** Removes a room, unless its log no longer ends in this stamp. */
  remove(code: string, after: string): Promise<void>;
  /** Some of the rooms that have work due by `at`, and how many rooms there are in all. */
  due(at: number): Promise<{ codes: string[]; rooms: number }>;
  /** About this many codes from each end of the due index: rounds that are running, and the rooms last used. */
  liveliest(count: number): Promise<string[]>;
  postpone(code: string, dueAt: number): Promise<void>;

  /** Makes `next` a game's public waiting room, if that is still `expected`. Returns the code that it has now. */
  swapWaitingRoom(game: string, expected: string | null, next: string | null): Promise<string | null>;

  /**
   * Renews a server's lease, and lists the servers whose leases hold. It rejects with `NewerFormatError`, and
   * takes no lease, once a migration to a newer format has begun.
   */
  renewLease(serverId: string, ms: number): Promise<string[]>;
  /** Tells a server that rooms have changed. The message may never arrive. */
  nudge(serverId: string, codes: readonly string[]): void;
  onNudge(serverId: string, listener: (code: string) => void): Promise<void>;
}

/** A place in a ranked list, which is ordered by score, then detail, then player. Entries that differ in any are distinct. */
export interface Entry extends Pick<Ranking, "list" | "score" | "detail"> {
  /** Without a space. */
  readonly playerId: string;
}

export type NewEntry = Entry & Ranking;

/** One atomic change to profiles and to the lists that index them. */
export interface BoardChange {
  /** A change with an id is applied once, however often it is committed before `until`. */
  readonly once?: { id: string; until: number };
  /** An empty text deletes the profile. */
  readonly profiles: readonly { id: string; after: string | null; text: string; name: string | null }[];
  readonly remove: readonly Entry[];
  readonly add: readonly NewEntry[];
}

export interface Slice {
  /** Read as one list, in this order. */
  readonly lists: readonly string[];
  readonly offset: number;
  readonly limit: number;
  /** If this entry exists, the slice is centred on it instead. */
  readonly around?: Entry;
}

export interface Sliced {
  readonly total: number;
  readonly offset: number;
  readonly entries: readonly (Entry & { name: string })[];
}

export interface Boards {
  profiles(ids: readonly string[]): Promise<(string | null)[]>;
  commit(change: BoardChange): Promise<"done" | "repeat" | "conflict">;
  slice(slice: Slice): Promise<Sliced>;
  /** The entries that follow this one in its own list, whether or not it is still there. */
  following(entry: Entry, limit: number): Promise<Sliced["entries"]>;
  /** How many entries of these lists have a lower score than this. */
  countBelow(lists: readonly string[], score: number): Promise<number>;
  /** Differs after every change to a list or a name. */
  revision(): Promise<string>;
  putReplay(id: string, text: string, expiresAt: number): Promise<void>;
  replay(id: string): Promise<string | null>;
  hasReplays(ids: readonly string[]): Promise<boolean[]>;
}

/** A part whose name begins with this is history: there can be many, so they are never read all at once. */
export const HISTORY = "past:";

/** The due time of a record that never has work. */
export const NEVER = Number.MAX_SAFE_INTEGER;

export interface RecordChange {
  /** The revision that the record must have: null if it must not exist. Only a restore leaves it out. */
  readonly after?: string | null;
  readonly revision: string;
  /** When the record next has work due. */
  readonly dueAt: number;
  /** By name. Null deletes a part. */
  readonly parts: Readonly<Record<string, string | null>>;
}

/**
 * A record is a set of named parts that change together. Each group has one, and so has each code and each of the
 * operator's documents. Keys, tables and backups call it a shelf, and those names belong to the format.
 */
export interface RecordStore {
  /** As of one moment. Null if there is no such record. */
  read(id: string, names: readonly string[]): Promise<{ revision: string; texts: (string | null)[] } | null>;
  /** The bytes of each part's text, or 0 for a part that is not stored. */
  sizes(id: string, names: readonly string[]): Promise<number[]>;
  /** False, with nothing written, if the record has moved on. */
  commit(id: string, change: RecordChange): Promise<boolean>;
  /** Some of the records that are due by `at`. */
  due(at: number): Promise<string[]>;
  /** Removes a record with all of its parts, unless it has moved on. If it is cut short, the record stays due with some of them. */
  remove(id: string, after: string): Promise<void>;
}

/** Any call may reject with a `StoreError`, and a write that does may still have happened. */
export interface Store {
  readonly rooms: RoomLogs;
  readonly boards: Boards;
  readonly records: RecordStore;
  /** For the operator: where the data is, without any password. */
  readonly description: string;
  /** Settings that would let an accepted move be lost. */
  readonly warnings: readonly string[];
  /** Soon removes the copies of deleted data from the store's own files, if it can reach those. */
  scrub?(): void;
  close(): Promise<void>;
}

/** The text that orders an entry among those with its score. */
export function memberOf({ detail, playerId }: Entry): string {
  return `${detail}:${playerId}`;
}

export function entryOf(list: string, score: number, member: string): Entry {
  const colon = member.indexOf(":");
  return { list, score, detail: member.slice(0, colon), playerId: member.slice(colon + 1) };
}

/** A stamp is random, because after a rollback of the store a counter could give two different entries one number. */
export function newStamp(random: Random): string {
  const half = (): string =>
    random(2 ** 31)
      .toString(36)
      .padStart(STAMP_LENGTH / 2, "0");
  return half() + half();
}
