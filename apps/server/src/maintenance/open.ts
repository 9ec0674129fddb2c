import { t } from "@numberhall/messages";
import type { Config } from "../config.ts";
import { StoreError } from "../operations/refusals.ts";
import type { ArchivedStore } from "../store/archive.ts";
import { migrateStore, type Report } from "./migrate.ts";

type StoreConfig = Pick<Config, "redisUrl" | "redisCluster" | "redisPrefix" | "dataDir"> & {
  timeZone?: string;
};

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
