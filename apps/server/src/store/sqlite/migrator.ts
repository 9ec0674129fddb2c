import type { Formats, Migrator, StoredTexts } from "../migrations/migrator.ts";
import type { TextKind, Texts } from "../migrations/texts.ts";
import { stampOf } from "../store.ts";
import type { Database } from "./database.ts";
import { newestFormat, readFormats } from "./format.ts";

/** A server of format 1 renews its lease into this table, and fails to once the table has been renamed. */
const FIRST_FORMAT_LEASES = "leases";

/** A page is written in one transaction, which must end well before another process gives up waiting for it. */
const PAGE_RECORDS = 200;
const PAGE_CHARACTERS = 2_000_000;

/** A lease that ends later than this was taken before the clock was set back, and must not hold up a start. */
const LONGEST_LEASE_MS = 300_000;

const NEXT_IDS = {
  room: "SELECT code FROM rooms WHERE code > ? ORDER BY code LIMIT ?",
  profile: "SELECT id FROM profiles WHERE id > ? ORDER BY id LIMIT ?",
  replay: "SELECT id FROM replays WHERE id > ? ORDER BY id LIMIT ?",
};

const TEXTS = {
  room: "SELECT entry FROM log WHERE code = ? ORDER BY position",
  profile: "SELECT text FROM profiles WHERE id = ?",
  replay: "SELECT text FROM replays WHERE id = ?",
};

export class SqliteMigrator implements Migrator {
  readonly #db: Database;

  constructor(database: Database) {
    this.#db = database;
  }

  formats(): Promise<Formats> {
    return this.#db.read(() => readFormats(this.#db));
  }

  leases(): Promise<number> {
    return this.#db.read(() => this.#leases());
  }

  async begin(to: number): Promise<boolean> {
    const db = this.#db;
    // Most starts have nothing to migrate, and should not wait for the write lock to learn that.
    if ((await this.formats()).newest >= to) return true;
    return db.write(() => {
      const { oldest, newest } = readFormats(db);
      if (newest >= to) return true;
      if (this.#leases() > 0) return false;
      if (db.hasTable(FIRST_FORMAT_LEASES))
        db.exec(`ALTER TABLE ${FIRST_FORMAT_LEASES} RENAME TO server_leases`);
      db.exec(`
        DROP TABLE IF EXISTS migrating;
        CREATE TABLE migrating (oldest INTEGER NOT NULL);
        INSERT INTO migrating VALUES (${oldest});
        PRAGMA user_version = ${to}`);
      return true;
    });
  }

  async *pages(kind: TextKind): AsyncGenerator<StoredTexts[]> {
    for (let after: string | undefined = ""; after !== undefined;) {
      const from: string = after;
      const page = await this.#db.read(() => this.#page(kind, from));
      yield page;
      after = page.at(-1)?.id;
    }
  }

  replace(kind: TextKind, { id, texts: before }: StoredTexts, texts: Texts): Promise<Texts | null> {
    const db = this.#db;
    return db.write(() => {
      const present = this.#texts(kind, id);
      if (present.length === 0) return null;
      if (present.at(-1) !== before.at(-1)) return present;
      if (kind === "room") this.#replaceLog(id, texts);
      else
        db.run(
          `UPDATE ${kind === "profile" ? "profiles" : "replays"} SET text = ? WHERE id = ?`,
          ...texts,
          id,
        );
      return null;
    });
  }

  async finish(to: number): Promise<void> {
    await this.#db.write(() => this.#db.exec("DROP TABLE IF EXISTS documents"));
    // Earlier releases left what they deleted in the file's free pages.
    this.#db.rebuild();
    await this.#db.write(() => {
      if (newestFormat(this.#db) <= to) this.#db.exec("DROP TABLE IF EXISTS migrating");
    });
  }

  #leases(): number {
    const table = this.#db.hasTable(FIRST_FORMAT_LEASES) ? FIRST_FORMAT_LEASES : "server_leases";
    const [sql, now] = [`SELECT count(*) FROM ${table} WHERE ends_at > ? AND ends_at <= ?`, Date.now()];
    return Number(this.#db.value(sql, now, now + LONGEST_LEASE_MS));
  }

  #texts(kind: TextKind, id: string): Texts {
    return this.#db.rows<[string]>(TEXTS[kind], id).flat();
  }

  #page(kind: TextKind, after: string): StoredTexts[] {
    const page: StoredTexts[] = [];
    let characters = 0;
    for (const [id] of this.#db.rows<[string]>(NEXT_IDS[kind], after, PAGE_RECORDS)) {
      const texts = this.#texts(kind, id);
      page.push({ id, texts });
      for (const text of texts) characters += text.length;
      if (characters > PAGE_CHARACTERS) break;
    }
    return page;
  }

  #replaceLog(code: string, entries: Texts): void {
    const db = this.#db;
    db.run("DELETE FROM log WHERE code = ?", code);
    entries.forEach((entry, position) => db.run("INSERT INTO log VALUES (?, ?, ?)", code, position, entry));
    const sql = "UPDATE rooms SET stamp = ?, position = ? WHERE code = ?";
    db.run(sql, stampOf(entries.at(-1) ?? ""), entries.length - 1, code);
  }
}
