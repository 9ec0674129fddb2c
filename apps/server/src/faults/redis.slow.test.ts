import { readdirSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  attemptsSeenBy,
  guessesOf,
  inTurnOrder,
  LONG_RACE,
  ownRedis,
  ownServer,
  presenceSeenBy,
  soon,
  statusOf,
  twoServers,
  within,
} from "../testing/rig.ts";
import { ok, party, rawPlayer, refusal, timeless } from "../testing/site.ts";

describe("a server whose Redis", () => {
  it.each([
    ["is killed and restarted", (redis) => redis.kill(), (redis) => redis.restart()],
    ["is frozen", (redis) => redis.freeze(), (redis) => redis.thaw()],
    [
      "is out of memory",
      (redis) => redis.command("CONFIG", "SET", "maxmemory", "1"),
      (redis) => redis.command("CONFIG", "SET", "maxmemory", "0"),
    ],
  ])("%s says so at once, and resumes play by itself with nobody forfeited", async (_name, fail, mend) => {
    const redis = await ownRedis();
    const { url } = await ownServer(redis.env);
    const race = await party(url, ["Ana"], LONG_RACE);
    const left = await party(url, ["Ben"]);
    const duel = await party(url, ["Cy", "Dee"], { game: "sum15", settings: { turnSeconds: 2 } });
    const [ana] = race.players;
    const flood = await rawPlayer(url);
    await ok(flood.ask("room:join", { code: race.code, name: "Eve" }));
    await race.start();
    await ok(ana.move(1));
    await duel.start();
    const [mover] = inTurnOrder(duel.players);
    const { endsAt } = mover.room.round;

    await fail(redis);
    const waiting = ana.move(2);
    left.players[0].close();
    const moves = Array.from({ length: 50 }, (_, value) =>
      refusal(flood.ask("round:move", { code: race.code, round: 1, value: value + 1 })),
    );
    const [codes, ready] = await within(3_000, Promise.all([Promise.all(moves), statusOf(`${url}/readyz`)]));
    expect(new Set(codes)).toEqual(new Set(["unavailable"]));
    expect([ready, await statusOf(`${url}/healthz`)]).toEqual([503, 200]);
    await soon(() => ana.status).toBe("reconnecting");
    const late = flood.ask("round:move", { code: race.code, round: 1, value: 999 });
    expect(await within(3_000, refusal(late))).toBe("unavailable");
    await soon(() => mover.msUntil(endsAt)).toBe(0);

    await mend(redis);
    expect((await within(5_000, ok(waiting))).result).toMatchObject({ value: 2, attempt: 2 });
    expect(await statusOf(`${url}/readyz`)).toBe(200);
    await soon(() => ana.status).toBe("online");
    await soon(() => mover.room.round.endsAt).toBeGreaterThan(endsAt);
    await ok(mover.move(5));
    // A request that was turned away during the outage was not kept for later.
    const { room } = await ok(flood.ask("room:sync", { code: race.code }));
    expect(room.round.guesses.map(({ value }) => value)).not.toContain(999);
    // Nobody has opened Ben's room since he left it, so only his own server can have told it.
    const [log] = await redis.command("KEYS", `*:room:${left.code}`);
    await soon(() => redis.command("LINDEX", log, "-1")).toContain('"release"');
  });

  it("could lose moves warns of each setting at start-up, and otherwise of none", async () => {
    const redis = await ownRedis();
    expect((await ownServer(redis.env)).output()).not.toMatch(/Set it to/);

    const careless = ["appendonly", "no", "appendfsync", "everysec", "maxmemory-policy", "allkeys-lru"];
    await redis.command("CONFIG", "SET", ...careless);
    const { output } = await ownServer(redis.env);
    for (const warning of [
      /appendonly no.*Set it to yes/,
      /everysec.*to always/,
      /allkeys-lru.*to noeviction/,
    ])
      await soon(output).toMatch(warning);
  });
});

describe("clients on two servers", () => {
  it("converge with nobody moving again, when every published message is lost", async () => {
    const { redis, urls } = await twoServers();
    const { players, start } = await party(urls, ["Ana", "Ben"], LONG_RACE);
    await start();
    await redis.command("ACL", "SETUSER", "default", "-publish");

    await Promise.all(players.map((each) => ok(each.move(1))));
    await ok(players[0].move(2));

    for (const each of players) await soon(() => attemptsSeenBy(each)).toEqual([2, 1]);
    expect(await redis.command("INFO", "commandstats")).toMatch(/cmdstat_publish:.*rejected_calls=[1-9]/);
  });

  it("agree on what is left when Redis comes back without the end of its log", async () => {
    const { redis, urls } = await twoServers();
    const { code, players, start } = await party(urls, ["Ana", "Ben"], LONG_RACE);
    const left = await party(urls, ["Cy", "Dee"]);
    const [[ana, ben], [cy, dee]] = [players, left.players];
    await start();
    await ok(ana.move(1));
    const folder = join((await redis.command("CONFIG", "GET", "dir"))[1], "appendonlydir");
    const file = join(
      folder,
      readdirSync(folder).find((name) => name.endsWith("incr.aof")),
    );
    const { size } = statSync(file);
    for (const each of [ana, ana, ben]) await ok(each.move(10 + guessesOf(each).length));
    dee.close();
    await soon(() => presenceSeenBy(cy)).toEqual([true, false]);
    await soon(() => attemptsSeenBy(ben)).toEqual([3, 1]);

    await redis.kill();
    truncateSync(file, size);
    await redis.restart();

    for (const each of players) await soon(() => attemptsSeenBy(each)).toEqual([1, 0]);
    expect((await ok(ana.move(20))).result.attempt).toBe(2);
    await ok(cy.request("room:react", { code: left.code, emoji: "👏" }));
    for (const each of players) await soon(() => attemptsSeenBy(each)).toEqual([2, 0]);
    expect(players.map(guessesOf)).toEqual([[1, 20], []]);
    for (const each of players)
      expect(timeless(each.room)).toEqual(timeless((await ok(each.request("room:sync", { code }))).room));
    await soon(() => [cy.room.reactions.length, ...presenceSeenBy(cy)]).toEqual([1, true, false]);
  });
});
