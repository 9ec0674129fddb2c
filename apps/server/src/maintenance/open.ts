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

async function closeOnFailure(store: ArchivedStore, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    await store.close();
    throw error;
  }
}

async function openWholeStore(config: StoreConfig, exclusive: boolean): Promise<ArchivedStore> {
  const store = await openAnyStore(config, exclusive);
  await closeOnFailure(store, async () => {
    if ((await store.archive.restoring()) === null) return;
    throw new StoreError(t("operator.store.unfinishedRestore", { store: store.description }));
  });
  return store;
}

/**
 * Opens a store to play on. An older one is migrated first, which waits until no older release is using it.
 * `exclusive` keeps a second server off an embedded store.
 */
export async function openStore(
  config: StoreConfig,
  exclusive: boolean,
  report: Report = printLine,
): Promise<ArchivedStore> {
  const store = await openWholeStore(config, exclusive);
  await closeOnFailure(store, () => migrateStore(store, report, config.timeZone));
  return store;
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
