import timers from "node:timers";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import {
  attemptsSeenBy,
  guessesOf,
  LONG_RACE,
  ownRelay,
  ownServer,
  presenceSeenBy,
  soon,
  twoServers,
  within,
} from "../testing/rig.ts";
import { ok, party, player, rawPlayer, solve, startSite } from "../testing/site.ts";

describe("two servers", () => {
  it("share one room, and keep each other's boards live", async () => {
    const { urls } = await twoServers();
    const watcher = player(urls[1]);
    let board;
    watcher.on("board", (page) => (board = page));
    await watcher.watchBoard({});
    const { players, ids, start } = await party(urls, ["Ana", "Ben"]);
    await start();

    const wins = [await solve(players[0]), await solve(players[1])];

    for (const each of players) {
      const { round } = await each.until(({ phase }) => phase === "results");
      expect(round.standings).toMatchObject(
        wins.map(({ attempt }, seat) => ({ attempts: attempt, place: seat + 1 })),
      );
    }
    await soon(() => board.rows).toMatchObject([{ playerId: ids[0], attempts: wins[0].attempt }]);
  });

  it("give a request whose answer was lost one effect, and its first result", async () => {
    const { redis, servers, urls } = await twoServers();
    let serving = 0;
    const relay = await ownRelay(() => servers[serving].port);
    const { players, start } = await party([relay.url, urls[0]], ["Ana", "Ben"], LONG_RACE);
    const [ana, ben] = players;
    await start();
    const losingTheAnswer = async (request, isStored) => {
      relay.loseAnswers();
      const answer = request();
      await soon(isStored).toBe(true);
      serving = 1 - serving;
      relay.cut();
      return ok(answer);
    };

    const { result } = await losingTheAnswer(
      () => ana.move(7),
      () => attemptsSeenBy(ben)[0] === 1,
    );
    expect(result).toEqual({ value: 7, attempt: 1, feedback: "low" });
    expect(guessesOf(ana)).toEqual([7]);

    const rooms = () => redis.command("KEYS", "*:room:*");
    const { room } = await losingTheAnswer(
      () => ana.request("room:create", { name: "Ana", game: "sum15" }),
      async () => (await rooms()).length === 2,
    );
    expect(await rooms()).toHaveLength(2);
    expect((await rooms()).join()).toContain(room.code);
  });
});

describe("a client", () => {
  it("that stops reading is dropped at a bounded backlog, while the room plays on", async () => {
    const { url } = await ownServer();
    const names = Array.from({ length: 99 }, (_, index) => `${"👩‍🚀".repeat(15)}${index}`);
    const { code, players, start } = await party(url, names, LONG_RACE);
    const [ana] = players;
    const deaf = await rawPlayer(url);
    await ok(deaf.ask("room:join", { code, name: "Deaf" }));
    await start();

    const { ws } = deaf.socket.io.engine.transport;
    ws.pause();
    // Views asked for as fast as is allowed fill the system's buffers, and then the server's own.
    let asked = 0;
    const ask = () => {
      asked++;
      deaf.socket.emit("room:sync", { code }, () => undefined);
    };
    while (asked < 50) ask();
    const asking = setInterval(() => {
      ask();
      // A pong, so that no missed heartbeat can be what drops it.
      ws.send("3");
    }, 50);
    onTestFinished(() => clearInterval(asking));

    for (const each of players.slice(0, 20)) await within(3_000, ok(each.move(1)));
    await ana.until(() => presenceSeenBy(ana).at(-1) === false);
    expect(asked * JSON.stringify(ana.room).length).toBeLessThan(20_000_000);
    await within(3_000, ok(ana.move(2)));
    expect(presenceSeenBy(ana).filter(Boolean)).toHaveLength(99);
  });

  it("that sleeps for two minutes is shown as away, and resumes by itself", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], shouldAdvanceTime: true });
    // Engine.IO takes its heartbeat's timers from the module, not from the globals.
    vi.spyOn(timers, "setTimeout").mockImplementation(setTimeout);
    vi.spyOn(timers, "clearTimeout").mockImplementation(clearTimeout);
    onTestFinished(() => void vi.restoreAllMocks().useRealTimers());
    const site = await startSite();
    const relay = await ownRelay(() => Number(new URL(site.url).port));
    const { code, players, start } = await party([site.url, relay.url], ["Ana", "Ben"], LONG_RACE);
    const [ana, ben] = players;
    await start();
    await ok(ben.move(1));
    const { endsAt } = ben.room.round;

    relay.reachable = false;
    relay.fallSilent();
    for (let second = 0; second < 120; second++) {
      await vi.advanceTimersByTimeAsync(1_000);
      // A round trip lets the heartbeats of the player who is awake through.
      await ok(ana.request("room:sync", { code }));
    }
    await ok(ana.move(1));
    expect(presenceSeenBy(ana)).toEqual([true, false]);
    expect(site.connections()).toBe(1);
    relay.reachable = true;

    await soon(() => attemptsSeenBy(ben)).toEqual([1, 1]);
    expect(ben.room.round.endsAt).toBe(endsAt);
    expect((await ok(ben.move(2))).result.attempt).toBe(2);
    await soon(() => presenceSeenBy(ana)).toEqual([true, true]);
  });
});
