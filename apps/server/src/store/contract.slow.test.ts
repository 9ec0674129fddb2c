import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { readConfig } from "../config.ts";
import { startCluster } from "../testing/cluster.ts";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, party, player, rawPlayer, solve, startSite } from "../testing/site.ts";
import { openStore } from "../maintenance/open.ts";

let redis, cluster;
beforeAll(async () => void ([redis, cluster] = await Promise.all([startRedis(), startCluster()])), 60_000);
afterAll(() => Promise.all([redis.stop(), cluster.stop()]));

let installations = 0;
const onCluster = () => ({
  REDIS_URL: cluster.url,
  REDIS_CLUSTER: "true",
  REDIS_PREFIX: `p${installations++}`,
});
const stamp = (number) => String(number).padStart(12, "0");
const text = (number) => `${stamp(number)}{"é😀":[],"n":${number}}`;
const entry = (list, score, playerId, detail = "") => ({ list, score, playerId, detail });

describe.each([
  ["SQLite", () => ({ DATA_DIR: tempFolder() })],
  ["Redis", () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `p${installations++}` })],
  ["Redis Cluster", onCluster],
])("the store contract on %s", (_name, settings) => {
  let config, store;
  beforeEach(async () => {
    config = readConfig(settings());
    store = await openStore(config, true);
  });
  afterEach(() => store.close());

  const append = (code, after, number, rest = {}) =>
    store.rooms.append(code, {
      after: after === null ? null : stamp(after),
      entry: text(number),
      replaces: after === null,
      dueAt: after === null ? 9e12 : undefined,
      ...rest,
    });
  const commit = (id, after, number, rest = {}) =>
    store.boards.commit({
      profiles: [{ id, after: after && stamp(after), text: text(number), name: `Zoë ${id}` }],
      add: [],
      remove: [],
      ...rest,
    });
  const ids = async (slice) =>
    (await store.boards.slice({ offset: 0, limit: 50, ...slice })).entries.map(({ playerId }) => playerId);

  it("changes a record whole and only from its revision, finds it when it is due, and removes all of it", async () => {
    const { records, archive } = store;
    const put = (after, number, parts, dueAt = 9e12) =>
      records.commit("otters", { after: after && stamp(after), revision: stamp(number), dueAt, parts });
    expect([await records.read("otters", ["a"]), await records.due(9e12)]).toEqual([null, []]);
    expect(await put(null, 1, { a: text(1), b: text(2), "past:1": text(3) })).toBe(true);
    expect([await put(null, 2, { a: "x" }), await put(9, 2, { a: "x" })]).toEqual([false, false]);
    expect(await put(1, 2, { b: null, "past:2": text(4) }, 5)).toBe(true);
    expect(await records.read("otters", ["a", "b", "past:2"])).toEqual({
      revision: stamp(2),
      texts: [text(1), null, text(4)],
    });
    expect(await records.sizes("otters", ["a", "b", "past:2"])).toEqual(
      [text(1), "", text(4)].map((each) => Buffer.byteLength(each)),
    );
    expect([await records.due(4), await records.due(5)]).toEqual([[], ["otters"]]);
    const parts = [];
    for await (const page of archive.record("otters")) parts.push([page.parts, page.dueAt]);
    expect(parts).toEqual([
      [{ a: text(1) }, 5],
      [{ "past:1": text(3), "past:2": text(4) }, 5],
    ]);

    await records.remove("otters", stamp(1));
    expect(await records.due(5)).toEqual(["otters"]);
    await records.remove("otters", stamp(2));
    expect([await records.due(5), await put(null, 3, {})]).toEqual([[], true]);
    expect((await records.read("otters", ["a", "past:1"])).texts).toEqual([null, null]);
  });

  it("reads nothing for a room that does not exist, and will not add to it", async () => {
    const nothing = { whole: true, entries: [] };
    expect(await store.rooms.read("BKTRW", null)).toEqual(nothing);
    expect(await store.rooms.read("BKTRW", stamp(1))).toEqual(nothing);
    expect(await append("BKTRW", 1, 2)).toEqual(nothing);
    expect(await store.rooms.due(9e12)).toEqual({ codes: [], rooms: 0 });
  });

  it("reads exactly what follows any stamp, and everything for a stamp from another history", async () => {
    const numbers = Array.from({ length: 40 }, (_, index) => index + 1);
    for (const number of numbers)
      expect(await append("BKTRW", number === 1 ? null : number - 1, number)).toBeNull();
    for (const number of numbers) {
      expect(await store.rooms.read("BKTRW", stamp(number))).toEqual({
        whole: false,
        entries: numbers.slice(number).map(text),
      });
    }
    for (const after of [null, stamp(99)])
      expect(await store.rooms.read("BKTRW", after)).toEqual({ whole: true, entries: numbers.map(text) });
  });

  it("lets one of many rival appends win, and hands the others what they missed", async () => {
    await append("BKTRW", null, 1);
    const tails = await Promise.all(
      [2, 3, 4, 5].map((number) => append("BKTRW", 1, number, { dueAt: number })),
    );
    const winner = tails.indexOf(null) + 2;
    expect(tails.filter(Boolean)).toEqual(Array(3).fill({ whole: false, entries: [text(winner)] }));
    expect(await append("BKTRW", null, 6)).toEqual({ whole: true, entries: [text(1), text(winner)] });
    expect([(await store.rooms.due(winner - 1)).codes, (await store.rooms.due(winner)).codes]).toEqual([
      [],
      ["BKTRW"],
    ]);
  });

  it("lets a snapshot take the place of the log", async () => {
    await append("BKTRW", null, 1);
    await append("BKTRW", 1, 2);
    await append("BKTRW", 2, 3, { replaces: true });
    expect(await store.rooms.read("BKTRW", stamp(2))).toEqual({ whole: true, entries: [text(3)] });
  });

  it("keeps a room's due time until it changes, and forgets it with the room", async () => {
    await append("BKTRW", null, 1, { dueAt: 100 });
    await append("CDFGH", null, 1, { dueAt: 200 });
    await append("BKTRW", 1, 2);
    expect(await store.rooms.due(150)).toEqual({ codes: ["BKTRW"], rooms: 2 });
    await store.rooms.postpone("BKTRW", 300);
    await store.rooms.postpone("ZZZZZ", 1);
    expect(await store.rooms.due(250)).toEqual({ codes: ["CDFGH"], rooms: 2 });
    await store.rooms.remove("BKTRW", stamp(1));
    await store.rooms.remove("CDFGH", stamp(1));
    expect(await store.rooms.due(9e12)).toEqual({ codes: ["BKTRW"], rooms: 1 });
    expect((await store.rooms.read("CDFGH", null)).entries).toEqual([]);
  });

  it("moves the waiting room only from where it is expected", async () => {
    const swap = (expected, next) => store.rooms.swapWaitingRoom("guess", expected, next);
    expect([
      await swap(null, null),
      await swap(null, "A"),
      await swap(null, "B"),
      await swap("A", "C"),
    ]).toEqual([null, "A", "A", "C"]);
    expect(await store.rooms.swapWaitingRoom("sum15", null, null)).toBeNull();
  });

  it("lists a server until its lease runs out", async () => {
    await store.rooms.renewLease("long", 60_000);
    expect(await store.rooms.renewLease("short", 100)).toEqual(expect.arrayContaining(["long", "short"]));
    await expect.poll(() => store.rooms.renewLease("long", 60_000)).toEqual(["long"]);
  });

  it("changes a profile and its entries together, once, and only from the version that was read", async () => {
    const once = { id: "result", until: Date.now() + 60_000 };
    const before = await store.boards.revision();
    expect(await commit("ana", null, 1, { once, add: [entry("a", 5, "ana")] })).toBe("done");
    expect(await commit("ana", 1, 2, { once, add: [entry("a", 6, "ana")] })).toBe("repeat");
    expect(
      await commit("ana", null, 3, { once: { ...once, id: "other" }, add: [entry("a", 7, "ana")] }),
    ).toBe("conflict");
    expect(await store.boards.profiles(["nobody", "ana"])).toEqual([null, text(1)]);
    const first = await store.boards.revision();
    expect(first).not.toBe(before);

    expect(await commit("ana", 1, 4, { once: { ...once, id: "other" } })).toBe("done");
    expect(await store.boards.revision()).toBe(first);
    await commit("ana", 4, 5, {
      remove: [entry("a", 5, "ana")],
      add: [entry("a", -1_798_000_000_123_456, "ana", "x,1")],
    });
    expect(await store.boards.slice({ lists: ["a"], offset: 0, limit: 9 })).toEqual({
      total: 1,
      offset: 0,
      entries: [{ ...entry("a", -1_798_000_000_123_456, "ana", "x,1"), name: "Zoë ana" }],
    });
  });

  it("slices several lists as one, at any offset or around any entry", async () => {
    const all = [
      entry("b", 1, "p"),
      entry("b", 2, "z", "1"),
      entry("b", 2, "B", "2"),
      entry("b", 2, "a", "2"),
      entry("a", -3, "q"),
      entry("a", 0, "r"),
    ];
    await commit("ana", null, 1, { add: all.toReversed() });
    const [lists, order] = [["b", "empty", "a"], all.map(({ playerId }) => playerId)];
    for (let offset = 0; offset <= 7; offset++)
      expect(await ids({ lists, offset, limit: 3 })).toEqual(order.slice(offset, offset + 3));
    for (const [rank, around] of all.entries()) {
      expect(await store.boards.slice({ lists, offset: 5, limit: 3, around })).toMatchObject({
        total: 6,
        offset: Math.max(0, rank - 1),
      });
    }
    expect(await ids({ lists, offset: 5, around: entry("a", 9, "absent") })).toEqual(["r"]);
  });

  it("keeps entries that differ only in score apart, and holds each of them once", async () => {
    const win = (score, playerId = "ana") => entry("latest", score, playerId, "easy,3,80");
    const [first, second, third, rival] = [
      win(-4e12),
      win(-4e12 - 1),
      win(-4e12 - 2),
      win(-4e12 - 1, "ana-"),
    ];
    const slice = (rest = {}) => store.boards.slice({ lists: ["latest"], offset: 0, limit: 9, ...rest });
    const named = (...wins) => wins.map((one) => ({ ...one, name: one === rival ? "" : "Zoë ana" }));
    await commit("ana", null, 1, { add: [first, second, rival] });
    await commit("ana", 1, 2, { add: [third, second, first] });
    const all = [third, second, rival, first];
    expect(await slice()).toEqual({ total: 4, offset: 0, entries: named(...all) });
    for (const [rank, around] of all.entries()) {
      expect((await slice({ around, limit: 1 })).entries).toEqual(named(around));
      expect(await store.boards.following(around, 9)).toEqual(named(...all.slice(rank + 1)));
    }
    expect((await slice({ around: win(7), limit: 1 })).offset).toBe(0);
    const below = ({ score }) => store.boards.countBelow(["none", "latest"], score);
    expect(await Promise.all(all.map(below))).toEqual([0, 1, 1, 3]);

    await commit("ana", 2, 3, { remove: [third, win(7)] });
    expect((await slice()).entries).toEqual(named(second, rival, first));
    await commit("ana", 3, 4, { remove: [first], add: [second] });
    expect((await slice()).entries).toEqual(named(second, rival));
    await commit("ana", 4, 5, { remove: [second] });
    expect((await slice()).entries).toEqual(named(rival));
  });

  it("trims a capped list, and lets lists and replays expire", async () => {
    const soon = Date.now() + 1_000;
    const capped = [3, 1, 2].map((score) => ({ ...entry("capped", score, `p${score}`), keep: 2 }));
    await commit("ana", null, 1, { add: [...capped, { ...entry("day", 1, "ana"), expiresAt: soon }] });
    await store.boards.putReplay("brief", "é", soon);
    expect([await ids({ lists: ["capped", "day"] }), await store.boards.replay("brief")]).toEqual([
      ["p1", "p2", "ana"],
      "é",
    ]);
    await expect.poll(() => store.boards.replay("brief"), { timeout: 5_000 }).toBeNull();
    expect(await store.boards.slice({ lists: ["capped", "day"], offset: 2, limit: 9 })).toEqual({
      total: 2,
      offset: 2,
      entries: [],
    });
  });

  it("has everything after it is opened again", async () => {
    await append("BKTRW", null, 1);
    await commit("ana", null, 2, { add: [entry("a", 1, "ana")] });
    await store.close();
    store = await openStore(config, true);
    expect([(await store.rooms.read("BKTRW", null)).entries, await ids({ lists: ["a"] })]).toEqual([
      [text(1)],
      ["ana"],
    ]);
  });
});

it("plays whole games across two servers on a cluster, with rooms on every shard", async () => {
  const env = onCluster();
  const [one, two] = [await startSite(env), await startSite(env)];
  const before = await cluster.keyCounts();
  const { code, players, start } = await party(one.url, ["Ana"], { settings: { secrets: "own" } });
  const ben = player(two.url);
  await ok(ben.request("room:join", { code, name: "Ben" }));
  await start();
  await ben.until(({ phase }) => phase === "playing");
  await Promise.all([solve(players[0]), solve(ben)]);
  await ben.until(({ round }) => round.replayId);
  await expect.poll(async () => (await (await fetch(`${two.url}/api/leaderboard`)).json()).total).toBe(2);
  const { ask } = await rawPlayer(two.url);
  for (let room = 0; room < 40; room++) await ok(ask("room:create", { name: "Ben", game: "sum15" }));
  expect((await cluster.keyCounts()).map((count, shard) => count > before[shard])).toEqual([
    true,
    true,
    true,
  ]);
});
