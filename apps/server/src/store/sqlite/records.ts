import type { RecordStore } from "../store.ts";
import type { Database } from "./database.ts";

const SCHEMA = `
CREATE TABLE shelves (id TEXT PRIMARY KEY, revision TEXT NOT NULL, due_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX shelves_by_due ON shelves (due_at);
CREATE TABLE shelf_records (id TEXT, name TEXT, text TEXT NOT NULL, PRIMARY KEY (id, name));`;

const DUE_AT_ONCE = 1_000;

/** The tables are made by the first write, so that a store of any age can take one. */
export function sqliteRecords(db: Database): RecordStore {
  function revisionOf(id: string): string | null {
    if (!db.hasTable("shelves")) return null;
    return db.value("SELECT revision FROM shelves WHERE id = ?", id) as string | null;
  }

  return {
    read: (id, names) =>
      db.read(() => {
        const revision = revisionOf(id);
        const textOf = (name: string): string | null =>
          db.value("SELECT text FROM shelf_records WHERE id = ? AND name = ?", id, name) as string | null;
        return revision === null ? null : { revision, texts: names.map(textOf) };
      }),
    commit(id, { after, revision, dueAt, parts }) {
      return db.write(() => {
        if (after !== undefined && after !== revisionOf(id)) return false;
        if (!db.hasTable("shelves")) db.exec(SCHEMA);
        db.run("INSERT OR REPLACE INTO shelves VALUES (?, ?, ?)", id, revision, dueAt);
        for (const [name, text] of Object.entries(parts)) {
          if (text === null) db.run("DELETE FROM shelf_records WHERE id = ? AND name = ?", id, name);
          else db.run("INSERT OR REPLACE INTO shelf_records VALUES (?, ?, ?)", id, name, text);
        }
        return true;
      });
    },
    due(at) {
      const sql = "SELECT id FROM shelves WHERE due_at <= ? ORDER BY due_at LIMIT ?";
      return db.read(() => (db.hasTable("shelves") ? db.rows<[string]>(sql, at, DUE_AT_ONCE).flat() : []));
    },
    remove: (id, after) =>
      db.write(() => {
        if (revisionOf(id) !== after) return;
        db.run("DELETE FROM shelves WHERE id = ?", id);
        db.run("DELETE FROM shelf_records WHERE id = ?", id);
        db.scrub();
      }),
  };
}
