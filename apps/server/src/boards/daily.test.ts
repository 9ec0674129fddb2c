import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { readConfig } from "../config.ts";
import { capture } from "../maintenance/backup/capture.ts";
import { restoreBackup } from "../maintenance/backup/restore.ts";
import { writeBackup } from "../maintenance/backup/writing.ts";
import { stampOf } from "../store/store.ts";
import { goBackTo, LOADERS, openSamples } from "../store/testing/samples.ts";
import { enter, goTo, HOUR, pass, playOn, playOne, status } from "../testing/daily-clock.ts";
import { startRedis, tempFolder } from "../testing/processes.ts";
import { ok, player, refusal, startSite } from "../testing/site.ts";
import { getJson } from "../testing/wins.ts";
import { DAILY_SECRET_ID } from "./daily.ts";

let redis;
let serial = 0;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());

const WEDNESDAY = 2;
const scoreIn = ({ room }: any) => room.match.standings[0].points;

/** A guess that cannot end the race by luck. */
async function missIn({ rooms }, code) {
  const { value } = await rooms.read(code, ({ round }) => round.play.racers[0].secret.value);
  return value === 1 ? 2 : 1;
}

describe.each([
  ["the embedded store", () => ({ DATA_DIR: tempFolder() })],
  ["Redis", () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `daily${serial++}` })],
])("the Daily on %s", (_name, store) => {
  function open() {
    // It is noon there.
    goTo(WEDNESDAY, 0);
    const env = { ...store(), TIME_ZONE: "Pacific/Tarawa" };
    return { env, starting: startSite(env) };
  }

  test("ranks by score, lets equals share a place on every page, and gives each player one try", async () => {
    const { url } = await open().starting;
    const [ann, ben, cy, watcher] = [player(url), player(url), player(url), player(url)];
    let live;
    watcher.on("board", (page) => (live = page));
    await watcher.watchBoard({ board: "daily" });

    const { code } = await enter(ben, "Ben");
    await ok(ben.request("round:start", { code }));
    await ok(ben.request("round:resign", { code, round: 1 }));
    await playOn(ben);
    await enter(ann);
    await playOn(ann);
    await enter(cy, "Cy");
    await playOn(cy, { think: () => pass(3_000) });

    const top = scoreIn(ann);
    for (const each of [ann, cy])
      expect(await status(each)).toMatchObject({ score: top, place: 1, players: 3, beaten: 1, streak: 1 });
    const { spread, ...bens } = await status(ben);
    expect(bens).toMatchObject({ score: top - 100, place: 3, beaten: 0, streak: 0 });
    expect(spread.flatMap(({ players }) => players || [])).toEqual([1, 2]);
    const ranks = ({ rows }) => rows.map(({ rank }) => rank);
    await vi.waitFor(() => expect(ranks(live)).toEqual([1, 1, 3]), 5_000);
    for (const rest of ["", "&format=json"])
      expect(ranks(await getJson(url, `/api/leaderboard?board=daily&offset=1${rest}`))).toEqual([1, 3]);

    expect((await enter(ben, "Ben")).code).toBe(code);
    expect(await refusal(ben.request("round:start", { code }))).toBe("wrong_phase");
    await ben.request("room:leave", { code });
    await enter(ben, "Ben");
    expect(await refusal(ben.request("round:start", { code }))).toBe("wrong_phase");
    expect((await status(ben)).score).toBe(top - 100);
  });

  test("goes on after a restart, on another device and after midnight, and counts the streak by days there", async () => {
    const { env, starting } = open();
    const first = await starting;
    const phone = player(first.url);
    const { code, challenge } = await enter(phone);
    expect((await status(phone)).nextInMs / HOUR).toBeCloseTo(12, 1);
    await ok(phone.request("round:start", { code }));
    const { result } = await ok(phone.move(await missIn(first.services, code)));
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
    expect(await status(laptop)).toMatchObject({ score: scoreIn(laptop), streak: 2 });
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
    const score = scoreIn(ann);
    const moveTo = async (TIME_ZONE) => {
      ann.close();
      await site.stop();
      site = await startSite({ ...env, TIME_ZONE });
      ann = player(site.url, { token: ann.identity.token });
    };

    // It is still yesterday there, and the day ends long after its room was first meant to close.
    await moveTo("America/Los_Angeles");
    expect(await status(ann)).toMatchObject({ day: challenge.day, score, streak: 1 });
    pass((await status(ann)).nextInMs - HOUR);
    expect(await enter(ann)).toMatchObject({ code, match: { over: true } });

    pass(14 * HOUR);
    expect(await status(ann)).toMatchObject({ day: challenge.day + 1, played: [] });
    await moveTo("Pacific/Tarawa");
    expect(await status(ann)).toMatchObject({ day: challenge.day + 2, streak: 1 });
    await enter(ann);
    await playOn(ann);
    expect(await status(ann)).toMatchObject({ streak: 2 });
  });

  test("keeps a careless script off the board, and says why", async () => {
    const { url, services } = await open().starting;
    const script = player(url);
    const { code } = await enter(script);
    await ok(script.request("round:start", { code }));
    await ok(script.move(await missIn(services, code)));
    await playOne(script, { think: undefined });
    const { place, players, unranked, score } = await status(script);
    expect([score, place, players, unranked.key]).toEqual([scoreIn(script), undefined, 0, "rules.tooQuick"]);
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
  await ok(ann.request("round:start", { code }));
  await ok(ann.request("round:end", { code, round: 2 }));
  await expect.poll(async () => (await status(ann)).played.length).toBe(2);
  for (const name of ["room:lobby", "room:end-match"] as const)
    expect(await refusal(ann.request(name, { code })), name).toBe("invalid_request");
  expect(ann.room.match).toMatchObject({ round: 2, over: false });
});

test("servers that start together deal the same day, as does a restored backup, and no other installation", async () => {
  const today = goTo(3);
  const env = { REDIS_URL: redis.url, REDIS_PREFIX: "together", TIME_ZONE: "UTC" };
  const [first, second, elsewhere] = await Promise.all([startSite(env), startSite(env), startSite()]);
  const file = join(tempFolder(), "backup.jsonl");
  await writeBackup(file, capture((first.services.store as any).archive));
  // A server that was only started has a secret of its own, which the backup's replaces.
  const copy = { DATA_DIR: tempFolder(), TIME_ZONE: "UTC" };
  await (await startSite(copy)).stop();
  await restoreBackup(file, readConfig(copy));

  async function puzzlesAt({ url }, day = today) {
    const client = player(url);
    await enter(client, "Ann", day);
    const [{ secret, lieAt, salt }, { tiles, target }] = [await playOne(client), await playOne(client)];
    return { secret, lieAt, salt, tiles, target };
  }
  const own = await puzzlesAt(first);
  expect(own.lieAt).toBeGreaterThan(0);
  expect([await puzzlesAt(second), await puzzlesAt(await startSite(copy))]).toEqual([own, own]);
  expect((await puzzlesAt(elsewhere)).salt).not.toBe(own.salt);
  expect((await puzzlesAt(first, today - 7)).salt).not.toBe(own.salt);

  // A failover can lose a write.
  const { records } = first.services.store;
  await records.remove(DAILY_SECRET_ID, (await records.read(DAILY_SECRET_ID, []))!.revision);
  pass(24 * HOUR);
  expect(await puzzlesAt(second)).toEqual(own);
});

test("a past day is played unranked, and neither mends a streak nor replaces a score", async () => {
  const monday = goTo(0);
  const { url } = await startSite({ TIME_ZONE: "UTC" });
  const ann = player(url);
  await enter(ann);
  await playOn(ann, { level: "easy" });
  const ranked = scoreIn(ann);
  pass(48 * HOUR);
  const scores = [];
  for (const day of [monday, monday + 1]) {
    expect((await enter(ann, "Ann", day)).challenge).toMatchObject({ day, isUnranked: true, played: [] });
    await playOn(ann);
    scores.push(scoreIn(ann));
  }
  expect(scores[0]).toBeGreaterThan(ranked);
  expect(await status(ann, monday + 1)).toMatchObject({ players: 0, streak: 0, bestStreak: 1 });
  expect((await status(ann)).days).toEqual([
    { day: monday, played: "whole", score: ranked },
    { day: monday + 1, played: "unranked", score: scores[1] },
  ]);
  for (const name of ["challenge:start", "challenge:get"] as const) {
    const { error }: any = await ann.request(name, { id: "daily", name: "Ann", day: monday + 3 });
    expect(error.reason).toBe("error.challenge.notYet");
  }
});

test("a Daily whose room was lost goes on after the rounds that were scored", async () => {
  goTo(WEDNESDAY);
  const env = { DATA_DIR: tempFolder(), TIME_ZONE: "UTC" };
  const first = await startSite(env);
  const ann = player(first.url);
  const { code } = await enter(ann);
  await playOne(ann);
  ann.close();
  await first.stop();
  const { url, services } = await startSite(env);
  const { entries } = await services.store.rooms.read(code, null);
  await services.store.rooms.remove(code, stampOf(entries.at(-1)!));
  const back = player(url, { token: ann.identity!.token });
  expect((await enter(back)).challenge.played).toHaveLength(1);
  expect((await playOn(back)).length).toBe(2);
  expect(await status(back)).toMatchObject({ streak: 1, players: 1 });
});

test.each(["SQLite file", "Redis keys"])(
  "the release's streaks and scores are kept in its %s, and a Daily that it began is finished",
  async (kind) => {
    const expected = goBackTo(2, true);
    const { as, get } = await openSamples(await LOADERS[kind](2), expected);
    const [ann, lu, newcomer] = [as("Ann"), as("Lu"), as("Bob")];
    const { day, days, ...anns } = await status(ann);
    expect(anns).toMatchObject({ score: 300, place: 1, streak: 2 });
    expect(days).toEqual([day - 1, day].map((each) => ({ day: each, played: "whole", score: 300 })));

    await enter(lu, "Lu");
    expect((await playOn(lu)).map(({ variant }) => variant)).toEqual(["lie", "digits"]);
    const lus = await status(lu);
    expect(lus).toMatchObject({ streak: 1, players: 2, score: scoreIn(lu) });
    expect(lus.rounds.map(({ game }) => game)).toEqual(["guess", "guess", "guess"]);

    expect((await enter(newcomer, "Bob")).challenge.rounds[1].game).toBe("target");
    await playOn(newcomer);
    const { rows } = await get("/api/leaderboard?board=daily");
    expect(rows.map(({ name }) => name).sort()).toEqual(["Ann", "Bob", "Lu"]);
    pass(24 * HOUR);
    await enter(ann);
    await playOn(ann);
    expect(await status(ann)).toMatchObject({ streak: 3, days: { length: 3 } });
  },
);
