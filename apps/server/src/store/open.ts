import type { Config } from "../config.ts";
import type { ArchivedStore } from "./archive.ts";
import { StoreError } from "./store.ts";

type StoreConfig = Pick<Config, "redisUrl" | "redisCluster" | "redisPrefix" | "dataDir">;

/** Whatever it holds, which suits only a restore. Only the store in use is loaded. */
export async function openAnyStore(config: StoreConfig, exclusive: boolean): Promise<ArchivedStore> {
  if (config.redisUrl === undefined) {
    const { openSqlite } = await import("./sqlite/store.ts");
    return openSqlite(config.dataDir, exclusive);
  }
  const { openRedis } = await import("./redis/store.ts");
  return openRedis({ url: config.redisUrl, cluster: config.redisCluster, prefix: config.redisPrefix });
}

/** `exclusive` keeps a second server off an embedded store. */
export async function openStore(config: StoreConfig, exclusive: boolean): Promise<ArchivedStore> {
  const store = await openAnyStore(config, exclusive);
  try {
    if ((await store.archive.restoring()) === null) return store;
    throw new StoreError(
      `Cannot use ${store.description}: a restore has not finished. Run numberhall restore again with the same file.`,
    );
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** For an operator's commands, to which a mistyped folder must not look like an empty installation. */
export async function openExistingStore(config: StoreConfig): Promise<ArchivedStore> {
  if (config.redisUrl === undefined) {
    const { hasSqlite } = await import("./sqlite/store.ts");
    if (!hasSqlite(config.dataDir))
      throw new StoreError(
        `There is no store in ${config.dataDir}. Set DATA_DIR or REDIS_URL as for the server.`,
      );
  }
  return openStore(config, false);
}
