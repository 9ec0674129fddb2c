// A pupil is one player for life, through new cards and new classes.

import type { Client } from "@numberhall/client";
import { describe, expect, test } from "vitest";
import {
  classOf,
  finish,
  idOf,
  openLesson,
  playMatch,
  setHomework,
  signIn,
  viewOf,
} from "../testing/groups.ts";
import { guessesOf, ownRedis } from "../testing/rig.ts";
import { ok, player, rawPlayer, refusal, startSite } from "../testing/site.ts";

const roundsOf = async (teacher: Client, id: string, playerId: string) =>
  (await ok(teacher.request("group:rounds", { id, playerId }))).rounds.map(({ replayId }) => replayId);

async function newCard(teacher: Client, id: string, pupil: Client, url: string) {
  const [card] = (await ok(teacher.request("group:replace-cards", { id, playerIds: [idOf(pupil)] }))).cards;
  return signIn(url, card.code);
}

/** Makes a guess that is sure to miss, and returns it. */
async function miss(pupil: Client) {
  const { result } = await ok(pupil.move((pupil.room.round as any).min));
  return (result as any).value;
}

describe.each([
  ["one server", async () => Array(2).fill((await startSite()).url)],
  [
    "two servers",
    async () => {
      const { env } = await ownRedis();
      return [(await startSite(env)).url, (await startSite(env)).url];
    },
  ],
])("a new card, on %s,", (_name, start) => {
  /** The old card is in use on the first server, and the teacher and the new card on the second. */
  async function school() {
    const [here, there] = await start();
    const { id, teacher, pupils } = await classOf(here, ["Sam", "Ben"]);
    return { id, there, pupils, teacher: player(there, { token: teacher.identity.token }) };
  }

  test.each(["homework", "the Daily"])("goes on with %s where the old one stopped", async (kind) => {
    const { id, there, teacher, pupils } = await school();
    const challenge = { id: kind === "homework" ? await setHomework(teacher, id) : "daily", name: "" };
    const [old, playerId] = [pupils[0], idOf(pupils[0])];
    const { code } = (await ok(old.request("challenge:start", challenge))).room;
    await ok(old.request("round:start", { code }));
    await old.until(({ phase }) => phase === "playing");
    const guess = await miss(old);

    const sam = await newCard(teacher, id, old, there);
    const { room } = await ok(sam.request("challenge:start", challenge));
    expect([room.code, room.you.id, guessesOf(sam)]).toEqual([code, playerId, [guess]]);
    await expect.poll(() => old.room, { timeout: 15_000 }).toBe(null);
    expect(await refusal(old.request("room:sync", { code }))).toMatch("not_member");
    await finish(sam);
    await expect.poll(async () => (await ok(sam.request("player:history", {}))).history.rounds).toBe(1);
  });

  test("keeps the seat in a lesson, and a round that was already won", async () => {
    const { id, there, teacher, pupils } = await school();
    const [[old, ben], playerId] = [pupils, idOf(pupils[0])];
    const code = await openLesson(teacher, id, pupils);
    await ok(teacher.request("round:start", { code }));
    await finish(old);
    const sam = await newCard(teacher, id, old, there);
    expect(await refusal(old.request("room:sync", { code }))).toBe("not_member");
    await ok(sam.request("room:join", { code }));
    await finish(ben);
    const { players, match, round } = await teacher.until((room) => room.round?.replayId);
    expect(players.map(({ name }) => name)).toEqual(["Sam", "Ben"]);
    expect(match.standings[0]).toMatchObject({ playerId, place: 1 });
    expect(await roundsOf(teacher, id, playerId)).toEqual([round.replayId]);
  });
});

test("a made-up token that names a pupil is a stranger's, on the socket and over HTTP", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Sam"]);
  const [playerId, real] = [idOf(pupils[0]), pupils[0].identity.token];
  const { code, replayId } = await playMatch(id, pupils, teacher);
  await ok(pupils[0].request("player:rename", { name: "Sammy" }));
  const token = `card-${playerId}`.padEnd(real.length, "x");
  expect(token.slice(0, 21)).toBe(real.slice(0, 21));

  const forger = await rawPlayer(url, { auth: { token } });
  expect(forger.playerId).not.toBe(playerId);
  expect((await forger.ask("player:history")).history).toMatchObject({ name: null, rounds: 0 });
  for (const [name, payload] of [
    ["group:get", { id }],
    ["room:sync", { code }],
    ["replay:get", { id: replayId }],
  ] as const)
    expect([name, (await forger.ask(name, payload)).ok]).toEqual([name, false]);
  await ok(forger.ask("player:erase"));
  expect(await ok(pupils[0].request("player:get", {}))).toMatchObject({ name: "Sammy", erased: false });

  const response = await fetch(`${url}/api/device/players`, {
    method: "PUT",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ players: [token, real].map((each) => ({ token: each, name: "?" })) }),
  });
  expect(await response.json()).toEqual({ players: [{ token: real, name: "Sammy" }] });
});

