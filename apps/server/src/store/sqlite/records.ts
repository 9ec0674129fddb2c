import type { ArchivedRecord } from "../archive.ts";
import { HISTORY, type RecordChange, type RecordStore } from "../store.ts";
import type { Database } from "./database.ts";

const SCHEMA = `
CREATE TABLE shelves (id TEXT PRIMARY KEY, revision TEXT NOT NULL, due_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX shelves_by_due ON shelves (due_at);
CREATE TABLE shelf_records (id TEXT, name TEXT, text TEXT NOT NULL, PRIMARY KEY (id, name));`;

const DUE_AT_ONCE = 1_000;
const PARTS_OF = "SELECT name, text FROM shelf_records WHERE id = ? AND name";

/** The tables are made by the first write, so that a store of any age can take one. */
export class SqliteRecords implements RecordStore {
  readonly #db: Database;

  constructor(database: Database) {
    this.#db = database;
  }

  read(id: string, names: readonly string[]): ReturnType<RecordStore["read"]> {
    return this.#db.read(() => {
      const revision = this.#revision(id);
      const textOf = (name: string): string | null =>
        this.#db.value("SELECT text FROM shelf_records WHERE id = ? AND name = ?", id, name) as string | null;
      return revision === null ? null : { revision, texts: names.map(textOf) };
    });
  }

  commit(id: string, { after, revision, dueAt, parts }: RecordChange): Promise<boolean> {
    const db = this.#db;
    return db.write(() => {
      if (after !== undefined && after !== this.#revision(id)) return false;
      if (!db.hasTable("shelves")) db.exec(SCHEMA);
      db.run("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?)", id, revision, dueAt);
      for (const [name, text] of Object.entries(parts)) {
        if (text === null) db.run("DELETE FROM shelf_records WHERE id = ? AND name = ?", id, name);
        else db.run("INSERT OR REPLACE INTO shelf_records VALUES (?, ?, ?)", id, name, text);
      }
      return true;
    });
  }

  due(at: number): Promise<string[]> {
    const sql = "SELECT id FROM shelves WHERE due_at <= ? ORDER BY due_at LIMIT ?";
    return this.#db.read(() =>
      this.#db.hasTable("shelves") ? this.#db.rows<[string]>(sql, at, DUE_AT_ONCE).flat() : [],
    );
  }

  remove(id: string, after: string): Promise<void> {
    return this.#db.write(() => {
      if (this.#revision(id) !== after) return;
      this.#db.run("DELETE FROM shelves WHERE id = ?", id);
      this.#db.run("DELETE FROM shelf_records WHERE id = ?", id);
      this.#db.scrub();
    });
  }

  async *whole(id: string): AsyncGenerator<ArchivedRecord> {
    const db = this.#db;
    const record = await db.read(() => {
      const [row] = db.rows<[string, number]>("SELECT revision, due_at FROM shelves WHERE id = ?", id);
      const parts = Object.fromEntries(db.rows<[string, string]>(`${PARTS_OF} NOT GLOB '${HISTORY}*'`, id));
      return row && { id, revision: row[0], dueAt: row[1], parts };
    });
    if (!record) return;
    yield record;
    const sql = `${PARTS_OF} > ? AND name GLOB '${HISTORY}*' ORDER BY name LIMIT 200`;
    const page = (after: string): Promise<[string, string][]> => db.read(() => db.rows(sql, id, after));
    for (let rows = await page(""); rows.length > 0; rows = await page(rows.at(-1)?.[0] ?? ""))
      yield { ...record, parts: Object.fromEntries(rows), isHistory: true };
  }

  #revision(id: string): string | null {
    if (!this.#db.hasTable("shelves")) return null;
    return this.#db.value("SELECT revision FROM shelves WHERE id = ?", id) as string | null;
  }
}
