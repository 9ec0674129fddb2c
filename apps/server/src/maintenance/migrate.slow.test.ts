import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createClient } from "redis";
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../config.ts";
import { NewerFormatError, StoreError } from "../operations/refusals.ts";
import { parseProfile } from "../players/profiles.ts";
import { withServices } from "../startup/local.ts";
import { currentLog, currentText } from "../store/migrations/texts.ts";
import { FORMAT_VERSION, stampOf } from "../store/store.ts";
import { firstFormatRedis, firstFormatSqlite } from "../store/testing/first-format.ts";
import { startCluster } from "../testing/cluster.ts";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { capture } from "./backup/capture.ts";
import { restoreBackup } from "./backup/restore.ts";
import { writeBackup } from "./backup/writing.ts";
import { migrateStore } from "./migrate.ts";
import { openAnyStore, openExistingStore, openStore } from "./open.ts";

let redis, cluster;
beforeAll(async () => void ([redis, cluster] = await Promise.all([startRedis(), startCluster()])), 60_000);
afterAll(() => Promise.all([redis.stop(), cluster.stop()]));
afterEach(() => void vi.restoreAllMocks());

const CURRENT = { oldest: FORMAT_VERSION, newest: FORMAT_VERSION };
const quietly = () => undefined;

async function closedLater<T extends { close(): Promise<void> }>(opening: Promise<T>) {
  const store = await opening;
  onTestFinished(() => store.close());
  return store;
}

async function contentsOf({ archive }) {
  const records = {};
  for await (const record of capture(archive) as any)
    records[`${record.kind} ${record.id ?? record.code}`] = record;
  return records as Record<string, any>;
}

function migrated(contents: Record<string, any>) {
  const migrate = (record) => {
    if (record.kind === "room") return { ...record, entries: currentLog(record.entries) };
    return record.kind === "marker" ? record : { ...record, text: currentText(record.kind, record.text) };
  };
  return Object.fromEntries(Object.entries(contents).map(([name, record]) => [name, migrate(record)]));
}

/** Adds more copies of a sample room, profile and replay than one page holds. */
async function crowd(store) {
  const records = Object.values(await contentsOf(store));
  const [room, profile, replay] = ["room", "profile", "replay"].map((kind) =>
    records.find((record) => record.kind === kind),
  );
  const add = async (id: string) => {
    await store.rooms.append(id, { after: null, entry: room.entries[0], replaces: true, dueAt: 7 });
    const profiles = [{ id, after: null, text: profile.text, name: null }];
    await store.boards.commit({ profiles, add: [], remove: [] });
    await store.boards.putReplay(id, replay.text, replay.expiresAt);
  };
  await Promise.all(Array.from({ length: 250 }, (_, index) => add(`copy${index}`)));
}

/** Lets a number of records be written, and then fails every write. */
async function interrupt(store, writes: number) {
  const replace = store.migrator.replace.bind(store.migrator);
  const written = [];
  const failing = vi.spyOn(store.migrator, "replace").mockImplementation((...args) => {
    if (written.length === writes) return Promise.reject(new StoreError("killed"));
    return written[written.push(replace(...args)) - 1];
  });
  await expect(migrateStore(store, quietly)).rejects.toThrow(/killed.*Start again/);
  await Promise.all(written);
  failing.mockRestore();
}

