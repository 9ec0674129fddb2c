import { accessSync, constants, existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { t } from "@numberhall/messages";
import type Libsql from "libsql";
import { StoreError } from "../../operations/refusals.ts";
import { newerFormatError, type ArchivedStore } from "../archive.ts";
import { FORMAT_VERSION } from "../store.ts";
import { sqliteArchive } from "./archive.ts";
import { sqliteBoards } from "./boards.ts";
import { BUSY_MS, Database } from "./database.ts";
import { newestFormat, sqliteMigrator } from "./migrator.ts";
import { sqliteRecords } from "./records.ts";
import { sqliteRooms } from "./rooms.ts";

// A bundler would move a plain import to the top of the program, where its failure would stop Redis's users too.
const { default: Connection } = await import("libsql").catch((error: NodeJS.ErrnoException) => {
  const [platform, cause] = [`${process.platform} ${process.arch}`, error.code ?? error.name];
  throw new StoreError(t("operator.store.sqlite.unsupported", { platform, cause }));
});

/** "NmHl": marks the file as ours. */
const APPLICATION_ID = 0x4e6d486c;

const SCHEMA = `
CREATE TABLE rooms (code TEXT PRIMARY KEY, stamp TEXT NOT NULL, position INTEGER NOT NULL, due_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX rooms_by_due ON rooms (due_at);
CREATE TABLE log (code TEXT, position INTEGER, entry TEXT NOT NULL, PRIMARY KEY (code, position));
CREATE TABLE waiting (game TEXT PRIMARY KEY, code TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE server_leases (server TEXT PRIMARY KEY, ends_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE TABLE profiles (id TEXT PRIMARY KEY, name TEXT, text TEXT NOT NULL);
CREATE TABLE lists (list TEXT PRIMARY KEY, size INTEGER NOT NULL, expires_at INTEGER) WITHOUT ROWID;
CREATE TABLE entries (list TEXT, score INTEGER, member TEXT, PRIMARY KEY (list, score, member)) WITHOUT ROWID;
CREATE TABLE applied (id TEXT PRIMARY KEY, expires_at INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX applied_by_expiry ON applied (expires_at);
CREATE TABLE replays (id TEXT PRIMARY KEY, expires_at INTEGER NOT NULL, text TEXT NOT NULL);
CREATE INDEX replays_by_expiry ON replays (expires_at);
CREATE TABLE revision (stamp TEXT NOT NULL);
INSERT INTO revision VALUES ('');
PRAGMA application_id = ${APPLICATION_ID};
PRAGMA user_version = ${FORMAT_VERSION};`;

const FILE = "numberhall.db";
const LOCK_FILE = "server.lock";
const SWEEP_MS = 60_000;

function describe(file: string): string {
  return t("operator.store.sqlite.description", { file });
}

function first(connection: Libsql.Database, sql: string): unknown {
  return (connection.prepare(sql).raw().all() as unknown[][])[0]?.[0];
}

/** SQLite opens a file that it may only read without a word, and then fails at every write. */
function checkAccess(folder: string, writing: boolean): void {
  const paths = ["", FILE, `${FILE}-wal`, `${FILE}-shm`, ...(writing ? [LOCK_FILE] : [])];
  for (const path of paths.map((name) => join(folder, name)).filter(existsSync)) {
    try {
      accessSync(path, writing ? constants.R_OK | constants.W_OK : constants.R_OK);
    } catch {
      throw new StoreError(t("operator.store.sqlite.forbidden", { path, writing }));
    }
  }
}

/** The operating system frees this lock however the process ends, so it is never stale. */
function lockFolder(folder: string): () => void {
  const lock = new Connection(join(folder, LOCK_FILE));
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (!/locked|busy/.test((error as Error).message)) throw error;
    throw new StoreError(t("operator.store.sqlite.inUse", { file: join(folder, FILE) }));
  }
  return () => {
    if (!lock.open) return;
    lock.exec("ROLLBACK");
    lock.close();
  };
}

/** Returns whether the file is new. It only reads, so a file that is refused stays as it was. */
function inspect(connection: Libsql.Database, file: string, thoroughly: boolean): boolean {
  if (first(connection, "SELECT count(*) FROM sqlite_schema") === 0) return true;
  if (first(connection, "PRAGMA application_id") !== APPLICATION_ID)
    throw new StoreError(t("operator.store.sqlite.foreign", { file }));
  const format = Number(first(connection, "PRAGMA user_version"));
  if (format > FORMAT_VERSION) throw newerFormatError(describe(file), format);
  if (thoroughly && first(connection, "PRAGMA quick_check(1)") !== "ok")
    throw new StoreError(t("operator.store.sqlite.damaged", { file }));
  return false;
}

function connect(file: string, thoroughly: boolean): Libsql.Database {
  const connection = new Connection(file);
  try {
    connection.exec(`PRAGMA busy_timeout = ${BUSY_MS}`);
    const isNew = inspect(connection, file, thoroughly);
    connection.exec(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
    );
    if (isNew) {
      connection.exec("BEGIN IMMEDIATE");
      // Another process may have made the tables while this one waited for the lock.
      if (inspect(connection, file, false)) connection.exec(SCHEMA);
      connection.exec("COMMIT");
    }
    return connection;
  } catch (error) {
    connection.close();
    const damaged =
      !(error instanceof StoreError) && /malformed|not a database|corrupt/.test((error as Error).message);
    throw damaged ? new StoreError(t("operator.store.sqlite.damaged", { file })) : error;
  }
}

/** Frees the space of what has expired. Reads already ignore it. */
function sweep(db: Database): Promise<void> {
  return db.write(() => {
    // These tables may mean something else in a newer format.
    if (newestFormat(db) > FORMAT_VERSION) return;
    const now = Date.now();
    db.run("DELETE FROM entries WHERE list IN (SELECT list FROM lists WHERE expires_at <= ?)", now);
    for (const table of ["lists", "applied", "replays"])
      db.run(`DELETE FROM ${table} WHERE expires_at <= ?`, now);
  });
}

export function hasSqlite(folder: string): boolean {
  return existsSync(join(folder, FILE));
}

export function openSqlite(folder: string, exclusive: boolean): ArchivedStore {
  const file = join(folder, FILE);
  let unlock: (() => void) | undefined;
  let database: Database;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    checkAccess(folder, exclusive);
    if (exclusive) unlock = lockFolder(folder);
    database = new Database(connect(file, exclusive));
  } catch (error) {
    unlock?.();
    if (error instanceof StoreError) throw error;
    throw new StoreError(t("operator.store.sqlite.failed", { file, cause: (error as Error).message }));
  }
  const description = describe(file);
  const tidy = (): void =>
    void sweep(database).then(
      () => database.scrub(),
      () => undefined,
    );
  const sweeper = setInterval(tidy, SWEEP_MS).unref();
  tidy();
  return {
    rooms: sqliteRooms(database, description),
    boards: sqliteBoards(database),
    records: sqliteRecords(database),
    archive: sqliteArchive(database),
    migrator: sqliteMigrator(database),
    description,
    warnings: [],
    close() {
      clearInterval(sweeper);
      database.close(exclusive);
      unlock?.();
      return Promise.resolve();
    },
  };
}
