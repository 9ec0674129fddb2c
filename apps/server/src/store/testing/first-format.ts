// Stores as the first release left them, and that release's way of holding a lease.

import { randomUUID } from "node:crypto";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { onTestFinished } from "vitest";
import { tempFolder } from "../../testing/processes.ts";
import { Link, script } from "../redis/link.ts";

const sample = (name: string) => join(import.meta.dirname, "format-1", name);

export interface FirstFormatStore {
  env: Record<string, string>;
  /** Renews a lease as a server of format 1 does. */
  renewLease(ms: number): Promise<unknown>;
  /** Whether a server of format 1 would start on it. */
  opens(): Promise<boolean>;
}

export async function firstFormatSqlite(): Promise<FirstFormatStore> {
  const folder = tempFolder();
  cpSync(sample("numberhall.db"), join(folder, "numberhall.db"));
  const db = new Libsql(join(folder, "numberhall.db"));
  onTestFinished(() => void db.close());
  db.exec("PRAGMA busy_timeout = 1500");
  const renew = db.prepare("INSERT OR REPLACE INTO leases VALUES (?, ?)");
  return {
    env: { DATA_DIR: folder },
    renewLease: async (ms) => renew.run("old", Date.now() + ms),
    opens: async () => (db.prepare("PRAGMA user_version").raw().all() as number[][])[0][0] === 1,
  };
}

const RENEW = script(`
local time = redis.call('TIME')
redis.call('ZADD', KEYS[1], time[1] * 1000 + math.floor(time[2] / 1000) + ARGV[1], 'old')
return redis.call('PEXPIRE', KEYS[1], 60000)`);

export async function firstFormatRedis(url: string, cluster: boolean): Promise<FirstFormatStore> {
  const [prefix, link] = [randomUUID(), new Link({ url, cluster })];
  onTestFinished(() => link.close());
  await link.connect();
  for (const [command, name, ...rest] of JSON.parse(readFileSync(sample("redis.samples.json"), "utf8"))) {
    const key = name.replace("numberhall", prefix);
    await link.send(command, key, ...rest);
  }
  return {
    env: { REDIS_URL: url, REDIS_CLUSTER: String(cluster), REDIS_PREFIX: prefix },
    renewLease: (ms) => link.run(RENEW, [`${prefix}:leases`], [String(ms)]),
    opens: async () => Number(await link.send("GET", `${prefix}:format`)) === 1,
  };
}
