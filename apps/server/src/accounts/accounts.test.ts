import { LIMITS } from "@numberhall/protocol";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, party, player, refusal, solve, startSite } from "../testing/site.ts";

let redis;
let serial = 0;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

const recorded = (client) => client.until(({ round }) => round?.replayId);
const otherDevice = (url, client) => player(url, { token: client.identity.token });
const nameIn = (client, id, name) =>
  client.until(({ players }) => players.some((each) => each.id === id && each.name === name));

describe.each([
  ["the embedded store", () => ({ DATA_DIR: tempFolder() })],
  ["Redis", () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `players${serial++}` })],
])("a player on %s", (_name, store) => {
  it("who is erased leaves the room, its export and the boards, and every device hears of it", async () => {
    const { url } = await startSite(store());
    const { code, players, start } = await party(url, ["Ana", "Ephemera"], { game: "sum15" });
    const [ana, erased] = players;
    await start();
    await ok(ana.request("round:resign", { code, round: 1 }));
    const rated = await erased.until(({ you }) => you.remark);
    expect(rated.you.remark).toMatchObject({ params: { way: "up" } });
    const board = async () => (await fetch(`${url}/api/leaderboard?board=rating`)).text();
    expect(await board()).toContain("Ephemera");

    await ok(otherDevice(url, erased).request("player:erase", {}));
    await ana.until(({ playerCount }) => playerCount === 1);
    expect(await refusal(ana.request("round:start", { code }))).toBe("not_enough_players");
    const { content } = await ok(ana.request("room:export", { code, format: "csv" }));
    expect(content.trim().split("\n")).toHaveLength(3);
    expect(content + JSON.stringify(ana.room) + (await board())).not.toContain("Ephemera");
    expect(await erased.request("player:get", {})).toMatchObject({ name: null, erased: true });
  });

  it("who is erased in the middle of a round alone gets no result from it", async () => {
    const { url, services } = await startSite(store());
    const { players, ids, start } = await party(url, ["Ephemera"], {
      settings: { difficulty: "custom", max: 1_000_000_000, roundSeconds: 0 },
    });
    await start();
    await ok(players[0].move(1));
    await ok(otherDevice(url, players[0]).request("player:erase", {}));
    await services.stop();
    expect(await services.profiles.get(ids[0])).toMatchObject({ name: null, rounds: 0, recent: [] });
  });

  it("finds their new name in a room that the rename did not reach", async () => {
    const { url } = await startSite(store());
    const { code, players, ids } = await party(url, ["Ana", "Ben"]);
    const [ana, ben] = players;
    for (let room = 0; room < 9; room++) await ok(ben.request("room:create", { name: "Ben", game: "guess" }));
    await ok(ben.request("player:rename", { name: "Benji" }));
    await ok(ben.request("room:sync", { code }));
    await nameIn(ana, ids[1], "Benji");
  });

  it("has one name, whether they change it in a room or on their page", async () => {
    const { url } = await startSite(store());
    const { code, players, ids, start } = await party(url, ["Ana", "Ben"]);
    const [ana, ben] = players;
    const laptop = otherDevice(url, ben);
    await ok(laptop.request("player:rename", { name: "Benji" }));
    await nameIn(ana, ids[1], "Benji");

    await start();
    for (const each of [ben, ana]) await solve(each);
    await recorded(ben);
    await ok(ben.request("room:rename", { code, playerId: ids[1], name: "Benedict" }));
    expect(await laptop.request("player:get", {})).toMatchObject({ name: "Benedict" });
    expect((await (await fetch(`${url}/api/leaderboard`)).json()).rows).toMatchObject([{ name: "Benedict" }]);
  });
});

describe("a device's players", () => {
  const send = (url, players) =>
    fetch(`${url}/api/device/players`, {
      method: "PUT",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ players }),
    });
  const cookieOf = (response) => response.headers.get("set-cookie");
  const read = async (url, response) =>
    (
      await fetch(`${url}/api/device/players`, { headers: { cookie: cookieOf(response).split(";")[0] } })
    ).json();
  const tokenOf = (index) => String(index).padStart(42, "t") + "A";

  it("come back from a cookie that scripts cannot read, without anyone who was erased", async () => {
    const { url } = await startSite();
    const players = [0, 1].map((index) => ({ token: tokenOf(index), name: `Zoë; ${index}` }));
    await ok(player(url, { token: players[0].token }).request("player:erase", {}));
    const saved = await send(url, players);
    expect(cookieOf(saved)).toMatch(/Max-Age=34560000;.*HttpOnly; SameSite=Strict/);
    expect(await read(url, saved)).toEqual({ players: [players[1]] });
  });

  it("all keep their tokens when their names do not fit, and one too many is refused", async () => {
    const { url } = await startSite();
    const players = Array.from({ length: LIMITS.devicePlayers + 1 }, (_, index) => ({
      token: tokenOf(index),
      name: "👍".repeat(24),
    }));
    expect((await send(url, players)).status).toBe(400);
    const saved = await send(url, players.slice(1));
    expect(cookieOf(saved).length).toBeLessThan(4_096);
    expect((await read(url, saved)).players.map(({ token }) => token)).toEqual(
      players.slice(1).map(({ token }) => token),
    );
  });
});
