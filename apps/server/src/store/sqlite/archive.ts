import type {
  Archive,
  ArchivedProfile,
  ArchivedRecord,
  ArchivedReplay,
  ArchivedRoom,
  Marker,
} from "../archive.ts";
import type { Database } from "./database.ts";
import { newestFormat } from "./format.ts";
import { SqliteRecords } from "./records.ts";

const NEXT_PAGE = "ORDER BY 1 LIMIT 200";

export class SqliteArchive implements Archive {
  readonly #db: Database;

  constructor(database: Database) {
    this.#db = database;
  }

  format(): Promise<number> {
    return this.#db.read(() => newestFormat(this.#db));
  }

  rooms(): AsyncIterable<ArchivedRoom> {
    return this.#walk("SELECT code, due_at FROM rooms WHERE code > ?", (code, dueAt: number) => ({
      code,
      dueAt,
      entries: this.#db.rows<[string]>("SELECT entry FROM log WHERE code = ? ORDER BY position", code).flat(),
    }));
  }

  markers(): AsyncIterable<Marker> {
    return this.#walk("SELECT id, expires_at FROM applied WHERE id > ?", (id, expiresAt: number) => ({
      id,
      expiresAt,
    }));
  }

  profiles(): AsyncIterable<ArchivedProfile> {
    return this.#walk("SELECT id, text FROM profiles WHERE id > ?", (id, text: string) => ({ id, text }));
  }

  async *recordIds(): AsyncGenerator<string> {
    if (await this.#db.read(() => this.#db.hasTable("shelves")))
      yield* this.#walk("SELECT id FROM shelves WHERE id > ?", (id) => id);
  }

  record(id: string): AsyncIterable<ArchivedRecord> {
    return new SqliteRecords(this.#db).whole(id);
  }

  replays(): AsyncIterable<ArchivedReplay> {
    const sql = "SELECT id, expires_at, text FROM replays WHERE id > ?";
    return this.#walk(sql, (id, expiresAt: number, text: string) => ({ id, expiresAt, text }));
  }

  async *documents(): AsyncGenerator<ArchivedProfile> {
    if (!(await this.#db.read(() => this.#db.hasTable("documents")))) return;
    yield* this.#walk("SELECT id, text FROM documents WHERE id > ?", (id, text: string) => ({ id, text }));
  }

  together(profileIds: readonly string[], markerIds: readonly string[]): ReturnType<Archive["together"]> {
    const db = this.#db;
    return db.read(() => ({
      profiles: profileIds
        .flatMap((id) => db.rows<[string, string]>("SELECT id, text FROM profiles WHERE id = ?", id))
        .map(([id, text]) => ({ id, text })),
      markers: markerIds
        .flatMap((id) => db.rows<[string, number]>("SELECT id, expires_at FROM applied WHERE id = ?", id))
        .map(([id, expiresAt]) => ({ id, expiresAt })),
    }));
  }

  restoring(): Promise<string | null> {
    const db = this.#db;
    return db.read(() =>
      db.hasTable("restoring") ? String(db.value("SELECT checksum FROM restoring")) : null,
    );
  }

  setRestoring(checksum: string | null): Promise<void> {
    const db = this.#db;
    return db.write(() => {
      db.run("DROP TABLE IF EXISTS restoring");
      if (checksum === null) return;
      db.run("CREATE TABLE restoring (checksum TEXT NOT NULL)");
      db.run("INSERT INTO restoring VALUES (?)", checksum);
    });
  }

  /** Each page has its own transaction, because one long read would let a running server's WAL grow without bound. */
  async *#walk<Rest extends (string | number)[], T>(
    sql: string,
    read: (key: string, ...rest: Rest) => T,
  ): AsyncGenerator<T> {
    for (let after: string | undefined = ""; after !== undefined;) {
      const from: string = after;
      const { last, items } = await this.#db.read(() => {
        const rows = this.#db.rows<[string, ...Rest]>(`${sql} ${NEXT_PAGE}`, from);
        return { last: rows.at(-1)?.[0], items: rows.map((row) => read(...row)) };
      });
      yield* items;
      after = last;
    }
  }
}
