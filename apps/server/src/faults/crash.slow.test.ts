import { describe, expect, it } from "vitest";
import {
  guessesOf,
  inTurnOrder,
  LONG_RACE,
  ownRedis,
  ownRelay,
  ownServer,
  presenceSeenBy,
  soon,
  twoServers,
  within,
} from "../testing/rig.ts";
import { ok, party, solve } from "../testing/site.ts";

const historyOf = async (client) => (await ok(client.request("player:history", {}))).history;

/** Guesses 1, 2, 3… until stopped, and then tells what was accepted. */
function keepGuessing(client) {
  const accepted = [];
  let stopped = false;
  const done = (async () => {
    for (let value = 1; !stopped && value < 100; value++) {
      const { version } = client.room;
      accepted.push((await ok(client.move(value))).result.value);
      await client.until((room) => room.version > version);
    }
  })();
  return { accepted, stop: () => ((stopped = true), done.then(() => accepted)) };
}

describe.each([
  ["the embedded store", async () => ({})],
  ["Redis", async () => (await ownRedis()).env],
])("a server on %s", (_name, store) => {
  it("goes on with every round after kill -9: moves, clocks, the computer and results", async () => {
    const server = await ownServer(await store());
    const race = await party(server.url, ["Ana", "Ben", "Cy"], LONG_RACE);
    const duel = await party(server.url, ["Dee", "Eve"], { game: "sum15", settings: { turnSeconds: 2 } });
    const solo = await party(server.url, ["Flo"], { game: "sum15" });
    const [[ana, ben, cy], [flo]] = [race.players, solo.players];
    await ok(flo.request("room:add-bot", { code: solo.code, level: "perfect" }));
    await Promise.all([race.start(), solo.start()]);
    for (const each of race.players) await ok(each.move(1));
    const { endsAt } = ana.room.round;
    await flo.until(({ round }) => round.turn === solo.ids[0]);
    await duel.start();
    await ok(flo.move(flo.room.round.available[0]));
    const { picks } = flo.room.round;

    await server.kill();
    cy.close();
    const [idle, rival] = inTurnOrder(duel.players);
    const turnEndsAt = idle.room.round.endsAt;
    await soon(() => idle.msUntil(turnEndsAt)).toBe(0);
    await server.restart();

    await within(5_000, Promise.all([ana, ben].map((each) => ok(each.move(2)))));
    expect([ana, ben].map(guessesOf)).toEqual([
      [1, 2],
      [1, 2],
    ]);
    expect(ana.room.round).toMatchObject({ number: 1, endsAt });
    await soon(() => flo.room.round.picks).toEqual([...picks, expect.any(Number)]);
    await soon(() => presenceSeenBy(ana)).toEqual([true, true, false]);

    // The clock that ran out while nobody could move is given again, and then it counts.
    await soon(() => idle.room.round.endsAt).toBeGreaterThan(turnEndsAt + 9_000);
    const { round } = await rival.until((room) => room.round.replayId);
    expect(round.outcome).toMatchObject({ winnerId: rival.identity.playerId, how: "clock" });
    expect(await historyOf(rival)).toMatchObject({ rounds: 1, wins: 1 });
    expect(await historyOf(idle)).toMatchObject({ rounds: 1, wins: 0 });
    expect(flo.room.round.picks).toHaveLength(picks.length + 1);
  });

  it("exits within 10 s of SIGTERM, and its players come back to all their moves", async () => {
    const server = await ownServer(await store());
    const { players, start } = await party(server.url, ["Ana", "Ben", "Cy"], LONG_RACE);
    await start();
    const guessers = players.map(keepGuessing);
    await soon(() => guessers[0].accepted.length).toBeGreaterThan(2);

    expect(await within(10_000, server.kill("SIGTERM"))).toBe(0);
    const before = guessers[0].accepted.length;
    await server.restart();

    await soon(() => guessers[0].accepted.length, 5_000).toBeGreaterThan(before + 1);
    expect(await Promise.all(guessers.map(({ stop }) => stop()))).toEqual(players.map(guessesOf));
  });
});

describe("two servers", () => {
  it("lose no move in a rolling restart", async () => {
    const { servers } = await twoServers();
    let serving = 0;
    const relay = await ownRelay(() => servers[serving].port);
    const { players, start } = await party(relay.url, ["Ana", "Ben", "Cy"], LONG_RACE);
    await start();

    const accepted = players.map(() => []);
    const guess = (value) =>
      Promise.all(
        players.map(async (each, seat) => accepted[seat].push((await ok(each.move(value))).result.value)),
      );
    for (const [index, server] of servers.entries()) {
      serving = 1 - index;
      const moves = (async () => {
        for (let value = 1; value <= 20; value++) await guess(index * 20 + value);
      })();
      await soon(() => accepted[0].length).toBeGreaterThan(index * 20);
      expect(await within(10_000, server.kill("SIGTERM"))).toBe(0);
      await moves;
      await server.restart();
    }

    expect(accepted[0]).toHaveLength(40);
    expect(players.map(guessesOf)).toEqual(accepted);
    await soon(() => presenceSeenBy(players[0])).toEqual([true, true, true]);
  });

  it("record, once, a win that the server which took it died without recording", async () => {
    const { redis, servers, urls } = await twoServers();
    const { players, start } = await party(urls, ["Ana", "Ben"]);
    await start();
    // With a key of the wrong type in the way, rooms work and the boards do not.
    await redis.command("SET", "numberhall:{boards}:profiles", "in the way");
    await solve(players[0]);
    await soon(servers[0].output).toMatch(/WRONGTYPE/);

    await servers[0].kill();
    await redis.command("DEL", "numberhall:{boards}:profiles");

    const board = async () => (await fetch(`${urls[1]}/api/leaderboard`)).json();
    await soon(board).toMatchObject({ total: 1, rows: [{ name: "Ana" }] });
    await soon(() => presenceSeenBy(players[1])).toEqual([false, true]);
    await servers[0].restart();
    expect(await historyOf(players[0])).toMatchObject({ rounds: 1, wins: 1 });
  });
});
