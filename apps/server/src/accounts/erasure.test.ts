// What is deleted is gone from the store's own bytes, and not only from its answers.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { Database } from "../store/sqlite/database.ts";
import { classOf, finish, idOf, openLesson, setHomework } from "../testing/groups.ts";
import { tempFolder } from "../testing/processes.ts";
import { ownRedis } from "../testing/rig.ts";
import { ok, party, player, rawPlayer, startSite } from "../testing/site.ts";

/** The database's file and its WAL. */
function onSqlite() {
  const folder = tempFolder();
  const files = () => readdirSync(folder).filter((name) => /\.db(-wal)?$/.test(name));
  const contents = () => files().map((name) => readFileSync(join(folder, name), "latin1"));
  return { env: { DATA_DIR: folder }, read: async () => contents().join() };
}

async function onRedis() {
  const { env, command } = await ownRedis();
  const valueOf = async (key: string) => {
    const reads = {
      none: ["EXISTS", key],
      string: ["GET", key],
      hash: ["HGETALL", key],
      list: ["LRANGE", key, "0", "-1"],
      set: ["SMEMBERS", key],
      zset: ["ZRANGE", key, "0", "-1"],
      stream: ["XRANGE", key, "-", "+"],
    };
    return [key, await command(...reads[await command("TYPE", key)])];
  };
  return {
    env,
    read: async () => JSON.stringify(await Promise.all((await command("KEYS", "*")).map(valueOf))),
  };
}

const GUESS = 918_273_645;
const SETTINGS = {
  difficulty: "custom",
  max: 1_000_000_000,
  maxAttempts: 40,
  countdownSeconds: 0,
  secrets: "own",
};

describe.each([
  ["SQLite", onSqlite],
  ["Redis", onRedis],
])("on %s", (_name, openStore) => {
  async function searchedSite() {
    const { env, read } = await openStore();
    // A server empties the WAL soon after it starts, which would hide a deletion that fails to.
    const scrub = vi.spyOn(Database.prototype, "scrub").mockReturnValue();
    const site = await startSite(env);
    scrub.mockRestore();
    const found = async (texts: string[]) => {
      const stored = await read();
      return texts.filter((text) => stored.includes(text));
    };
    /** The server must not wait until it stops, nor write them back as it does. */
    async function expectGone(texts: string[], remove: () => Promise<{ ok: boolean }>) {
      expect(await found(texts)).toEqual(texts);
      await ok(remove());
      await expect.poll(() => found(texts), { timeout: 10_000, interval: 250 }).toEqual([]);
      await site.stop();
      expect(await found(texts)).toEqual([]);
    }
    return { url: site.url, expectGone };
  }

  test("a deleted class leaves no name and no guess, from a finished round, a running one or homework", async () => {
    const { url, expectGone } = await searchedSite();
    const { id, teacher, pupils } = await classOf(url, ["Quillon", "Xanthe", "Yevgenia"]);
    const [code, seated] = [
      await openLesson(teacher, id, pupils.slice(0, 2), { settings: SETTINGS }),
      pupils[0],
    ];
    for (const round of [1, 2]) {
      await ok(teacher.request("round:start", { code }));
      await seated.until((room) => room.round?.number === round);
      await ok(seated.move(GUESS + round));
      if (round === 1) await ok(teacher.request("round:end", { code, round }));
    }
    await ok(pupils[1].request("player:report", { playerId: idOf(seated), code }));
    const homework = await ok(
      pupils[2].request("challenge:start", { id: await setHomework(teacher, id), name: "" }),
    );
    await ok(pupils[2].request("round:start", { code: homework.room.code }));
    await finish(pupils[2]);
    const texts = ["Quillon", "Xanthe", "Yevgenia", "Otters", "Ms Rao", `${GUESS + 1}`, `${GUESS + 2}`];
    await expectGone(texts, () => teacher.request("group:delete", { id }));
  });

  test("a pupil who is removed leaves no name, even in a lesson that is still open", async () => {
    const { url, expectGone } = await searchedSite();
    const { id, teacher, pupils } = await classOf(url, ["Quillon", "Xanthe"]);
    const code = await openLesson(teacher, id, pupils);
    await ok(teacher.request("round:start", { code }));
    for (const pupil of pupils) await finish(pupil);
    await expectGone(["Quillon"], () => teacher.request("group:remove", { id, playerId: idOf(pupils[0]) }));
  });

  test("someone who erases themselves leaves no name, even in a room that is still open", async () => {
    const { url, expectGone } = await searchedSite();
    const { players, start } = await party(url, ["Quillon", "Xanthe"]);
    await start();
    for (const each of players) await finish(each);
    await players[0].until(({ round }) => round.replayId);
    await expectGone(["Quillon"], () => players[0].request("player:erase", {}));
  });
});

test("a player's other devices are told of a rename and of an erasure, and their rooms follow", async () => {
  const { url } = await startSite();
  const { players } = await party(url, ["Ana", "Ben"]);
  const { token } = players[0].identity;
  const [phone, openPage] = [player(url, { token }), await rawPlayer(url, { auth: { token } })];
  const told = () => openPage.pushes.filter(([name]) => name === "player:changed").length;
  const names = () => players[1].room.players.map(({ name }) => name);

  await ok(phone.request("player:rename", { name: "Annie" }));
  await expect.poll(() => [told(), names()]).toEqual([1, ["Annie", "Ben"]]);
  expect(await openPage.ask("player:get")).toMatchObject({ name: "Annie", erased: false });
  await ok(phone.request("player:erase", {}));
  await expect.poll(() => [told(), names()]).toEqual([2, ["Ben"]]);
  expect(await openPage.ask("player:get")).toMatchObject({ name: null, erased: true });
});
