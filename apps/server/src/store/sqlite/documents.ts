import { stampOf, type Documents } from "../store.ts";
import type { Database } from "./database.ts";

/** The table is made by the first write, so that a store of any age can take one. */
export class SqliteDocuments implements Documents {
  readonly #db: Database;

  constructor(database: Database) {
    this.#db = database;
  }

  read(id: string): Promise<string | null> {
    return this.#db.read(() => this.#text(id));
  }

  write(id: string, after: string | null, text: string): Promise<boolean> {
    return this.#db.write(() => {
      if (stampOf(this.#text(id) ?? "") !== (after ?? "")) return false;
      this.#db.exec("CREATE TABLE IF NOT EXISTS documents (id TEXT PRIMARY KEY, text TEXT NOT NULL)");
      this.#db.run("INSERT OR REPLACE INTO documents VALUES (?, ?)", id, text);
      return true;
    });
  }

  #text(id: string): string | null {
    if (!this.#db.hasTable("documents")) return null;
    return this.#db.value("SELECT text FROM documents WHERE id = ?", id) as string | null;
  }
}
