import {
  entryOf,
  FORMAT_VERSION,
  memberOf,
  stampOf,
  type BoardChange,
  type Boards,
  type Entry,
  type NewEntry,
  type Slice,
  type Sliced,
} from "../store.ts";
import type { Database } from "./database.ts";
import { newestFormat } from "./format.ts";

const withNames = (entries: string): string => `
SELECT score, member, coalesce(name, '')
FROM (SELECT score, member FROM entries WHERE ${entries})
LEFT JOIN profiles ON id = substr(member, instr(member, ':') + 1)
ORDER BY score, member`;
const PAGE = withNames("list = ? ORDER BY score, member LIMIT ? OFFSET ?");
const FOLLOWING = withNames("list = ? AND (score, member) > (?, ?) ORDER BY score, member LIMIT ?");

export class SqliteBoards implements Boards {
  readonly #db: Database;

  constructor(database: Database) {
    this.#db = database;
  }

  profiles(ids: readonly string[]): Promise<(string | null)[]> {
    return this.#db.read(() => ids.map((id) => this.#profile(id)));
  }

  commit({ once, profiles, remove, add }: BoardChange): Promise<"done" | "repeat" | "conflict"> {
    const db = this.#db;
    return db.write(() => {
      if (once && db.value("SELECT 1 FROM applied WHERE id = ?", once.id)) return "repeat";
      if (profiles.some(({ id, after }) => stampOf(this.#profile(id) ?? "") !== (after ?? "")))
        return "conflict";
      let visible = remove.length + add.length > 0;
      for (const { id, text, name } of profiles) {
        visible ||= db.value("SELECT name FROM profiles WHERE id = ?", id) !== name;
        if (text === "") db.run("DELETE FROM profiles WHERE id = ?", id);
        else db.run("INSERT OR REPLACE INTO profiles VALUES (?, ?, ?)", id, name, text);
      }
      for (const entry of remove) this.#remove(entry);
      for (const entry of add) this.#add(entry);
      if (once) db.run("INSERT INTO applied VALUES (?, ?)", once.id, once.until);
      if (visible) db.run("UPDATE revision SET stamp = ?", stampOf(profiles[0]?.text ?? ""));
      return "done";
    });
  }

  slice({ lists, offset: asked, limit, around }: Slice): Promise<Sliced> {
    return this.#db.read(() => {
      const sizes = lists.map((list) => this.#size(list));
      const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
      const list = around ? lists.indexOf(around.list) : -1;
      const rank = around && sizes[list] ? this.#rank(around) : null;
      const offset =
        rank === null ? asked : Math.max(0, sum(sizes.slice(0, list)) + rank - Math.floor(limit / 2));
      const entries: Sliced["entries"][number][] = [];
      lists.forEach((name, index) => {
        const skip = Math.max(0, offset - sum(sizes.slice(0, index)));
        if (entries.length === limit || skip >= (sizes[index] ?? 0)) return;
        for (const [score, member, shown] of this.#db.rows<[number, string, string]>(
          PAGE,
          name,
          limit - entries.length,
          skip,
        )) {
          entries.push({ ...entryOf(name, score, member), name: shown });
        }
      });
      return { total: sum(sizes), offset, entries };
    });
  }

  following(entry: Entry, limit: number): Promise<Sliced["entries"]> {
    return this.#db.read(() =>
      this.#db
        .rows<[number, string, string]>(FOLLOWING, entry.list, entry.score, memberOf(entry), limit)
        .map(([score, member, name]) => ({ ...entryOf(entry.list, score, member), name })),
    );
  }

  revision(): Promise<string> {
    return this.#db.read(() => String(this.#db.value("SELECT stamp FROM revision")));
  }

  async putReplay(id: string, text: string, expiresAt: number): Promise<void> {
    await this.#db.write(() =>
      this.#db.run("INSERT OR REPLACE INTO replays VALUES (?, ?, ?)", id, expiresAt, text),
    );
  }

  replay(id: string): Promise<string | null> {
    const sql = "SELECT text FROM replays WHERE id = ? AND expires_at > ?";
    return this.#db.read(() => this.#db.value(sql, id, Date.now()) as string | null);
  }

  hasReplays(ids: readonly string[]): Promise<boolean[]> {
    const sql = "SELECT 1 FROM replays WHERE id = ? AND expires_at > ?";
    return this.#db.read(() => ids.map((id) => Boolean(this.#db.value(sql, id, Date.now()))));
  }

  /** Frees the space of what has expired. Reads already ignore it. */
  sweep(): Promise<void> {
    return this.#db.write(() => {
      // These tables may mean something else in a newer format.
      if (newestFormat(this.#db) > FORMAT_VERSION) return;
      const now = Date.now();
      this.#db.run("DELETE FROM entries WHERE list IN (SELECT list FROM lists WHERE expires_at <= ?)", now);
      for (const table of ["lists", "applied", "replays"])
        this.#db.run(`DELETE FROM ${table} WHERE expires_at <= ?`, now);
    });
  }

  #profile(id: string): string | null {
    return this.#db.value("SELECT text FROM profiles WHERE id = ?", id) as string | null;
  }

  #size(list: string): number {
    const sql = "SELECT size FROM lists WHERE list = ? AND (expires_at IS NULL OR expires_at > ?)";
    return Number(this.#db.value(sql, list, Date.now()));
  }

  #rank(entry: Entry): number | null {
    const key = [entry.list, entry.score, memberOf(entry)];
    if (!this.#db.value("SELECT 1 FROM entries WHERE list = ? AND score = ? AND member = ?", ...key))
      return null;
    return Number(
      this.#db.value("SELECT count(*) FROM entries WHERE list = ? AND (score, member) < (?, ?)", ...key),
    );
  }

  #remove(entry: Entry): void {
    const sql = "DELETE FROM entries WHERE list = ? AND score = ? AND member = ?";
    if (this.#db.run(sql, entry.list, entry.score, memberOf(entry)) === 0) return;
    this.#db.run("UPDATE lists SET size = size - 1 WHERE list = ?", entry.list);
  }

  #add(entry: NewEntry): void {
    const { list, score, expiresAt = null, keep } = entry;
    if (this.#db.run("INSERT OR IGNORE INTO entries VALUES (?, ?, ?)", list, score, memberOf(entry)) === 0)
      return;
    this.#db.run(
      "INSERT INTO lists VALUES (?, 1, ?) ON CONFLICT DO UPDATE SET size = size + 1",
      list,
      expiresAt,
    );
    if (keep === undefined) return;
    const surplus =
      "SELECT score, member FROM entries WHERE list = ? ORDER BY score, member LIMIT -1 OFFSET ?";
    for (const [last, member] of this.#db.rows<[number, string]>(surplus, list, keep))
      this.#remove(entryOf(list, last, member));
  }
}