describe("a pupil who is moved to another class", () => {
  async function twoClasses() {
    const { url } = await startSite();
    const first = await classOf(url, ["Sam", "Ben"]);
    const creation = { name: "5B", kind: "class", playerName: "Ms Rao" } as const;
    const to = (await ok(first.teacher.request("group:create", creation))).group.id;
    const [sam, playerId] = [first.pupils[0], idOf(first.pupils[0])];
    const move = (keep?: boolean) =>
      ok(first.teacher.request("group:move-pupils", { id: first.id, to, playerIds: [playerId], keep }));
    const classes = async () => (await ok(sam.request("group:list", {}))).groups.map((each) => each.id);
    return { ...first, url, to, sam, playerId, move, classes };
  }

  test("takes their card, progress and reviews along, and keeps them when the first class is deleted", async () => {
    const { url, id, to, teacher, cards, pupils, playerId, move, classes } = await twoClasses();
    const { replayId } = await playMatch(id, pupils, teacher);
    const record = async (of: string) => [
      (await ok(teacher.request("group:progress", { id: of }))).progress.pupils.find(
        (each) => each.playerId === playerId,
      ),
      await ok(teacher.request("group:rounds", { id: of, playerId })),
      await ok(teacher.request("group:review", { id: of, playerId, replayId })),
    ];
    const before = await record(id);
    expect(before[0]).toMatchObject({ name: "Sam", recent: 100 });
    await move();
    expect([await record(to), await classes()]).toEqual([before, [to]]);
    expect(await refusal(teacher.request("group:rounds", { id, playerId }))).toBe("not_found");
    expect(await refusal(teacher.request("group:replace-cards", { id, playerIds: [playerId] }))).toBe(
      "not_found",
    );

    await ok(teacher.request("group:delete", { id }));
    await expect
      .poll(() => refusal(player(url).request("group:sign-in", { code: cards[1].code })))
      .toBe("not_found");
    expect(await record(to)).toEqual(before);
    expect((await viewOf(await signIn(url, cards[0].code), to)).you).toMatchObject({ playerId, name: "Sam" });
  });

  test("can be in both, where each class sees only what is played in it from then on", async () => {
    const { url, id, to, teacher, sam, playerId, move, classes } = await twoClasses();
    await move(true);
    expect(await classes()).toEqual([id, to]);
    const played = [await playMatch(id, [sam], teacher), await playMatch(to, [sam], teacher)];
    expect([await roundsOf(teacher, id, playerId), await roundsOf(teacher, to, playerId)]).toEqual(
      played.map(({ replayId }) => [replayId]),
    );
    const renewed = await newCard(teacher, to, sam, url);
    await ok(teacher.request("group:remove", { id: to, playerId }));
    expect((await viewOf(renewed, id)).you.playerId).toBe(playerId);
  });

  test("gets the result of a round that ends after the move", async () => {
    const { id, to, teacher, pupils, sam, playerId, move } = await twoClasses();
    const code = await openLesson(teacher, id, pupils);
    await ok(teacher.request("round:start", { code }));
    await finish(sam);
    await move();
    await finish(pupils[1]);
    const { replayId } = (await teacher.until(({ round }) => round?.replayId)).round;
    expect(await roundsOf(teacher, to, playerId)).toEqual([replayId]);
    await ok(sam.request("group:review", { id: to, playerId, replayId }));
    expect(JSON.stringify(await ok(sam.request("replay:get", { id: replayId })))).not.toContain("Ben");
  });

  test("can be moved only by someone who teaches both classes", async () => {
    const { url, id, teacher, playerId, classes } = await twoClasses();
    const other = await classOf(url, ["Cy"]);
    const friends = await ok(
      teacher.request("group:create", { name: "Pals", kind: "friends", playerName: "Ra" }),
    );
    const asks = [
      [teacher, other.id],
      [other.teacher, other.id],
      [teacher, friends.group.id],
    ] as const;
    for (const [asker, to] of asks)
      expect((await asker.request("group:move-pupils", { id, to, playerIds: [playerId] })).ok).toBe(false);
    expect(await classes()).toEqual([id]);
  });
});
