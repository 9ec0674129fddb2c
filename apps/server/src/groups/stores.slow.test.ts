import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readConfig } from "../config.ts";
import { capture } from "../maintenance/backup/capture.ts";
import { restoreBackup } from "../maintenance/backup/restore.ts";
import { writeBackup } from "../maintenance/backup/writing.ts";
import { startCluster } from "../testing/cluster.ts";
import { classOf, groupOf, idOf, playMatch, signIn, viewOf } from "../testing/groups.ts";
import { tempFolder } from "../testing/processes.ts";
import { ok, player, startSite } from "../testing/site.ts";

let cluster;
beforeAll(async () => void (cluster = await startCluster()), 60_000);
afterAll(() => cluster.stop());

const embedded = () => ({ DATA_DIR: tempFolder() });
const onCluster = () => ({ REDIS_URL: cluster.url, REDIS_CLUSTER: "true", REDIS_PREFIX: randomUUID() });

test.each([
  ["the embedded store to a cluster", embedded, onCluster],
  ["a cluster to the embedded store", onCluster, embedded],
])("a backup moves a class from %s, and holds no card that works", async (_way, from, to) => {
  const site = await startSite(from());
  const { id, ownerKey, teacher, cards, pupils } = await classOf(site.url, ["Ana", "Ben"]);
  const { replayId } = await playMatch(id, pupils, teacher);
  const [{ progress }, { season }] = [
    await ok(teacher.request("group:progress", { id })),
    await viewOf(teacher, id),
  ];
  const [file, env] = [join(tempFolder(), "hall.jsonl"), to()];
  await writeBackup(file, capture((site.services.store as any).archive));
  for (const secret of [cards[0].code, ownerKey, pupils[0].identity.token])
    expect(readFileSync(file, "utf8")).not.toContain(secret);
  await restoreBackup(file, readConfig(env));

  const { url } = await startSite(env);
  const again = player(url);
  expect((await ok(again.request("group:own", { id, key: ownerKey, name: "Ms Rao" }))).group.season).toEqual(
    season,
  );
  expect((await ok(again.request("group:progress", { id }))).progress).toEqual(progress);
  const ana = await signIn(url, cards[0].code);
  await ok(ana.request("group:review", { id, playerId: idOf(ana), replayId }));
  await ok(ana.request("replay:get", { id: replayId }));
});

test("groups spread over every shard of a cluster", async () => {
  const env = onCluster();
  const { url } = await startSite(env);
  for (let made = 0; made < 40; made++) await groupOf(url, ["Ana"]);
  const held = await Promise.all(
    cluster.nodes.map(({ client }) => client.keys(`${env.REDIS_PREFIX}:*:shelf:${"[0-9a-f]".repeat(20)}`)),
  );
  expect([held.flat().length, held.some((keys) => keys.length === 0)]).toEqual([40, false]);
});
