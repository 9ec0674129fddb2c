// Samples of format 1, which every later version must still open. Never rewrite them: add a folder for a new format.
// They were made with the clock in 2100, so that a real Redis does not expire any of them.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "redis";
import { afterAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { capture } from "./backup/capture.ts";
import { readBackup } from "./backup/reading.ts";
import { restoreBackup } from "./backup/restore.ts";
import { readConfig } from "../config.ts";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, player, solve, startSite } from "../testing/site.ts";
import { getJson } from "../testing/wins.ts";
import { openAnyStore, openStore } from "./open.ts";
import { FORMAT_VERSION } from "./store.ts";
import { sample } from "./testing/first-format.ts";

const readSample = (name: string) => JSON.parse(readFileSync(sample(name), "utf8"));
const expected = readSample("answers.samples.json");

beforeEach(() => void vi.useFakeTimers({ toFake: ["Date"], now: expected.now, shouldAdvanceTime: true }));
afterAll(() => void vi.useRealTimers());

const LOADERS: Record<string, () => Promise<Record<string, string>>> = {
  async "SQLite file"() {
    const folder = tempFolder();
    cpSync(sample("numberhall.db"), join(folder, "numberhall.db"));
    return { DATA_DIR: folder };
  },
  async "Redis keys"() {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const client = await createClient({ url: redis.url }).connect();
    for (const command of readSample("redis.samples.json")) await client.sendCommand(command);
    client.destroy();
    return { REDIS_URL: redis.url };
  },
  async "backup file"() {
    const env = { DATA_DIR: tempFolder() };
    await restoreBackup(sample("backup.jsonl"), readConfig(env));
    return env;
  },
};

async function namesOf(records: AsyncIterable<any>) {
  const names = [];
  for await (const { kind, id, code } of records) names.push(`${kind} ${id ?? code}`);
  return names.sort();
}

test.each(Object.keys(LOADERS))("the sample %s opens whole, and its rounds go on", async (kind) => {
  const env = await LOADERS[kind]();
  const store = await openStore(readConfig(env), false, () => undefined);
  expect(await namesOf(capture(store.archive))).toEqual(await namesOf(readBackup(sample("backup.jsonl"))));
  await store.close();

  await expectWhole(env);
});

test("records of format 1 open whole in a store that is marked as migrated, as after a failover", async () => {
  const env = await LOADERS["Redis keys"]();
  const { migrator, close } = await openAnyStore(readConfig(env), false);
  await migrator.begin(FORMAT_VERSION);
  await migrator.finish(FORMAT_VERSION);
  await close();
  await expectWhole(env);
});

async function expectWhole(env: Record<string, string>) {
  const { url } = await startSite(env);
  for (const [path, answer] of Object.entries<object>(expected.http))
    expect(await getJson(url, path), path).toMatchObject(answer);
  const returned = [];
  for (const { token, room } of expected.seats) {
    const client = player(url, { token });
    expect((await ok(client.request("room:sync", { code: room.code }))).room).toMatchObject(room);
    returned.push(client);
  }
  const [racer, picker] = returned.filter(({ room }) => room!.phase === "playing");
  await solve(racer);
  expect(await picker.move(9)).toMatchObject({ ok: true, room: { round: { outcome: { line: [2, 4, 9] } } } });
}
