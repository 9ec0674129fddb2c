import { setTimeout as delay } from "node:timers/promises";
import { t } from "@numberhall/messages";
import type { Config } from "../config.ts";
import { StoreError } from "../operations/refusals.ts";
import type { ArchivedStore } from "../store/archive.ts";
import { migrateStore, type Report } from "./migrate.ts";

type StoreConfig = Pick<Config, "redisUrl" | "redisCluster" | "redisPrefix" | "dataDir"> & {
  timeZone?: string;
};

/** Long enough for the lease of a server that has just stopped to lapse. */
const LEASE_PATIENCE_MS = 5_000;

function printLine(line: string): void {
  process.stderr.write(`${line}\n`);
}

/**
 * Opens a store without migrating it, even if a restore into it is unfinished. A newer format is refused.
 * Only the code for the kind of store in use is loaded.
 */
export async function openAnyStore(config: StoreConfig, exclusive: boolean): Promise<ArchivedStore> {
  if (config.redisUrl === undefined) {
    const { openSqlite } = await import("../store/sqlite/store.ts");
    return openSqlite(config.dataDir, exclusive);
  }
  const { openRedis } = await import("../store/redis/store.ts");
  return openRedis({ url: config.redisUrl, cluster: config.redisCluster, prefix: config.redisPrefix });
}

/** Refuses an unfinished restore. With `report`, it migrates an older store. */
async function openWholeStore(
  config: StoreConfig,
  exclusive: boolean,
  report?: Report,
): Promise<ArchivedStore> {
  const store = await openAnyStore(config, exclusive);
  try {
    if ((await store.archive.restoring()) !== null)
      throw new StoreError(t("operator.store.unfinishedRestore", { store: store.description }));
    if (report) await migrateStore(store, report, config.timeZone);
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

/**
 * Opens a store to play on. An older one is migrated first, which waits until no older release is using it.
 * `exclusive` keeps a second server off an embedded store.
 */
export function openStore(
  config: StoreConfig,
  exclusive: boolean,
  report = printLine,
): Promise<ArchivedStore> {
  return openWholeStore(config, exclusive, report);
}

/**
 * Opens a store for an operator's command, to which a mistyped folder must not look like an empty installation.
 * It leaves an older store as it is, so only its archive can be read.
 */
export async function openExistingStore(
  config: StoreConfig,
): Promise<Omit<ArchivedStore, "rooms" | "boards">> {
  if (config.redisUrl === undefined) {
    const { hasSqlite } = await import("../store/sqlite/store.ts");
    if (!hasSqlite(config.dataDir))
      throw new StoreError(t("operator.store.sqlite.missing", { folder: config.dataDir }));
  }
  return openWholeStore(config, false);
}

/** Whether no server or terminal is running on the store. */
export async function isUnused({ migrator }: ArchivedStore): Promise<boolean> {
  const deadline = performance.now() + LEASE_PATIENCE_MS;
  while ((await migrator.leases()) > 0) {
    if (performance.now() > deadline) return false;
    await delay(250);
  }
  return true;
}
