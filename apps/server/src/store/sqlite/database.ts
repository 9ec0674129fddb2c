import { t } from "@numberhall/messages";
import type Libsql from "libsql";
import { StoreError } from "../../operations/refusals.ts";

type Value = string | number | null;

interface Write {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (error: StoreError) => void;
}

/** How long a write waits for another process's. */
export const BUSY_MS = 1_500;
/** Deletions come in runs, and one checkpoint serves a whole run. */
const SCRUB_MS = 500;

function hasCode(error: unknown, pattern: RegExp): boolean {
  return error instanceof Error && "code" in error && pattern.test(String(error.code));
}

export function storeErrorOf(error: unknown): StoreError {
  if (hasCode(error, /^SQLITE_(FULL|IOERR_WRITE)/)) return new StoreError(t("operator.store.cause.diskFull"));
  return new StoreError(error instanceof Error ? error.message : t("operator.store.cause.unknown"));
}

/** A connection whose writes commit in groups, so that one flush to disk serves all that are waiting. */
export class Database {
  readonly #connection: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[Value[]]>>();
  readonly #writes: Write[] = [];
  #closed = false;
  #scrubbing: NodeJS.Timeout | undefined;

  constructor(connection: Libsql.Database) {
    this.#connection = connection;
  }

  /** Call it only inside `read` or `write`. The same goes for `value`, `run`, `exec` and `hasTable`. */
  rows<Row extends Value[]>(sql: string, ...values: Value[]): Row[] {
    return this.#statement(sql).raw().all(values) as Row[];
  }

  /** The first column of the first row. */
  value(sql: string, ...values: Value[]): Value {
    return (this.#statement(sql).raw().get(values) as Value[] | undefined)?.[0] ?? null;
  }

  /** Returns how many rows changed. */
  run(sql: string, ...values: Value[]): number {
    return this.#statement(sql).run(values).changes;
  }

  /** Runs statements that change the schema, which are not worth keeping prepared. */
  exec(sql: string): void {
    this.#connection.exec(sql);
  }

  hasTable(name: string): boolean {
    return this.value("SELECT 1 FROM sqlite_schema WHERE name = ?", name) !== null;
  }

  /** The work sees the data as of one moment, even while another process writes. */
  read<T>(work: () => T): Promise<T> {
    try {
      return Promise.resolve(this.#transaction("BEGIN", work));
    } catch (error) {
      return Promise.reject(storeErrorOf(error));
    }
  }

  /** Resolves once the change is on disk. */
  write<T>(work: () => T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#writes.push({ work, resolve, reject }) === 1) setImmediate(() => this.#commit());
    });
  }

  /** `alone` says that no server is using the file, so that it is worth waiting for any other reader. */
  close(alone: boolean): void {
    if (this.#closed) return;
    this.#commit();
    this.#closed = true;
    this.#statements.clear();
    clearTimeout(this.#scrubbing);
    // libsql keeps the connection open while any statement exists, so closing would leave the data in the WAL.
    this.#upkeep(`PRAGMA wal_checkpoint(${alone ? "TRUNCATE" : "PASSIVE"})`);
    this.#connection.close();
  }

  /** What is deleted is overwritten in the file, but stays in the WAL until that is emptied. */
  scrub(): void {
    if (this.#closed) return;
    this.#scrubbing ??= setTimeout(() => {
      this.#scrubbing = undefined;
      // It must not wait for another process's read, because every room would wait with it.
      this.#upkeep("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
      this.#upkeep(`PRAGMA busy_timeout = ${BUSY_MS}`);
    }, SCRUB_MS).unref();
  }

  /** Writes the file anew, without its free pages. */
  rebuild(): void {
    this.#statements.clear();
    this.#upkeep("VACUUM");
    this.scrub();
  }

  #upkeep(sql: string): void {
    try {
      this.#connection.exec(sql);
    } catch {
      // On a full or busy disk the data stays where it is, and nothing is lost.
    }
  }

  #statement(sql: string): Libsql.Statement<[Value[]]> {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#connection.prepare<[Value[]]>(sql)));
    return statement;
  }

  #transaction<T>(begin: string, work: () => T): T {
    if (this.#closed) throw new StoreError(t("operator.store.cause.storeClosed"));
    this.#connection.exec(begin);
    try {
      const result = work();
      this.#connection.exec("COMMIT");
      return result;
    } catch (error) {
      // A full disk has already rolled it back.
      if (this.#connection.inTransaction) this.#connection.exec("ROLLBACK");
      this.#statements.clear();
      throw error;
    }
  }

  #commit(writes = this.#writes.splice(0)): void {
    if (writes.length === 0) return;
    try {
      const results = this.#transaction("BEGIN IMMEDIATE", () => writes.map(({ work }) => work()));
      writes.forEach(({ resolve }, index) => resolve(results[index] as never));
    } catch (error) {
      // One room's damaged rows must not fail the writes that happened to share its group.
      if (writes.length > 1 && hasCode(error, /^SQLITE_(CONSTRAINT|CORRUPT)/))
        for (const write of writes) this.#commit([write]);
      else for (const { reject } of writes) reject(storeErrorOf(error));
    }
  }
}
