// Classes as format 2 stored them, with printed and replaced cards, begun homework and a live lesson.

import { Calendar, seededRandom } from "@numberhall/rules";
import { describe, expect, test, vi } from "vitest";
import { readConfig } from "../../config.ts";
import { openAnyStore } from "../../maintenance/open.ts";
import { StoreError } from "../../operations/refusals.ts";
import { FORMAT_VERSION } from "../../store/store.ts";
import { asToday, goBackTo, LOADERS, openSamples } from "../../store/testing/samples.ts";
import { finish } from "../../testing/groups.ts";
import { ok, player, refusal } from "../../testing/site.ts";
import { upgradeGroup } from "./upgrade.ts";

const FOLDER = "2-classes";

/** The answers that format 3 puts right. Each has a test below, and all others must be as they were. */
function isCorrected({ about, name }) {
  if (name === "room:sync") return about === "live lesson";
  return /^(Otters|Eve new in Otters|Kept|Ivy in Kept|Jon in Kept|Kit new|live lesson, round 2|kept race)$/.test(
    about,
  );
}

async function open(kind) {
  const expected = goBackTo(FOLDER);
  const site = await openSamples(await LOADERS[kind](FOLDER), expected);
  const ask = async (by, name, payload = {}) => {
    // A connection's allowance of requests refills only as time passes.
    vi.setSystemTime(Date.now() + 250);
    return ok(site.as(by).request(name, payload));
  };
  const before = (about, name) =>
    expected.requests.find((each) => each.about === about && each.name === name).answer;
  return { ...expected, ...site, ask, before, id: expected.groups.Otters.id };
}

/** Like `finish`, for a clock that stands still. */
async function playOut(client) {
  vi.setSystemTime(Date.now() + 1_000);
  await finish(client);
}

describe.each(Object.keys(LOADERS))("the sample %s", (kind) => {
  test("gives the answers that it gave, but for what was wrong", async () => {
    const { requests, http, replays, get, expectAnswer, ask, before, id, playerIds, beforeKept } =
      await open(kind);
    for (const request of requests.filter((each) => !isCorrected(each))) {
      vi.setSystemTime(Date.now() + 250);
      await expectAnswer(request);
    }
    const [solo, kept] = ["Ivy's solo race", "kept race"].map((label) => `/api/replays/${replays[label]}`);
    const { "/api/leaderboard": board, [solo]: nameless, ...unchanged } = http;
    const restored = [`/api/players/${playerIds.Ivy}`, kept].map((path) => [path, beforeKept[path]]);
    for (const [path, answer] of Object.entries({ ...unchanged, ...Object.fromEntries(restored) }))
      expect(await get(path), path).toMatchObject(asToday(answer));
    const namesOn = ({ rows }) => rows.map(({ name }) => name).sort();
    expect(namesOn(await get("/api/leaderboard"))).toEqual([...namesOn(board), "Ivy"].sort());
    expect([nameless.players.p1.name, (await get(solo)).players.p1.name]).toEqual(["Player 1", "Ivy"]);
    expect(await ask("Ms Rao", "group:get", { id })).toMatchObject(before("Otters", "group:get"));
    const others = ({ progress }) => progress.pupils.filter(({ name }) => name !== "Eve");
    expect(others(await ask("Ms Rao", "group:progress", { id }))).toMatchObject(
      others(before("Otters", "group:progress")),
    );
    // The code of a room that was off the boards is still shown only to those who played there.
    expect((await get(`/api/replays/${replays["unlisted race"]}`)).round.proofId).toBeUndefined();
    expect(
      (await ask("Pia", "replay:get", { id: replays["unlisted race"] })).replay.round.proofId,
    ).toHaveLength(5);
  });

  test("makes a pupil whom a new card had split one again, and the lesson goes on", async () => {
    const { ask, as, id, rooms, replays, playerIds } = await open(kind);
    const [code, eve] = [rooms["live lesson"], playerIds["Eve new"]];
    const { rounds } = await ask("Ms Rao", "group:rounds", { id, playerId: eve });
    const won = ["round 2", "round 1"].map((round) => ({
      replayId: replays[`live lesson, ${round}`],
      outcome: "won",
    }));
    expect(rounds).toMatchObject(won);
    for (const { replayId } of won) await ask("Ms Rao", "group:review", { id, playerId: eve, replayId });

    for (const name of ["Ms Rao", "Ana", "Eve new", "Finn"]) await ask(name, "room:sync", { code });
    expect(as("Eve new").room.you.standing).toEqual({ points: 20, place: 1 });
    for (const name of ["Eve new", "Ana", "Finn"]) await playOut(as(name));
    const { match } = await as("Ms Rao").until((room) => room.match.over);
    expect(match.standings.map(({ name }) => name).sort()).toEqual(["Ana", "Eve", "Finn"]);
    expect(match.standings[0]).toMatchObject({ playerId: eve, points: 30 });
    await expect
      .poll(async () => (await ask("Ms Rao", "group:rounds", { id, playerId: eve })).rounds)
      .toHaveLength(3);
  });

  test("keeps every printed card working, until it is replaced", async () => {
    const { url, ask, as, id, cards, tokens, playerIds, rooms, challenges } = await open(kind);
    const signIn = (code) => player(url).request("group:sign-in", { code });
    for (const name of ["Ana", "Ben", "Cleo new", "Hana"])
      expect(await signIn(cards[name]), name).toMatchObject({
        token: tokens[name],
        name: name.split(" ")[0],
      });
    for (const name of ["Cleo old", "Eve old", "Gus"])
      expect(await refusal(signIn(cards[name]))).toBe("not_found");

    await ask("Dev", "room:sync", { code: rooms["Dev's homework"] });
    const [card] = (await ask("Ms Rao", "group:replace-cards", { id, playerIds: [playerIds.Dev] })).cards;
    await expect.poll(() => as("Dev").room).toBe(null);
    for (const old of [as("Dev"), player(url, { token: tokens.Dev })]) {
      expect(await refusal(old.request("group:get", { id }))).toBe("not_member");
      expect((await ok(old.request("player:history", {}))).history.rounds).toBe(0);
    }
    expect(await refusal(signIn(cards.Dev))).toBe("not_found");
    const dev = player(url, { token: (await ok(signIn(card.code))).token });
    const { room } = await ok(dev.request("challenge:start", { id: challenges.homework, name: "Dev" }));
    expect([room.you.id, room.match.round, room.round.guesses.length]).toEqual([playerIds.Dev, 2, 1]);
  });

  test("lets go of guests who were enrolled without agreeing, and takes their history from a card", async () => {
    const { ask, as, groups, playerIds, rooms, before } = await open(kind);
    const { id, code } = groups.Kept;
    const namesIn = async () => (await ask("Hal", "group:get", { id })).group.members.map(({ name }) => name);
    expect(await namesIn()).toEqual(["Hal", "Kit", "Lou"]);
    expect(await refusal(as("Hal").request("group:replace-cards", { id, playerIds: [playerIds.Ivy] }))).toBe(
      "not_found",
    );
    expect((await ask("Ivy", "group:list")).groups).toEqual([]);
    expect((await ask("Kit new", "player:history")).history).toMatchObject({ rounds: 0, recent: [] });

    expect((await ask("Jon", "room:sync", { code: rooms["kept room"] })).room.invite).toEqual({
      code,
      name: "Kept",
    });
    await ask("Jon", "group:join", { code, name: "Jon" });
    expect(await ask("Hal", "group:rounds", { id, playerId: playerIds.Jon })).toMatchObject(
      before("Jon in Kept", "group:rounds"),
    );
  });
});

