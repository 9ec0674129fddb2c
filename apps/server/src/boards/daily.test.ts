import { chooseGuess } from "@numberhall/rules/guess";
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, player, refusal, startSite } from "../testing/site.ts";
import { getJson } from "../testing/wins.ts";

let redis;
let serial = 0;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());
afterEach(() => vi.useRealTimers());

const HOUR = 3_600_000;
/** Noon in Auckland, some days ahead, since Redis expires lists by the real clock. */
function noon() {
  const hourThere = (at) =>
    new Date(at).toLocaleString("en-GB", { timeZone: "Pacific/Auckland", hour: "2-digit" });
  let at = (Math.floor(Date.now() / HOUR) + 48) * HOUR;
  while (hourThere(at) !== "12") at += HOUR;
  return at;
}

const pass = (ms) => vi.setSystemTime(Date.now() + ms);
const enter = async (client, name = "Ann") =>
  (await ok(client.request("challenge:start", { id: "daily", name }))).room;
const status = async (client, day?) =>
  (await ok(client.request("challenge:get", { id: "daily", day }))).challenge;

async function finishRound(client, { level = "perfect", gapMs = 1_000 } = {}) {
  while (client.room.round.standing.status === "guessing") {
    pass(gapMs);
    await ok(client.move(chooseGuess(client.room.round, level as never, () => 0)));
  }
  await client.until(({ round }) => round.replayId);
}

async function playOn(client, how?) {
  while (!client.room.match.over) {
    if (client.room.phase !== "playing") await ok(client.request("round:start", { code: client.room.code }));
    await finishRound(client, how);
  }
}