describe.each([
  ["SQLite", firstFormatSqlite],
  ["Redis", () => firstFormatRedis(redis.url, false)],
  ["Redis Cluster", () => firstFormatRedis(cluster.url, true)],
])("a store of format 1 on %s", (_name, load) => {
  async function prepare() {
    const old = await load();
    const config = readConfig(old.env);
    const lines: string[] = [];
    const open = () => closedLater(openStore(config, false, (line) => lines.push(line)));
    return { old, config, lines, open, store: await closedLater(openAnyStore(config, false)) };
  }

  test("is migrated once, and keeps its due times, expiries, markers and lists", async () => {
    const { store, open, lines } = await prepare();
    const ratings = () => store.boards.slice({ lists: ["rating"], offset: 0, limit: 9 });
    const [before, ranked] = [await contentsOf(store), await ratings()];
    await open();
    await open();
    expect([await contentsOf(store), await ratings()]).toEqual([migrated(before), ranked]);
    expect(await store.migrator.formats()).toEqual(CURRENT);
    expect(lines).toEqual([
      expect.stringContaining(`from format 1 to format ${FORMAT_VERSION}`),
      `Migrated 5 rooms, 4 players and 3 replays to format ${FORMAT_VERSION}.`,
    ]);
  });

  test.each([0, 100, 400, 700])(
    "is finished by the next start after a failure at write %i",
    async (writes) => {
      const { old, store, open } = await prepare();
      await crowd(store);
      const before = await contentsOf(store);
      await interrupt(store, writes);
      expect(await store.migrator.formats()).toEqual({ oldest: 1, newest: FORMAT_VERSION });
      expect(await old.opens()).toBe(false);
      await expect(old.renewLease(4_000)).rejects.toThrow();
      await open();
      expect(await contentsOf(store)).toEqual(migrated(before));
      expect(await store.migrator.formats()).toEqual(CURRENT);
    },
  );

  test("is migrated by two servers that start at once", async () => {
    const { store, open } = await prepare();
    await crowd(store);
    const before = await contentsOf(store);
    await Promise.all([open(), open()]);
    expect(await contentsOf(store)).toEqual(migrated(before));
  });

  test("keeps what was written between a record's reading and its replacement", async () => {
    const { store } = await prepare();
    const before = await contentsOf(store);
    const { entries } = before["room GKWSW"];
    const [after, entry] = [stampOf(entries.at(-1)), "000000000000[9]"];
    const replace = store.migrator.replace.bind(store.migrator);
    vi.spyOn(store.migrator, "replace").mockImplementation(async (kind, record, texts) => {
      if (record.id === "GKWSW") await store.rooms.append("GKWSW", { after, entry, replaces: false });
      return replace(kind, record, texts);
    });
    await migrateStore(store, quietly);
    expect((await store.rooms.read("GKWSW", null)).entries).toEqual(currentLog([...entries, entry]));
  });

  test("leaves damaged records as they are, and counts them", async () => {
    const { store, open, lines } = await prepare();
    const text = "000000000000{cut";
    await store.rooms.append("AAAAA", { after: null, entry: text, replaces: true, dueAt: 7 });
    await store.boards.commit({
      profiles: [{ id: "A", after: null, text, name: null }],
      add: [],
      remove: [],
    });
    await store.boards.putReplay("0", text, Date.now() + 60_000);
    const before = await contentsOf(store);
    await open();
    const after = await contentsOf(store);
    expect(after).toEqual(migrated(before));
    expect([after["room AAAAA"].entries[0], after["profile A"].text, after["replay 0"].text]).toEqual(
      Array(3).fill(text),
    );
    expect(lines.at(-1)).toBe("3 damaged records could not be migrated, and were left as they are.");
  });

  test("waits for an older lease and says so now and again, and then the older server cannot write", async () => {
    const { old, store, lines } = await prepare();
    const before = await contentsOf(store);
    await old.renewLease(60_000);
    const begin = vi.spyOn(store.migrator, "begin");
    const migration = migrateStore(store, (line) => lines.push(line));
    await vi.waitUntil(() => begin.mock.calls.length > 2, 5_000);
    expect(lines).toEqual([expect.stringContaining("an older Numberhall is still using it")]);
    const now = performance.now.bind(performance);
    vi.spyOn(performance, "now").mockImplementation(() => now() + 30_000);
    await expect.poll(() => lines).toEqual([lines[0], lines[0]]);
    expect([await old.opens(), await contentsOf(store)]).toEqual([true, before]);

    await old.renewLease(50);
    await migration;
    await expect(old.renewLease(4_000)).rejects.toThrow(/WRONGTYPE|no such table/);
    const after = stampOf(before["room GKWSW"].entries.at(-1));
    const late = await store.rooms.append("GKWSW", { after, entry: "000000000000[9]", replaces: false });
    expect(late).toMatchObject({ whole: true });
  });

  test("reports progress at most every two seconds", async () => {
    const { store, lines } = await prepare();
    await crowd(store);
    let clock = 0;
    vi.spyOn(performance, "now").mockImplementation(() => clock);
    const replace = store.migrator.replace;
    vi.spyOn(store.migrator, "replace").mockImplementation((...args) => ((clock += 6), replace(...args)));
    await migrateStore(store, (line) => lines.push(line));
    const progress = lines.filter((line) =>
      /^Migrated \d+ rooms?, \d+ players? and \d+ replays? so far/.test(line),
    );
    // Its 762 records are written in four batches, and each full one takes 1.2 s.
    expect([clock, progress.length]).toEqual([762 * 6, 2]);
  });

  test("is backed up as it is under an older server, and migrated when a player is changed", async () => {
    const { old, config, store } = await prepare();
    const before = await contentsOf(store);
    await old.renewLease(60_000);
    const existing = await closedLater(openExistingStore(config));
    const file = join(tempFolder(), "hall.jsonl");
    await writeBackup(file, capture(existing.archive));
    const [header, ...records] = readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect([header.format, records.slice(0, -1)]).toEqual([1, Object.values(before)]);
    for await (const { id, text } of existing.archive.profiles())
      expect(parseProfile(id, text)).toEqual(parseProfile(id, migrated(before)[`profile ${id}`].text));
    expect([await old.opens(), await contentsOf(store)]).toEqual([true, before]);

    await old.renewLease(0);
    await withServices(config, ({ accounts }) => accounts.get("anyone"));
    expect(await contentsOf(store)).toEqual({
      ...migrated(before),
      "shelf document:daily": expect.anything(),
    });
  });

  test("gives a backup that restores whole when it is half migrated", async () => {
    const { store } = await prepare();
    const before = await contentsOf(store);
    await interrupt(store, 7);
    const [file, target] = [join(tempFolder(), "hall.jsonl"), readConfig({ DATA_DIR: tempFolder() })];
    await writeBackup(file, capture(store.archive));
    await restoreBackup(file, target);
    expect(await contentsOf(await closedLater(openStore(target, false)))).toEqual(migrated(before));
  });

  test("gives no backup if its migration begins meanwhile", async () => {
    const { store, open } = await prepare();
    const replays = store.archive.replays.bind(store.archive);
    vi.spyOn(store.archive, "replays").mockImplementation(async function* () {
      await open();
      yield* replays();
    });
    const backup = writeBackup(join(tempFolder(), "hall.jsonl"), capture(store.archive));
    await expect(backup).rejects.toThrow("Run the backup again");
  });

  test("makes a later release wait for our lease, and then refuses our leases and starts", async () => {
    const { store, open } = await prepare();
    const { rooms } = await open();
    const later = FORMAT_VERSION + 1;
    await rooms.renewLease("ours", 60_000);
    expect(await store.migrator.begin(later)).toBe(false);
    await rooms.renewLease("ours", 0);
    expect(await store.migrator.begin(later)).toBe(true);
    await store.migrator.finish(FORMAT_VERSION);
    expect(await store.migrator.formats()).toEqual({ oldest: FORMAT_VERSION, newest: later });
    await expect(rooms.renewLease("ours", 60_000)).rejects.toThrow(NewerFormatError);
    await store.migrator.finish(later);
    await expect(rooms.renewLease("ours", 60_000)).rejects.toThrow(NewerFormatError);
    await expect(open()).rejects.toThrow(`its data has format ${later}, and this Numberhall reads format`);
    expect(await store.migrator.leases()).toBe(0);
  });
});

test("a Redis that has lost its format key, and has a key of the wrong type, is still migrated", async () => {
  const { env } = await firstFormatRedis(redis.url, false);
  const client = await createClient({ url: redis.url }).connect();
  await client.del(`${env.REDIS_PREFIX}:format`);
  await client.set(`${env.REDIS_PREFIX}:{11}:room:GKWSW`, "not a list");
  client.destroy();
  const lines = [];
  await closedLater(openStore(readConfig(env), true, (line) => lines.push(line)));
  expect(lines.slice(1)).toEqual([
    `Migrated 4 rooms, 4 players and 3 replays to format ${FORMAT_VERSION}.`,
    "1 damaged record could not be migrated, and was left as it is.",
  ]);
});