test("matches of Sum-15 go on with their queue and their pairings", async () => {
  const { ask, as, rooms } = await open("SQLite file");
  const code = rooms["Sum-15, winner stays"];
  const { room } = await ask("Uma", "room:sync", { code });
  const [loserId, winnerId] = room.round.playerIds;
  const names = ["Uma", "Vic", "Wes"];
  for (const name of names) await ask(name, "room:sync", { code });
  const loser = names.find((name) => as(name).identity.playerId === loserId);
  const { round } = (await ask(loser, "round:resign", { code, round: room.round.number })).room;
  expect(round.queue).toEqual([winnerId, ...room.round.queue, loserId]);
});

test("an upgrade that is cut short at any write, or run twice at once, ends as one that is not", async () => {
  const { groups } = goBackTo(FOLDER);
  const random = seededRandom(1);
  const upgraded = async (run) => {
    const store = await openAnyStore(readConfig(await LOADERS["SQLite file"](FOLDER)), false);
    await run(store, () => upgradeGroup(store, groups.Otters.id, random, new Calendar()));
    const parts = {};
    for await (const page of store.archive.record(groups.Otters.id)) Object.assign(parts, page.parts);
    await store.close();
    return parts;
  };
  const whole = await upgraded((_store, upgrade) => upgrade());
  expect(await upgraded((_store, upgrade) => Promise.all([upgrade(), upgrade()]))).toEqual(whole);
  const stuttering = await upgraded(async (store, upgrade) => {
    const commit = store.records.commit.bind(store.records);
    for (let writes = 1, isDone = false; !isDone; writes++) {
      let left = writes;
      store.records.commit = (...given) =>
        left-- > 0 ? commit(...given) : Promise.reject(new StoreError("Killed."));
      isDone = await upgrade().then(
        () => true,
        (error) => (expect(error).toBeInstanceOf(StoreError), false),
      );
    }
  });
  expect(stuttering).toEqual(whole);
});

test("a group of format 2 opens in a store that is marked as migrated, as after a failover", async () => {
  const expected = goBackTo(FOLDER);
  const env = await LOADERS["Redis keys"](FOLDER);
  const { migrator, close } = await openAnyStore(readConfig(env), false);
  await migrator.begin(FORMAT_VERSION);
  await migrator.finish(FORMAT_VERSION);
  await close();
  const { expectAnswer } = await openSamples(env, expected);
  for (const request of expected.requests.filter(({ about }) => about === "Friends"))
    await expectAnswer(request);
});

test("rounds that were given up show no mastery, and all of a match's winners are counted", async () => {
  const expected = goBackTo("2-endings");
  const { as } = await openSamples(await LOADERS["backup, restored into SQLite,"]("2-endings"), expected);
  const [teacher, { id }] = [as("Ms Rao"), expected];
  const [gus] = (await ok(teacher.request("group:progress", { id }))).progress.pupils;
  expect([gus.name, gus.recent, gus.needsHelp, gus.homework[0].status]).toEqual([
    "Gus",
    undefined,
    true,
    "begun",
  ]);
  expect((await ok(teacher.request("group:get", { id }))).group.matches).toMatchObject([{ winners: 6 }]);
});