describe.each([
  ["the embedded store", () => ({ DATA_DIR: tempFolder() })],
  ["Redis", () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `daily${serial++}` })],
])("the Daily on %s", (_name, store) => {
  function open() {
    vi.useFakeTimers({ toFake: ["Date"], now: noon(), shouldAdvanceTime: true });
    const env = { ...store(), TIME_ZONE: "Pacific/Auckland" };
    return { env, starting: startSite(env) };
  }

  test("ranks by score, shows the spread live, and gives each player one try", async () => {
    const { url } = await open().starting;
    const [ann, ben, watcher] = [player(url), player(url), player(url)];
    let live;
    watcher.on("board", (page) => (live = page));
    await watcher.watchBoard({ board: "daily" });

    const { code, challenge } = await enter(ben, "Ben");
    expect(challenge.rounds.map(({ settings }: any) => settings.variant)).toEqual(["plain", "lie", "digits"]);
    await ok(ben.request("round:start", { code }));
    await ok(ben.request("round:resign", { code, round: 1 }));
    await playOn(ben);
    await enter(ann);
    await playOn(ann);

    expect(await status(ann)).toMatchObject({ score: 300, place: 1, players: 2, streak: 1 });
    const { score, place, spread } = await status(ben);
    expect([score, place]).toEqual([200, 2]);
    expect(spread.filter(({ players }) => players > 0)).toEqual([
      { from: 200, players: 1 },
      { from: 280, players: 1 },
    ]);
    await vi.waitFor(
      () =>
        expect(live.rows).toMatchObject([
          { name: "Ann", score: 300 },
          { name: "Ben", score: 200 },
        ]),
      5_000,
    );

    const reviews = await Promise.all(
      ben.room.challenge.played.map(({ replayId: id }) => ok(ben.request("replay:get", { id }))),
    );
    expect(reviews.map(({ replay }: any) => replay.round.settings.variant)).toEqual([
      "plain",
      "lie",
      "digits",
    ]);

    expect((await enter(ben, "Ben")).code).toBe(code);
    expect(await refusal(ben.request("round:start", { code }))).toBe("wrong_phase");
    await ben.request("room:leave", { code });
    await enter(ben, "Ben");
    expect(await refusal(ben.request("round:start", { code }))).toBe("wrong_phase");
    expect((await status(ben)).score).toBe(200);
  });

  test("goes on after a restart, on another device and after midnight, and counts the streak by days there", async () => {
    const { env, starting } = open();
    const first = await starting;
    const phone = player(first.url);
    const { code, challenge } = await enter(phone);
    expect((await status(phone)).nextInMs / HOUR).toBeCloseTo(12, 1);
    await ok(phone.request("round:start", { code }));
    const { result } = await ok(phone.move(phone.room.round.min));
    const { token } = phone.identity;
    phone.close();
    await first.stop();

    pass(13 * HOUR);
    const { url } = await startSite(env);
    const laptop = player(url, { token });
    expect((await status(laptop)).unfinished).toEqual({ day: challenge.day, played: 0 });
    const resumed = await enter(laptop);
    expect(resumed).toMatchObject({ code, round: { guesses: [result] } });
    await playOn(laptop);
    expect(await status(laptop, challenge.day)).toMatchObject({ place: 1, streak: 1 });
    expect((await getJson(url, "/api/leaderboard?board=daily")).rows).toEqual([]);

    const today = await enter(laptop);
    expect(today.challenge.day).toBe(challenge.day + 1);
    await playOn(laptop);
    expect(await status(laptop)).toMatchObject({ score: 300, streak: 2 });
    pass(48 * HOUR);
    expect(await status(player(url, { token }))).toMatchObject({ played: [], streak: 0, bestStreak: 2 });
  });

  test("tells open pages of midnight, and lets nobody begin yesterday's", async () => {
    const { url } = await open().starting;
    const [ann, told] = [player(url), vi.fn()];
    ann.on("day", told);
    const { code, challenge } = await enter(ann);
    pass((await status(ann)).nextInMs + 1_000);
    await vi.waitFor(() => expect(told.mock.calls).toEqual([[{ day: challenge.day + 1 }]]), 5_000);
    expect(await refusal(ann.request("round:start", { code }))).toBe("room_not_found");
    expect((await status(ann)).unfinished).toBeUndefined();
    expect((await enter(ann)).challenge.day).toBe(challenge.day + 1);
  });

  test("keeps its one try and its streak through a move west, and the streak through a move east", async () => {
    const { env, starting } = open();
    let site = await starting;
    let ann = player(site.url);
    const { code, challenge } = await enter(ann);
    await playOn(ann);
    const moveTo = async (TIME_ZONE) => {
      ann.close();
      await site.stop();
      site = await startSite({ ...env, TIME_ZONE });
      ann = player(site.url, { token: ann.identity.token });
    };

    // It is still yesterday there, and the day ends long after its room was first meant to close.
    await moveTo("America/Los_Angeles");
    expect(await status(ann)).toMatchObject({ day: challenge.day, score: 300, streak: 1 });
    pass((await status(ann)).nextInMs - HOUR);
    expect(await enter(ann)).toMatchObject({ code, match: { over: true } });

    pass(14 * HOUR);
    expect(await status(ann)).toMatchObject({ day: challenge.day + 1, played: [] });
    await moveTo("Pacific/Auckland");
    expect(await status(ann)).toMatchObject({ day: challenge.day + 2, streak: 1 });
    await enter(ann);
    await playOn(ann);
    expect(await status(ann)).toMatchObject({ streak: 2 });
  });

  test("keeps a careless script off the board, and says why", async () => {
    const { url } = await open().starting;
    const script = player(url);
    await enter(script);
    await playOn(script, { gapMs: 0 });
    const { place, players, unranked, score } = await status(script);
    expect([score, place, players, unranked.key]).toEqual([300, undefined, 0, "rules.tooQuick"]);
  });
});

test("nobody else gets into a Daily, and its player cannot change it", async () => {
  const { url } = await startSite();
  const ann = player(url);
  const { code } = await enter(ann);
  const refused = await Promise.all([
    refusal(player(url).request("room:join", { code, name: "Ben", as: "spectator" })),
    refusal(ann.request("room:configure", { code, options: { practice: true } })),
    refusal(ann.request("room:add-bot", { code, level: "perfect" })),
    refusal(ann.request("challenge:start", { id: "weekly", name: "Ann" })),
  ]);
  expect(refused.filter(Boolean)).toHaveLength(4);
  await ok(ann.request("round:start", { code }));
  expect(await refusal(ann.request("round:advise", { code, round: 1 }))).toBeDefined();
  await ok(ann.request("round:resign", { code, round: 1 }));
  for (const name of ["room:lobby", "room:end-match"] as const)
    expect(await refusal(ann.request(name, { code })), name).toBe("invalid_request");
  expect(ann.room.match).toMatchObject({ round: 1, over: false });
});
