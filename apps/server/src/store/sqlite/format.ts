// `user_version` holds the newest format. During a migration, the table `migrating` holds the oldest.

import type { Formats } from "../migrations/migrator.ts";
import type { Database } from "./database.ts";

/** Call it inside a transaction, like `readFormats`. */
export function newestFormat(db: Database): number {
  return Number(db.value("SELECT user_version FROM pragma_user_version"));
}

export function readFormats(db: Database): Formats {
  const newest = newestFormat(db);
  return {
    oldest: db.hasTable("migrating") ? Number(db.value("SELECT oldest FROM migrating")) : newest,
    newest,
  };
}
