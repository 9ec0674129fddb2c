import { newerFormatError } from "../archive.ts";
import { FORMAT_VERSION, stampOf, type RoomLogs, type Tail } from "../store.ts";
import type { Database } from "./database.ts";
import { newestFormat, textsOf } from "./migrator.ts";

const DUE_AT_ONCE = 2_000;

export function sqliteRooms(db: Database, description: string): RoomLogs {
  function setDue(code: string, dueAt: number): void {
    db.run("UPDATE rooms SET due_at = ? WHERE code = ?", dueAt, code);
  }

  function tail(code: string, after: string | null): Tail {
    if (after !== null && db.value("SELECT stamp FROM rooms WHERE code = ?", code) === after) {
      return { whole: false, entries: [] };
    }
    const entries = textsOf(db, "room", code);
    const known = entries.findIndex((entry) => stampOf(entry) === after);
    return { whole: known < 0, entries: entries.slice(known + 1) };
  }

  return {
    read: (code, after) => db.read(() => tail(code, after)),
    append(code, { after, entry, replaces, dueAt }) {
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
        if (moved === 0) return tail(code, after);
        if (replaces) db.run("DELETE FROM log WHERE code = ?", code);
        db.run("INSERT INTO log SELECT code, position, ? FROM rooms WHERE code = ?", entry, code);
        if (dueAt !== undefined) setDue(code, dueAt);
        return null;
      });
    },
    remove: (code, after) =>
      db.write(() => {
        if (db.run("DELETE FROM rooms WHERE code = ? AND stamp = ?", code, after) === 0) return;
        db.run("DELETE FROM log WHERE code = ?", code);
      }),
    due: (at) =>
      db.read(() => ({
        codes: db
          .rows<[string]>("SELECT code FROM rooms WHERE due_at <= ? ORDER BY due_at LIMIT ?", at, DUE_AT_ONCE)
          .flat(),
        rooms: Number(db.value("SELECT count(*) FROM rooms")),
      })),
    liveliest(count) {
      const end = (order: string): string[] =>
        db.rows<[string]>(`SELECT code FROM rooms ORDER BY due_at ${order} LIMIT ?`, count).flat();
      return db.read(() => [...new Set([...end("ASC"), ...end("DESC")])]);
    },
    postpone: (code, dueAt) => db.write(() => setDue(code, dueAt)),
    swapWaitingRoom: (game, expected, next) =>
      db.write(() => {
        const current = db.value("SELECT code FROM waiting WHERE game = ?", game) as string | null;
        if (current !== expected || next === null) return current;
        db.run("INSERT OR REPLACE INTO waiting VALUES (?, ?)", game, next);
        return next;
      }),
    async renewLease(serverId, ms) {
      // The refusal is thrown outside the transaction, which other writes share.
      const { format, servers } = await db.write(() => {
        const [format, now] = [newestFormat(db), Date.now()];
        if (format > FORMAT_VERSION) return { format, servers: null };
        db.run("INSERT OR REPLACE INTO server_leases VALUES (?, ?)", serverId, now + ms);
        db.run("DELETE FROM server_leases WHERE ends_at <= ?", now);
        return { format, servers: db.rows<[string]>("SELECT server FROM server_leases").flat() };
      });
      if (!servers) throw newerFormatError(description, format);
      return servers;
    },
    // An embedded store has only one server, which finds a terminal game's changes when it next checks the log.
    nudge() {
      return;
    },
    onNudge: () => Promise.resolve(),
  };
}
