import { boardQuery } from "@numberhall/protocol/schemas";
import { between, DAY_MS, pick, seededRandom } from "@numberhall/rules";
import { compareWins, PUZZLES, RANKED_DIFFICULTIES } from "@numberhall/rules/guess";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, party, player, solve, startSite } from "../testing/site.ts";
import { recordResults } from "../results/recording.ts";

let redis;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());
afterEach(() => vi.useRealTimers());

let serial = 0;
function result(playerId, score, at = Date.now()) {
  return {
    id: `r${serial++}`,
    at,
    replayId: "x",
    named: { name: playerId, at },
    score: { playerId, outcome: "won", moves: 3, ranked: true, ...score },
  };
}
const win = (playerId, score, at) =>
  result(playerId, { game: "guess", difficulty: "medium", timeMs: 1_000, ...score }, at);
const game = (winner, loser) => [
  result(winner, { game: "sum15", rule: "three", rival: { id: loser, kind: "person" } }),
  result(loser, { game: "sum15", rule: "three", rival: { id: winner, kind: "person" }, outcome: "lost" }),
];

describe.each([
  ["the embedded store", () => ({ DATA_DIR: tempFolder() })],
  ["Redis", () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `boards${serial++}` })],
])("the boards on %s", (_name, store) => {
  async function boards() {
    const site = await startSite(store());
    const { pages } = site.services;
    const record = async (results) =>
      expect((await recordResults(site.services, "BKTRW", results)).ids).toHaveLength(results.length);
    const page = (query = {}) => pages.read(boardQuery.parse(query));
    return {
      ...site,
      record,
      page,
      names: async (query) => (await page(query)).rows.map(({ name }) => name),
    };
  }

  it("hold each player's best win per difficulty, in every ordering, paged and centred", async () => {
    const { record, page } = await boards();
    const random = seededRandom(5);
    const wins = Array.from({ length: 300 }, (_, index) => {
      const difficulty = pick(RANKED_DIFFICULTIES, random);
      const attempts = between(1, PUZZLES[difficulty].maxAttempts, random);
      return {
        playerId: `p${random(40)}`,
        difficulty,
        attempts,
        timeMs: between(1, 3, random),
        at: Date.now() - 1_000 + index,
      };
    });
    await record(
      wins.map(({ playerId, difficulty, attempts, timeMs, at }) =>
        win(playerId, { difficulty, moves: attempts, timeMs }, at),
      ),
    );
    const best = wins
      .toSorted(compareWins("attempts", "asc"))
      .filter(
        (one, index, all) =>
          all.findIndex((other) => other.playerId === one.playerId && other.difficulty === one.difficulty) ===
          index,
      );

    for (const [sort, order] of [
      ["attempts", "asc"],
      ["attempts", "desc"],
      ["difficulty", "asc"],
      ["difficulty", "desc"],
    ]) {
      const rows = best
        .toSorted(compareWins(sort, order))
        .map(({ playerId, difficulty, attempts, timeMs }, index) => ({
          rank: index + 1,
          playerId,
          name: playerId,
          difficulty,
          attempts,
          timeMs,
        }));
      expect(await page({ sort, order, limit: 200 })).toMatchObject({ rows, total: rows.length });
      expect((await page({ sort, order, offset: 30, limit: 7 })).rows).toEqual(rows.slice(30, 37));
      const rank = rows.findIndex(({ playerId }) => playerId === rows.at(-1).playerId);
      expect((await page({ sort, order, around: rows.at(-1).playerId, limit: 5 })).offset).toBe(
        Math.max(0, rank - 2),
      );
    }
    expect((await page({ difficulty: "hard" })).total).toBe(
      best.filter(({ difficulty }) => difficulty === "hard").length,
    );
  });

  it("download whole, however many pages that takes", async () => {
    const { url, record } = await boards();
    const ids = Array.from({ length: 450 }, (_, index) => `p${index}`);
    await record(ids.map((id, timeMs) => win(id, { timeMs })));
    const get = (query) => fetch(`${url}/api/leaderboard?${query}`);
    expect((await (await get("format=json")).json()).rows.map(({ name }) => name)).toEqual(ids);
    expect((await (await get("format=json&limit=3")).json()).rows).toHaveLength(3);
    expect((await (await get("format=csv")).text()).split("\r\n").at(-2)).toBe(
      '450,"p449","p449","medium",3,449',
    );
  });

  it("keep today, this week and all time apart, and turn over for watchers at midnight", async () => {
    const wednesday = Date.UTC(2099, 0, 7, 23, 59, 59);
    vi.useFakeTimers({ toFake: ["Date"], now: wednesday });
    const { url, record, names, page } = await boards();
    await record([
      win("old", { moves: 1 }, wednesday - 3 * DAY_MS),
      win("monday", { moves: 2 }, wednesday - 2 * DAY_MS),
      win("old", { moves: 5 }),
    ]);
    expect([
      await names({ period: "all" }),
      await names({ period: "week" }),
      await names({ period: "day" }),
    ]).toEqual([["old", "monday"], ["monday", "old"], ["old"]]);
    expect([(await page({ period: "day" })).resetsInMs, (await page({ period: "week" })).resetsInMs]).toEqual(
      [1_000, 1_000 + 4 * DAY_MS],
    );

    const [watcher, totals] = [player(url), []];
    watcher.on("board", ({ total }) => totals.push(total));
    await watcher.watchBoard({ period: "day" });
    vi.setSystemTime(wednesday + 1_000);
    await expect.poll(() => totals, { timeout: 5_000 }).toEqual([1, 0]);
  });

  it("apply a result once, and move the latest wins even when no record falls", async () => {
    const { record, page, services } = await boards();
    const results = [win("ana", { moves: 2 }, Date.now() - 1), win("ana", { moves: 6 })];
    await Promise.all([record(results), record(results)]);
    expect(await page()).toMatchObject({
      rows: [{ attempts: 2 }],
      latest: [{ attempts: 6 }, { attempts: 2 }],
    });
    expect((await services.profiles.get("ana")).rounds).toBe(2);
  });

  it("list two wins with the same attempts and time as two, until the older makes way", async () => {
    const { record, page } = await boards();
    const start = Date.now() - 100;
    const twins = [win("ana", {}, start), win("ana", {}, start + 1)];
    const ages = async () => (await page()).latest.map(({ at }) => at - start);
    await record(twins);
    await record(twins);
    expect(await ages()).toEqual([1, 0]);
    await record([2, 3, 4, 5, 6, 7, 8].map((timeMs) => win("ana", { timeMs }, start + timeMs)));
    expect(await ages()).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
  });

  it("show form after ten rounds, as the mean of the last ten", async () => {
    const { record, page } = await boards();
    await record([1, 1, 5, 5, 5, 5, 5, 5, 5].map((form) => win("ana", { moves: form, form })));
    expect((await page({ board: "form" })).total).toBe(0);
    await record([win("ana", { outcome: "lost", form: 8 }), win("ana", { moves: 6, form: 6 })]);
    expect((await page({ board: "form" })).rows).toMatchObject([
      { name: "ana", difficulty: "medium", meanAttempts: 5 },
    ]);
  });

  it("rate three games a day per pair, and tally games against the computer", async () => {
    const { record, page, names } = await boards();
    for (let round = 0; round < 5; round++) await record(game("zoe", "ben"));
    expect((await page({ board: "rating" })).rows).toMatchObject([
      { name: "zoe", games: 3 },
      { name: "ben", games: 3 },
    ]);
    const versus = (id, outcome) =>
      result(id, { game: "sum15", rule: "three", outcome, rival: { id: "bot", kind: "perfect" } });
    await record([versus("ben", "drew"), versus("ben", "lost"), versus("zoe", "drew"), versus("cy", "lost")]);
    expect(await names({ board: "computer" })).toEqual(["zoe", "ben", "cy"]);
    expect((await page({ board: "computer" })).rows[1]).toMatchObject({
      level: "perfect",
      won: 0,
      drew: 1,
      lost: 1,
    });
  });

  // In descending order a better win moves a row down the board.
  it.each(["asc", "desc"])("are walked in %s order with each row once, while rows move", async (order) => {
    const { record, services } = await boards();
    const ids = Array.from({ length: 250 }, (_, index) => `${["a", "B", "_"][index % 3]}${index}`);
    await record(ids.map((id, index) => win(id, { moves: index < 230 ? 5 : 6 }, 1_000)));
    const [rows, movers] = [[], [...ids.slice(0, 2), ...ids.slice(-2)]];
    for await (const page of services.pages.walk(boardQuery.parse({ order }))) {
      rows.push(...page);
      await record(movers.splice(0).map((id, index) => win(id, { moves: 1 + index })));
    }
    expect(rows.map(({ playerId }) => playerId).sort()).toEqual(ids.sort());
    expect(rows.map(({ rank, name }) => [rank, name])).toEqual(rows.map((row, at) => [at + 1, row.playerId]));
    const attempts = rows.map((row) => (order === "asc" ? row.attempts : -row.attempts));
    expect(attempts).toEqual(attempts.toSorted((a, b) => a - b));
  });

  it("follow a rename, and forget an erased player everywhere", async () => {
    const { url, page, names, record } = await boards();
    const { players, ids, start } = await party(url, ["Ana"]);
    const [ana] = players;
    await start();
    await solve(ana);
    const id = (await ana.until(({ round }) => round.replayId)).round.replayId;
    const get = async (path) => (await fetch(`${url}/api/${path}`)).json();
    expect((await ok(ana.request("replay:get", { id }))).replay).toMatchObject({
      you: "p1",
      players: { p1: { name: "Ana" } },
    });
    expect(JSON.stringify([await get(`replays/${id}`)])).not.toContain(ids[0]);

    await ok(ana.request("player:rename", { name: "Anna" }));
    await start();
    await solve(ana);
    await ana.until(({ round }) => round.replayId);
    const { history } = await ok(ana.request("player:history", {}));
    expect(history).toMatchObject({ name: "Anna", rounds: 2, streak: 2, recent: [{}, { replayId: id }] });
    expect([
      await names(),
      (await get(`replays/${id}`)).players.p1.name,
      (await get(`players/${ids[0]}`)).recent,
    ]).toEqual([["Anna"], "Anna", []]);

    const stillOnItsWay = win(ids[0]);
    await ok(ana.request("player:erase", {}));
    await record([stillOnItsWay]);
    expect(await page()).toMatchObject({ total: 0, latest: [] });
    expect([
      (await get(`replays/${id}`)).players.p1.name,
      (await get(`players/${ids[0]}`)).error.code,
    ]).toEqual(["Player 1", "not_found"]);
    expect((await ok(ana.request("player:history", {}))).history).toMatchObject({
      name: null,
      rounds: 0,
      recent: [],
    });
  });
});
