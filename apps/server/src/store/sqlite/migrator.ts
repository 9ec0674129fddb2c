// `user_version` holds the newest format. During a migration, the table `migrating` holds the oldest.

import type { Formats, Migrator } from "../archive.ts";
import type { TextKind, Texts } from "../migrations/texts.ts";
import { stampOf } from "../store.ts";
import type { Database } from "./database.ts";

/** Call it inside a transaction, like `readFormats`. */
export function newestFormat(db: Database): number {
  return Number(db.value("SELECT user_version FROM pragma_user_version"));
}

function readFormats(db: Database): Formats {
  const newest = newestFormat(db);
  return {
    oldest: db.hasTable("migrating") ? Number(db.value("SELECT oldest FROM migrating")) : newest,
    newest,
  };
}

/** A server of format 1 renews its lease into this table, and fails to once the table has been renamed. */
const FIRST_FORMAT_LEASES = "leases";

/** A lease that ends later than this was taken before the clock was set back, and must not hold up a start. */
const LONGEST_LEASE_MS = 300_000;

const TEXTS = {
  room: "SELECT entry FROM log WHERE code = ? ORDER BY position",
  profile: "SELECT text FROM profiles WHERE id = ?",
  replay: "SELECT text FROM replays WHERE id = ?",
};

export function textsOf(db: Database, kind: TextKind, id: string): Texts {
  return db.rows<[string]>(TEXTS[kind], id).flat();
}

export function sqliteMigrator(db: Database): Migrator {
  function countLeases(): number {
    const table = db.hasTable(FIRST_FORMAT_LEASES) ? FIRST_FORMAT_LEASES : "server_leases";
    const [sql, now] = [`SELECT count(*) FROM ${table} WHERE ends_at > ? AND ends_at <= ?`, Date.now()];
    return Number(db.value(sql, now, now + LONGEST_LEASE_MS));
  }

  function replaceLog(code: string, entries: Texts): void {
    db.run("DELETE FROM log WHERE code = ?", code);
    entries.forEach((entry, position) => db.run("INSERT INTO log VALUES (?, ?, ?)", code, position, entry));
    const sql = "UPDATE rooms SET stamp = ?, position = ? WHERE code = ?";
    db.run(sql, stampOf(entries.at(-1) ?? ""), entries.length - 1, code);
  }

  return {
    formats: () => db.read(() => readFormats(db)),
    leases: () => db.read(() => countLeases()),
    async begin(to) {
      // Most starts have nothing to migrate, and should not wait for the write lock to learn that.
      if ((await db.read(() => readFormats(db))).newest >= to) return true;
      return db.write(() => {
        const { oldest, newest } = readFormats(db);
        if (newest >= to) return true;
        if (countLeases() > 0) return false;
        if (db.hasTable(FIRST_FORMAT_LEASES))
          db.exec(`ALTER TABLE ${FIRST_FORMAT_LEASES} RENAME TO server_leases`);
        db.exec(`
        DROP TABLE IF EXISTS migrating;
        CREATE TABLE migrating (oldest INTEGER NOT NULL);
        INSERT INTO migrating VALUES (${oldest});
        PRAGMA user_version = ${to}`);
        return true;
      });
    },
    replace(kind, { id, texts: before }, texts) {
      return db.write(() => {
        const present = textsOf(db, kind, id);
        if (present.length === 0) return null;
        if (present.at(-1) !== before.at(-1)) return present;
        if (kind === "room") replaceLog(id, texts);
        else db.run(`UPDATE ${kind}s SET text = ? WHERE id = ?`, ...texts, id);
        return null;
      });
    },
    async finish(to) {
      await db.write(() => db.exec("DROP TABLE IF EXISTS documents"));
      // Earlier releases left what they deleted in the file's free pages.
      db.rebuild();
      await db.write(() => {
        if (newestFormat(db) <= to) db.exec("DROP TABLE IF EXISTS migrating");
      });
    },
  };
}
