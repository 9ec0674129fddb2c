import { createClient } from "redis";
import { vi } from "vitest";
import { freePort, startRedis } from "./processes.ts";

const SLOTS = 16_384;

/** Three real shards, with the slots shared evenly. */
export async function startCluster() {
  const shards = [];
  for (let index = 0; index < 3; index++) {
    const bus = String(await freePort());
    const redis = await startRedis(["--cluster-enabled", "yes", "--cluster-port", bus]);
    const client = await createClient({ url: redis.url }).connect();
    const slots = [index, index + 1].map((edge) => Math.floor((edge * SLOTS) / 3));
    await client.sendCommand(["CLUSTER", "ADDSLOTSRANGE", String(slots[0]), String(slots[1] - 1)]);
    await client.sendCommand(["CLUSTER", "SET-CONFIG-EPOCH", String(index + 1)]);
    for (const other of shards)
      await client.sendCommand(["CLUSTER", "MEET", "127.0.0.1", String(other.redis.port), other.bus]);
    shards.push({ redis, client, bus });
  }
  for (const { client } of shards) {
    await vi.waitUntil(async () => (await client.clusterInfo()).includes("cluster_state:ok"), 20_000);
  }
  return {
    url: shards[0].redis.url,
    keyCounts: () => Promise.all(shards.map(({ client }) => client.dbSize())),
    async stop() {
      for (const { client } of shards) client.destroy();
      await Promise.all(shards.map(({ redis }) => redis.stop()));
    },
  };
}
