import type { Config } from "../config.ts";
import type { Store } from "./store.ts";

type StoreConfig = Pick<Config, "redisUrl" | "redisCluster" | "redisPrefix" | "dataDir">;

/** `exclusive` keeps a second server off an embedded store. Only the store in use is loaded. */
export async function openStore(config: StoreConfig, exclusive: boolean): Promise<Store> {
  if (config.redisUrl === undefined) {
    const { openSqlite } = await import("./sqlite/store.ts");
    return openSqlite(config.dataDir, exclusive);
  }
  const { openRedis } = await import("./redis/store.ts");
  return openRedis({ url: config.redisUrl, cluster: config.redisCluster, prefix: config.redisPrefix });
}
