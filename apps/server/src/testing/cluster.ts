import { createClient } from "redis";
import { vi } from "vitest";
import { freePort, startRedis } from "./processes.ts";

const SLOTS = 16_384;

async function startNode(args: string[], others) {
  const bus = String(await freePort());
  const redis = await startRedis(["--cluster-enabled", "yes", "--cluster-port", bus, ...args]);
  const client = await createClient({ url: redis.url, socket: { reconnectStrategy: false } })
    .on("error", () => undefined)
    .connect();
  const meet = () =>
    Promise.all(
      others.map((other) =>
        client.sendCommand(["CLUSTER", "MEET", "127.0.0.1", String(other.redis.port), other.bus]),
      ),
    );
  return { redis, client, bus, meet };
}

/** Three real shards, with the slots shared evenly. With `failover`, the first has a replica that soon takes over. */
export async function startCluster({ failover = false } = {}) {
  const args = failover ? ["--cluster-node-timeout", "1500", "--repl-diskless-sync-delay", "0"] : [];
  const shards = [];
  for (let index = 0; index < 3; index++) {
    const node = await startNode(args, shards);
    const { client } = node;
    const slots = [index, index + 1].map((edge) => Math.floor((edge * SLOTS) / 3));
    await client.sendCommand(["CLUSTER", "ADDSLOTSRANGE", String(slots[0]), String(slots[1] - 1)]);
    await client.sendCommand(["CLUSTER", "SET-CONFIG-EPOCH", String(index + 1)]);
    await node.meet();
    shards.push(node);
  }
  for (const { client } of shards) {
    await vi.waitUntil(async () => (await client.clusterInfo()).includes("cluster_state:ok"), 20_000);
  }
  const nodes = [...shards];
  if (failover) {
    const replica = await startNode(args, shards);
    nodes.push(replica);
    await replica.meet();
    const primary = await shards[0].client.clusterMyId();
    await vi.waitFor(() => replica.client.clusterReplicate(primary), 20_000);
    for (const { client } of nodes)
      await vi.waitUntil(
        async () => (await client.clusterSlots()).some(({ replicas }) => replicas.length > 0),
        30_000,
      );
  }
  return {
    nodes,
    url: shards[0].redis.url,
    keyCounts: () => Promise.all(shards.map(({ client }) => client.dbSize())),
    async stop() {
      for (const { client } of nodes) if (client.isOpen) client.destroy();
      await Promise.all(nodes.map(({ redis }) => redis.stop()));
    },
  };
}
