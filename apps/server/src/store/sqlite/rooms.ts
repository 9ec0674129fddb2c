import { newerFormatError } from "../migrations/migrator.ts";
import { FORMAT_VERSION, stampOf, type Append, type RoomLogs, type Tail } from "../store.ts";
import type { Database } from "./database.ts";
import { newestFormat } from "./format.ts";

const DUE_AT_ONCE = 2_000;

export class SqliteRooms implements RoomLogs {
  readonly #db: Database;
  readonly #description: string;

  constructor(database: Database, description: string) {
    this.#description = description;
    this.#db = database;
  }

  read(code: string, after: string | null): Promise<Tail> {
    return this.#db.read(() => this.#tail(code, after));
  }

  append(code: string, { after, entry, replaces, dueAt }: Append): Promise<Tail | null> {
    const db = this.#db;
    return db.write(() => {
      const stamp = stampOf(entry);
      const moved =
        after === null
          ? db.run("INSERT OR IGNORE INTO rooms VALUES (?, ?, 0, 0)", code, stamp)
          : db.run(
              "UPDATE rooms SET stamp = ?, position = position + 1 WHERE code = ? AND stamp = ?",
              stamp,
              code,
              after,
            );
      if (moved === 0) return this.#tail(code, after);
      if (replaces) db.run("DELETE FROM log WHERE code = ?", code);
      db.run("INSERT INTO log SELECT code, position, ? FROM rooms WHERE code = ?", entry, code);
      if (dueAt !== undefined) this.#setDue(code, dueAt);
      return null;
    });
  }

  remove(code: string, after: string): Promise<void> {
    return this.#db.write(() => {
      if (this.#db.run("DELETE FROM rooms WHERE code = ? AND stamp = ?", code, after) === 0) return;
      this.#db.run("DELETE FROM log WHERE code = ?", code);
    });
  }

  due(at: number): Promise<{ codes: string[]; rooms: number }> {
    return this.#db.read(() => ({
      codes: this.#db
        .rows<[string]>("SELECT code FROM rooms WHERE due_at <= ? ORDER BY due_at LIMIT ?", at, DUE_AT_ONCE)
        .flat(),
      rooms: Number(this.#db.value("SELECT count(*) FROM rooms")),
    }));
  }

  liveliest(count: number): Promise<string[]> {
    const end = (order: string): string[] =>
      this.#db.rows<[string]>(`SELECT code FROM rooms ORDER BY due_at ${order} LIMIT ?`, count).flat();
    return this.#db.read(() => [...new Set([...end("ASC"), ...end("DESC")])]);
  }

  postpone(code: string, dueAt: number): Promise<void> {
    return this.#db.write(() => this.#setDue(code, dueAt));
  }

  swapWaitingRoom(game: string, expected: string | null, next: string | null): Promise<string | null> {
    return this.#db.write(() => {
      const current = this.#db.value("SELECT code FROM waiting WHERE game = ?", game) as string | null;
      if (current !== expected || next === null) return current;
      this.#db.run("INSERT OR REPLACE INTO waiting VALUES (?, ?)", game, next);
      return next;
    });
  }

  async renewLease(serverId: string, ms: number): Promise<string[]> {
    const db = this.#db;
    // The refusal is thrown outside the transaction, which other writes share.
    const { format, servers } = await db.write(() => {
      const [format, now] = [newestFormat(db), Date.now()];
      if (format > FORMAT_VERSION) return { format, servers: null };
      db.run("INSERT OR REPLACE INTO server_leases VALUES (?, ?)", serverId, now + ms);
      db.run("DELETE FROM server_leases WHERE ends_at <= ?", now);
      return { format, servers: db.rows<[string]>("SELECT server FROM server_leases").flat() };
    });
    if (!servers) throw newerFormatError(this.#description, format);
    return servers;
  }

  // An embedded store has only one server, which finds a terminal game's changes when it next checks the log.
  nudge(): void {
    return;
  }

  onNudge(): Promise<void> {
    return Promise.resolve();
  }

  #setDue(code: string, dueAt: number): void {
    this.#db.run("UPDATE rooms SET due_at = ? WHERE code = ?", dueAt, code);
  }

  #tail(code: string, after: string | null): Tail {
    if (after !== null && this.#db.value("SELECT stamp FROM rooms WHERE code = ?", code) === after) {
      return { whole: false, entries: [] };
    }
    const entries = this.#db
      .rows<[string]>("SELECT entry FROM log WHERE code = ? ORDER BY position", code)
      .flat();
    const known = entries.findIndex((entry) => stampOf(entry) === after);
    return { whole: known < 0, entries: entries.slice(known + 1) };
  }
}
