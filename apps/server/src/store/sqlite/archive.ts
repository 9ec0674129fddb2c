import type { Archive } from "../archive.ts";
import { HISTORY } from "../store.ts";
import type { Database } from "./database.ts";
import { newestFormat, textsOf } from "./migrator.ts";

const PARTS_OF = "SELECT name, text FROM shelf_records WHERE id = ? AND name";
const NEXT_PAGE = "ORDER BY 1 LIMIT 200";

export function sqliteArchive(db: Database): Archive {
  /** Each page has its own transaction, because one long read would let a running server's WAL grow without bound. */
  async function* walk<Rest extends (string | number)[], T>(
    sql: string,
    read: (key: string, ...rest: Rest) => T,
  ): AsyncGenerator<T> {
    for (let after: string | undefined = ""; after !== undefined;) {
      const from: string = after;
      const { last, items } = await db.read(() => {
        const rows = db.rows<[string, ...Rest]>(`${sql} ${NEXT_PAGE}`, from);
        return { last: rows.at(-1)?.[0], items: rows.map((row) => read(...row)) };
      });
      yield* items;
      after = last;
    }
  }

  return {
    format: () => db.read(() => newestFormat(db)),
    rooms: () =>
      walk("SELECT code, due_at FROM rooms WHERE code > ?", (code, dueAt: number) => ({
        code,
        dueAt,
        entries: textsOf(db, "room", code),
      })),
    markers: () =>
      walk("SELECT id, expires_at FROM applied WHERE id > ?", (id, expiresAt: number) => ({
        id,
        expiresAt,
      })),
    profiles: () => walk("SELECT id, text FROM profiles WHERE id > ?", (id, text: string) => ({ id, text })),
    async *recordIds() {
      if (await db.read(() => db.hasTable("shelves")))
        yield* walk("SELECT id FROM shelves WHERE id > ?", (id) => id);
    },
    async *record(id) {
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
    },
    replays() {
      const sql = "SELECT id, expires_at, text FROM replays WHERE id > ?";
      return walk(sql, (id, expiresAt: number, text: string) => ({ id, expiresAt, text }));
    },
    async *documents() {
      if (!(await db.read(() => db.hasTable("documents")))) return;
      yield* walk("SELECT id, text FROM documents WHERE id > ?", (id, text: string) => ({ id, text }));
    },
    together(profileIds, markerIds) {
      return db.read(() => ({
        profiles: profileIds
          .flatMap((id) => db.rows<[string, string]>("SELECT id, text FROM profiles WHERE id = ?", id))
          .map(([id, text]) => ({ id, text })),
        markers: markerIds
          .flatMap((id) => db.rows<[string, number]>("SELECT id, expires_at FROM applied WHERE id = ?", id))
          .map(([id, expiresAt]) => ({ id, expiresAt })),
      }));
    },
    restoring() {
      return db.read(() =>
        db.hasTable("restoring") ? String(db.value("SELECT checksum FROM restoring")) : null,
      );
    },
    setRestoring(checksum) {
      return db.write(() => {
        db.run("DROP TABLE IF EXISTS restoring");
        if (checksum === null) return;
        db.run("CREATE TABLE restoring (checksum TEXT NOT NULL)");
        db.run("INSERT INTO restoring VALUES (?)", checksum);
      });
    },
  };
}
