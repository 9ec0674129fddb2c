import { createHash } from "node:crypto";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, party, player, rawPlayer, refusal, solve, startSite } from "../testing/site.ts";

const WIDE = { difficulty: "custom", min: 1, max: 1_000_000_000, maxAttempts: 100 };

let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

let installations = 0;
describe.each([
  ["the embedded store", () => ({ DATA_DIR: tempFolder() })],
  ["Redis", () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `race${installations++}` })],
])("a race on %s", (_name, store) => {
  it("runs from the lobby to the results, and puts the first hit on the board", async () => {
    const { url } = await startSite(store());
    const watcher = player(url);
    const pages = [];
    watcher.on("board", (page) => pages.push(page));
    await watcher.watchBoard({});
    expect(pages[0]).toMatchObject({ rows: [], total: 0 });

    const { players, ids, start } = await party(url, ["Ana", "Ben", "Cy"], {
      settings: { countdownSeconds: 1 },
    });
    await start();
    const wins = [];
    for (const each of players) wins.push(await solve(each));
    const { round } = await players[0].until((room) => room.phase === "results");

    expect(round.standings.map(({ place }) => place)).toEqual([1, 2, 3]);
    expect(round.secret).toBe(wins[0].value);
    expect(
      createHash("sha256").update(`${round.proofId}:1:${round.secret}:${round.salt}`).digest("hex"),
    ).toBe(round.commitment);
    expect(players[1].room.round.unranked).toMatch(/only the first hit/);
    await expect
      .poll(() => pages.at(-1).rows)
      .toMatchObject([{ rank: 1, playerId: ids[0], name: "Ana", attempts: wins[0].attempt }]);
  });

  it("keeps rooms and boards through a restart", async () => {
    const env = store();
    const first = await startSite(env);
    const { code, players, start } = await party(first.url, ["Ana"]);
    await start();
    await solve(players[0]);
    await players[0].until((room) => room.round.replayId);
    await ok(players[0].request("room:configure", { code, settings: { ...WIDE, countdownSeconds: 0 } }));
    await start();
    const { result } = await ok(players[0].move(5));
    const { token } = players[0].identity;
    players[0].close();
    await first.stop();

    const second = await startSite(env);
    const { room } = await ok(player(second.url, { token }).request("room:sync", { code }));
    expect(room).toMatchObject({ phase: "playing", round: { number: 2, guesses: [result] } });
    expect(await (await fetch(`${second.url}/api/leaderboard`)).json()).toMatchObject({
      total: 1,
      rows: [{ name: "Ana" }],
    });
  });

  it("lands every guess when forty people guess in the same instant", async () => {
    const { url } = await startSite(store());
    const names = Array.from({ length: 40 }, (_, index) => `Pupil ${index}`);
    const { players, start } = await party(url, names, { settings: WIDE });
    await start();
    await Promise.all(players.map((each, index) => ok(each.move(index + 1))));
    await Promise.all(
      players.map((each) =>
        each.until(({ round }) => round.standings.every(({ attempts }) => attempts === 1)),
      ),
    );
    expect(players.map((each) => each.room.round.guesses.map(({ value }) => value))).toEqual(
      names.map((_, index) => [index + 1]),
    );
  });

  it("counts a repeated request once, on any connection, with its first result", async () => {
    const { url } = await startSite(store());
    const one = await rawPlayer(url);
    const two = await rawPlayer(url, { auth: { token: one.token }, transports: ["polling"] });
    const creation = {
      name: "Ana",
      game: "guess",
      settings: { ...WIDE, countdownSeconds: 0 },
      requestId: "make",
    };
    const rooms = await Promise.all([one, two].map((each) => ok(each.ask("room:create", creation))));
    const { code } = rooms[0].room;
    expect(rooms[1].room.code).toBe(code);

    await Promise.all([one, two].map((each) => ok(each.ask("round:start", { code, requestId: "start" }))));
    const move = { code, round: 1, value: "1,000", requestId: "tap" };
    const answers = await Promise.all([one, one, two].map((each) => ok(each.ask("round:move", move))));
    expect(answers.map(({ result }) => result)).toEqual(Array(3).fill(answers[0].result));
    expect((await one.ask("room:sync", { code })).room.round.guesses).toEqual([answers[0].result]);
    expect(await refusal(one.ask("round:move", { ...move, requestId: "another" }))).toBe("invalid_move");
  });
});

