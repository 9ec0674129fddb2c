import { entryOf, memberOf, stampOf, type Boards, type Entry, type NewEntry, type Sliced } from "../store.ts";
import type { Database } from "./database.ts";

const withNames = (entries: string): string => `
SELECT score, member, coalesce(name, '')
FROM (SELECT score, member FROM entries WHERE ${entries})
LEFT JOIN profiles ON id = substr(member, instr(member, ':') + 1)
ORDER BY score, member`;
const PAGE = withNames("list = ? ORDER BY score, member LIMIT ? OFFSET ?");
const FOLLOWING = withNames("list = ? AND (score, member) > (?, ?) ORDER BY score, member LIMIT ?");

export function sqliteBoards(db: Database): Boards {
  function profileText(id: string): string | null {
    return db.value("SELECT text FROM profiles WHERE id = ?", id) as string | null;
  }

  function named(sql: string, list: string, ...values: (string | number)[]): Sliced["entries"] {
    const rows = db.rows<[number, string, string]>(sql, list, ...values);
    return rows.map(([score, member, name]) => ({ ...entryOf(list, score, member), name }));
  }

  function size(list: string): number {
    const sql = "SELECT size FROM lists WHERE list = ? AND (expires_at IS NULL OR expires_at > ?)";
    return Number(db.value(sql, list, Date.now()));
  }

  function rankOf(entry: Entry): number | null {
    const key = [entry.list, entry.score, memberOf(entry)];
    if (!db.value("SELECT 1 FROM entries WHERE list = ? AND score = ? AND member = ?", ...key)) return null;
    return Number(
      db.value("SELECT count(*) FROM entries WHERE list = ? AND (score, member) < (?, ?)", ...key),
    );
  }

  function removeEntry(entry: Entry): void {
    const sql = "DELETE FROM entries WHERE list = ? AND score = ? AND member = ?";
    if (db.run(sql, entry.list, entry.score, memberOf(entry)) === 0) return;
    db.run("UPDATE lists SET size = size - 1 WHERE list = ?", entry.list);
  }

  function addEntry(entry: NewEntry): void {
    const { list, score, expiresAt = null, keep } = entry;
    if (db.run("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", list, score, memberOf(entry)) === 0) return;
    db.run("INSERT INTO lists VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET size = size + 1", list, expiresAt);
    if (keep === undefined) return;
    const surplus =
      "SELECT score, member FROM entries WHERE list = ? ORDER BY score, member LIMIT -1 OFFSET ?";
    for (const [last, member] of db.rows<[number, string]>(surplus, list, keep))
      removeEntry(entryOf(list, last, member));
  }

  return {
    profiles: (ids) => db.read(() => ids.map((id) => profileText(id))),
    commit({ once, profiles, remove, add }) {
      return db.write(() => {
        if (once && db.value("SELECT 1 FROM applied WHERE id = ?", once.id)) return "repeat";
        if (profiles.some(({ id, after }) => stampOf(profileText(id) ?? "") !== (after ?? "")))
          return "conflict";
        let visible = remove.length + add.length > 0;
        for (const { id, text, name } of profiles) {
          visible ||= db.value("SELECT name FROM profiles WHERE id = ?", id) !== name;
          if (text === "") db.run("DELETE FROM profiles WHERE id = ?", id);
          else db.run("INSERT OR REPLACE INTO profiles VALUES (?, ?, ?)", id, name, text);
        }
        for (const entry of remove) removeEntry(entry);
        for (const entry of add) addEntry(entry);
        if (once) db.run("INSERT INTO applied VALUES (?, ?)", once.id, once.until);
        if (visible) db.run("UPDATE revision SET stamp = ?", stampOf(profiles[0]?.text ?? ""));
        return "done";
      });
    },
    slice: ({ lists, offset: asked, limit, around }) =>
      db.read(() => {
        const sizes = lists.map((list) => size(list));
        const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
        const list = around ? lists.indexOf(around.list) : -1;
        const rank = around && sizes[list] ? rankOf(around) : null;
        const offset =
          rank === null ? asked : Math.max(0, sum(sizes.slice(0, list)) + rank - Math.floor(limit / 2));
        const entries: Sliced["entries"][number][] = [];
        lists.forEach((name, index) => {
          const skip = Math.max(0, offset - sum(sizes.slice(0, index)));
          if (entries.length === limit || skip >= (sizes[index] ?? 0)) return;
          entries.push(...named(PAGE, name, limit - entries.length, skip));
        });
        return { total: sum(sizes), offset, entries };
      }),
    following: (entry, limit) =>
      db.read(() => named(FOLLOWING, entry.list, entry.score, memberOf(entry), limit)),
    countBelow(lists, score) {
      const sql = "SELECT count(*) FROM entries WHERE list = ? AND score < ?";
      return db.read(() =>
        lists.reduce((sum, list) => sum + (size(list) && Number(db.value(sql, list, score))), 0),
      );
    },
    revision: () => db.read(() => String(db.value("SELECT stamp FROM revision"))),
    async putReplay(id, text, expiresAt) {
      await db.write(() => db.run("INSERT OR REPLACE INTO replays VALUES (?, ?, ?)", id, expiresAt, text));
    },
    replay(id) {
      const sql = "SELECT text FROM replays WHERE id = ? AND expires_at > ?";
      return db.read(() => db.value(sql, id, Date.now()) as string | null);
    },
    hasReplays(ids) {
      const sql = "SELECT 1 FROM replays WHERE id = ? AND expires_at > ?";
      return db.read(() => ids.map((id) => Boolean(db.value(sql, id, Date.now()))));
    },
  };
}
