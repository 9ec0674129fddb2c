// Samples of each format, which every later version must still open. Never rewrite them: add a folder for a new format.
// They were made with the clock in 2100, so that a real Redis does not expire any of them.

import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "redis";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { capture } from "./backup/capture.ts";
import { readBackup } from "./backup/reading.ts";
import { restoreBackup } from "./backup/restore.ts";
import { readConfig } from "../config.ts";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, player, solve, startSite } from "../testing/site.ts";
import { getJson } from "../testing/wins.ts";
import { openAnyStore, openStore } from "./open.ts";
import { FORMAT_VERSION } from "../store/store.ts";

const sample = (format, name) => join(import.meta.dirname, "testing", `format-${format}`, name);
const readSample = (format, name) => JSON.parse(readFileSync(sample(format, name), "utf8"));

/** Format 2's clock stands still, so that no away player runs out of time on a slow machine. */
const FORMATS = [
  { format: 1, shouldAdvanceTime: true, expectWhole: expectFirstWhole },
  { format: 2, shouldAdvanceTime: false, expectWhole: expectSecondWhole },
];

/** Sets the clock to when the samples were made, and gives the answers of that time. */
function goBackTo({ format, shouldAdvanceTime }) {
  const expected = readSample(format, "answers.samples.json");
  vi.useFakeTimers({ toFake: ["Date"], now: expected.now, shouldAdvanceTime });
  // This runs last, so the clock does not jump under a server that is still running.
  onTestFinished(() => void vi.useRealTimers());
  return expected;
}

async function emptyRedis() {
  const redis = await startRedis();
  onTestFinished(() => redis.stop());
  return { REDIS_URL: redis.url };
}

async function restored(format, env) {
  await restoreBackup(sample(format, "backup.jsonl"), readConfig(env));
  return env;
}

const LOADERS = {
  async "SQLite file"(format) {
    const folder = tempFolder();
    cpSync(sample(format, "numberhall.db"), join(folder, "numberhall.db"));
    return { DATA_DIR: folder };
  },
  async "Redis keys"(format) {
    const env = await emptyRedis();
    const client = await createClient({ url: env.REDIS_URL }).connect();
    for (const command of readSample(format, "redis.samples.json")) await client.sendCommand(command);
    client.destroy();
    return env;
  },
  "backup, restored into SQLite,": (format) => restored(format, { DATA_DIR: tempFolder() }),
  "backup, restored into Redis,": async (format) => restored(format, await emptyRedis()),
};

async function namesOf(records) {
  const names = [];
  for await (const { kind, id, code, records: shelved = { "": "" } } of records)
    names.push(...Object.keys(shelved).map((name) => `${kind} ${id ?? code} ${name}`));
  return names.sort();
}

test("the format that this release writes has samples", () => {
  expect(FORMATS.map(({ format }) => format)).toContain(FORMAT_VERSION);
});

describe.each(FORMATS)("format $format", (samples) => {
  const { format, expectWhole } = samples;

  test.each(Object.keys(LOADERS))("the sample %s opens whole, and its rounds go on", async (kind) => {
    const expected = goBackTo(samples);
    const env = await LOADERS[kind](format);
    const store = await openStore(readConfig(env), false, () => undefined);
    const names = await namesOf(capture(store.archive)).finally(() => store.close());
    expect(names).toEqual(await namesOf(readBackup(sample(format, "backup.jsonl"))));

    await expectWhole(env, expected, kind.startsWith("backup"));
  });
});

test("records of format 1 open whole in a store that is marked as migrated, as after a failover", async () => {
  const expected = goBackTo(FORMATS[0]);
  const env = await LOADERS["Redis keys"](1);
  const { migrator, close } = await openAnyStore(readConfig(env), false);
  await migrator.begin(FORMAT_VERSION);
  await migrator.finish(FORMAT_VERSION);
  await close();
  await expectFirstWhole(env, expected);
});

async function expectFirstWhole(env, expected) {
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

/** The recorded answers leave out who is connected, and a room's version, which counts connections too. */
async function expectSecondWhole(env, expected, isRestored) {
  const { url } = await startSite({ ...env, ...expected.env });
  const headers = { authorization: `Bearer ${expected.env.ADMIN_TOKEN}` };
  for (const [path, answer] of Object.entries<object>(expected.http))
    expect(await (await fetch(url + path, { headers })).json(), path).toMatchObject(answer);

  const clients = {};
  const expectAnswer = async ({ about = "", by, name, payload, answer }) => {
    clients[by] ??= player(url, { token: expected.tokens[by] });
    const label = `${by}: ${name} ${JSON.stringify(payload)} ${about}`;
    expect(await clients[by].request(name, payload), label).toMatchObject(answer);
  };
  for (const request of expected.requests) await expectAnswer(request);

  // A backup does not say which room strangers are sent to.
  const { game, code } = expected.waiting;
  if (!isRestored) await expectAnswer({ by: "Hal", name: "room:find", payload: { game }, answer: { code } });

  // These moves finish every running round, and then take the Party match and the lesson into their next.
  for (const request of expected.onward) {
    // A connection's allowance of requests refills only as time passes.
    vi.setSystemTime(Date.now() + 50);
    await expectAnswer(request);
  }
}