describe("a race", () => {
  it("sends no secret, salt or rival's guess before the round ends", async () => {
    const { url } = await startSite();
    const { code, players, start } = await party(url, ["Ana"], { settings: WIDE });
    const spies = [await rawPlayer(url), await rawPlayer(url)];
    const heard = [await ok(spies[0].ask("room:join", { code, name: "Spy" }))];
    heard.push(await ok(spies[1].ask("room:join", { code, name: "Eye", as: "spectator" })));
    await start();
    await solve(players[0]);
    await expect.poll(() => JSON.stringify(spies[1].pushes)).toContain('"won"');
    for (const spy of spies) heard.push(await ok(spy.ask("room:sync", { code })), ...spy.pushes);
    for (const path of ["api/leaderboard", `r/${code}`, `screen/${code}`])
      heard.push(await (await fetch(`${url}/${path}`)).text());
    const before = JSON.stringify(heard);

    await ok(players[0].request("round:end", { code, round: 1 }));
    const { secret, salt, guesses } = players[0].room.round;
    for (const hidden of [secret, salt, ...guesses.slice(2).map(({ value }) => value)])
      expect(before).not.toMatch(new RegExp(`\\b${hidden}\\b`));
    expect(salt).toMatch(/^[0-9a-f]{32}$/);
  });

  it("gives two tabs one seat, keeps both current, and stays present when one closes", async () => {
    const { url, connections } = await startSite();
    const { code, players, start } = await party(url, ["Ana", "Ben"], { settings: WIDE });
    const tab = player(url, { token: players[0].identity.token });
    await ok(tab.request("room:join", { code, name: "Ana" }));
    await start();
    await ok(players[0].move(7));
    await tab.until(({ round }) => round?.guesses[0]?.value === 7);
    players[0].close();
    await expect.poll(connections).toBe(2);
    const { room } = await ok(players[1].request("room:sync", { code }));
    expect(room.players.map(({ connected }) => connected)).toEqual([true, true]);
    tab.close();
    await players[1].until((seen) => !seen.players[0].connected);
  });

  it("never gives attempts back for leaving, rejoining or changing role", async () => {
    const { url } = await startSite();
    const { code, players, start } = await party(url, ["Ana", "Ben"], { settings: WIDE });
    await start();
    const ben = players[1];
    await ok(ben.move(1));
    await ok(ben.request("room:leave", { code }));
    await ok(ben.request("room:join", { code, name: "Ben", as: "spectator" }));
    expect(await refusal(ben.move(2))).toBe("invalid_move");
    await ok(ben.request("room:join", { code, name: "Ben", as: "player" }));
    expect((await ok(ben.move(2))).result.attempt).toBe(2);
  });

  it("refuses each kind of bad move with its own code, at no cost", async () => {
    const { url } = await startSite();
    const { code, players } = await party(url, ["Ana"], { settings: { ...WIDE, countdownSeconds: 1 } });
    const [ana] = players;
    const move = (round, value) => refusal(ana.request("round:move", { code, round, value }));
    expect(await move(1, 5)).toBe("wrong_phase");
    const { room } = await ok(ana.request("round:start", { code }));
    expect(room.phase).toBe("countdown");
    expect(room.round.remainingMs).toBeLessThanOrEqual(1000);
    expect(await move(1, 5)).toBe("wrong_phase");
    await ana.until(({ phase }) => phase === "playing");
    expect([await move(2, 5), await move(1, "abc"), await move(1, 0), await move(1, null)]).toEqual([
      "stale_round",
      "invalid_move",
      "invalid_move",
      "invalid_request",
    ]);
    expect((await ok(ana.move(" 42 "))).result).toMatchObject({ value: 42, attempt: 1 });
  });

  it("tells a plain Socket.IO bot of every version, so that it can simply sync", async () => {
    const { url } = await startSite();
    const bot = await rawPlayer(url);
    const settings = { difficulty: "custom", min: 1, max: 2, maxAttempts: 1, countdownSeconds: 0 };
    const { room } = await ok(bot.ask("room:create", { name: "Bot", game: "guess", settings, bot: true }));
    expect(room.players).toMatchObject([{ id: bot.playerId, bot: true, connected: true }]);
    await ok(bot.ask("round:start", { code: room.code }));
    await ok(bot.ask("round:move", { code: room.code, round: 1, value: 1 }));
    const updates = () => bot.pushes.filter(([name]) => name === "room:update").map(([, update]) => update);
    await expect.poll(() => updates().at(-1)?.phase).toBe("results");
    expect(updates().map(({ from }) => from)).toEqual([
      room.version,
      ...updates()
        .slice(0, -1)
        .map(({ version }) => version),
    ]);
  });
});
