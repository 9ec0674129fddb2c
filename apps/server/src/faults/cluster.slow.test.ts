import { expect, it, onTestFinished } from "vitest";
import { startCluster } from "../testing/cluster.ts";
import { guessesOf, LONG_RACE, ownServer, soon, statusOf } from "../testing/rig.ts";
import { ok, party } from "../testing/site.ts";

it("a server on a cluster listens again after a cut, and plays on when the node in its address fails over", async () => {
  const cluster = await startCluster({ failover: true });
  onTestFinished(() => cluster.stop());
  const { url } = await ownServer({ REDIS_URL: cluster.url, REDIS_CLUSTER: "true" });
  // With this many rooms, every shard holds some.
  const rooms = await Promise.all(Array.from({ length: 20 }, () => party(url, ["Ana"], LONG_RACE)));
  await Promise.all(rooms.map(({ start }) => start()));
  const moveAll = (value) => Promise.all(rooms.map(({ players }) => ok(players[0].move(value))));
  const onEveryNode = (...command) =>
    Promise.all(cluster.nodes.map(({ client }) => client.sendCommand(command)));

  expect(await onEveryNode("CLIENT", "KILL", "TYPE", "pubsub")).toContain(1);
  await soon(async () => (await onEveryNode("PUBSUB", "CHANNELS")).flat()).toEqual([
    expect.stringContaining(":nudge:"),
  ]);
  await moveAll(1);

  const [first] = cluster.nodes;
  expect(await first.client.dbSize()).toBeGreaterThan(0);
  // Replication is asynchronous, so only what the replica has got can survive.
  await first.client.set("{b}", "");
  await first.client.wait(1, 5_000);
  await first.redis.kill();
  await moveAll(2);
  expect(rooms.map(({ players }) => guessesOf(players[0]))).toEqual(rooms.map(() => [1, 2]));
  expect(await statusOf(`${url}/readyz`)).toBe(200);
});
