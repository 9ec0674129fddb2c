import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from "vitest";
import { finish, groupOf, idOf, playMatch, storedText, viewOf, watching } from "../testing/groups.ts";
import { startRedis } from "../testing/processes.ts";
import { ok, player, rawPlayer, refusal, startSite } from "../testing/site.ts";
import { winAs } from "../testing/wins.ts";

let redis;
let serial = 0;
beforeAll(async () => void (redis = await startRedis()));
afterAll(() => redis.stop());
afterEach(() => vi.useRealTimers());

const DAY = 86_400_000;
const onRedis = () => ({ REDIS_URL: redis.url, REDIS_PREFIX: `g${serial++}` });
const namesIn = ({ rows }) => rows.map(({ name }) => name);

describe.each([
  ["the embedded store", () => ({})],
  ["Redis", onRedis],
])("on %s", (_name, settings) => {
  test("matches make a season and head-to-head records, and a closed season keeps its winner", async () => {
    const { url } = await startSite(settings());
    const { id, members } = await groupOf(url, ["Ana", "Ben", "Cy"]);
    const [ana, ben, cy] = members;
    await playMatch(id, [ana, ben, cy]);
    await playMatch(id, [ben, ana]);
    const { replayId } = await playMatch(id, [ben, cy, ana]);
    expect((await viewOf(cy, id)).season.rows).toEqual([
      { playerId: idOf(ben), place: 1, points: 13, played: 3, won: 2 },
      { playerId: idOf(ana), place: 2, points: 10, played: 3, won: 1 },
      { playerId: idOf(cy), place: 3, points: 5, played: 2, won: 0 },
    ]);
    const { replay } = await ok(cy.request("replay:get", { id: replayId }));
    expect(Object.values(replay.players).map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Ana", "Ben", "Cy"]),
    );

    const { group } = await ok(ana.request("group:close-season", { id }));
    expect([group.season, group.seasons]).toMatchObject([
      { number: 2, rows: [] },
      [{ winners: [idOf(ben)] }],
    ]);
    expect((await ok(ana.request("group:rivals", { id }))).rivals).toEqual([
      { playerId: idOf(ben), won: 1, drew: 0, lost: 2 },
      { playerId: idOf(cy), won: 1, drew: 0, lost: 1 },
    ]);
  });

  test("a deleted group leaves nothing, and neither does one that nobody opens for 13 months", async () => {
    const site = await startSite(settings());
    const [deleted, unused, used] = [
      await groupOf(site.url, ["Ana", "Ben"]),
      await groupOf(site.url, ["Di"]),
      await groupOf(site.url, ["Ed"]),
    ];
    await playMatch(deleted.id, deleted.members);
    await ok(deleted.owner.request("group:delete", { id: deleted.id }));
    await expect.poll(() => deleted.members[1].room).toBe(null);
    await site.services.groups.settled();
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 390 * DAY, shouldAdvanceTime: true });
    await site.services.groups.runDue();
    await viewOf(used.owner, used.id);
    expect(await storedText(site)).toContain(unused.id);
    vi.setSystemTime(Date.now() + 8 * DAY);
    await site.services.groups.runDue();
    vi.setSystemTime(Date.now() + 31 * DAY);
    await site.services.groups.runDue();
    const ids = [];
    for await (const id of (site.services.store as any).archive.recordIds()) ids.push(id);
    expect(ids.sort()).toEqual(["document:daily", "document:zone", used.id, `invite:${used.code}`].sort());
    expect((await site.services.profiles.get(idOf(unused.owner))).groups).toEqual([]);
  });
});

test("a page follows who is here, an open room and a removal, across two servers", async () => {
  const env = onRedis();
  const sites = [await startSite(env), await startSite(env)];
  const {
    id,
    members: [ana, ben],
  } = await groupOf(
    sites.map(({ url }) => url),
    ["Ana", "Ben"],
  );
  const seen = await watching(ben, id);
  const here = () => seen.groups.at(-1).members.flatMap(({ name, here }) => (here ? [name] : []));
  await expect.poll(here).toEqual(["Ben"]);
  const { code } = (await ok(ana.request("room:create", { name: "x", game: "sum15", group: id }))).room;
  await expect
    .poll(() => seen.groups.at(-1).rooms)
    .toEqual([{ code, game: "sum15", hostId: idOf(ana), present: 1 }]);
  expect(here()).toEqual(["Ana", "Ben"]);
  expect((await ok(ben.request("room:join", { code, name: "" }))).room.you.name).toBe("Ben");

  await ok(ana.request("group:remove", { id, playerId: idOf(ben) }));
  await expect.poll(() => [ben.room, seen.closed.length]).toEqual([null, 2]);
  expect(JSON.stringify(seen.groups.map(({ members }) => members.length))).not.toContain("1");
});

test("boards hold only members, wherever they won, and a win wakes no other group", async () => {
  const { url } = await startSite();
  const [ours, theirs] = [await groupOf(url, ["Ana", "Ben"]), await groupOf(url, ["Zed"])];
  const [own, other] = [await watching(ours.owner, ours.id), await watching(theirs.owner, theirs.id)];
  await winAs(url, "Stranger");
  await ok(ours.members[1].request("player:rename", { name: "Benji" }));
  await playMatch(undefined, [ours.members[1]]);
  await expect.poll(() => namesIn(own.boards.at(-1))).toEqual(["Benji"]);
  expect(other.boards.map(namesIn)).toEqual([[]]);

  // What a newcomer won before they came counts too.
  const newcomer = player(url);
  await playMatch(undefined, [newcomer]);
  await ok(
    newcomer.request("group:join", { code: `${url}/join/${theirs.code.toLowerCase()}`, name: "Newt" }),
  );
  await expect.poll(() => namesIn(other.boards.at(-1))).toEqual(["Newt"]);
});

test("a room's match counts in its group for whoever accepts, and the room from then on keeps strangers out", async () => {
  const { url } = await startSite();
  const [ana, ben, stranger] = [player(url), player(url), player(url)];
  const { code, replayId } = await playMatch(undefined, [ana, ben]);
  const creation = { name: "Fridays", kind: "friends", playerName: "Ana", room: code } as const;
  expect(await refusal(ben.request("group:create", creation))).toBe("not_host");
  const { id } = (await ok(ana.request("group:create", creation))).group;
  const { invite } = await ben.until((room) => room.invite);
  expect([invite.name, (await ok(ben.request("group:list", {}))).groups]).toEqual(["Fridays", []]);
  await expect
    .poll(async () => (await viewOf(ana, id)).matches[0]?.standings)
    .toEqual([
      { playerId: idOf(ana), points: 10, place: 1 },
      { points: 8, place: 2 },
    ]);
  await ok(ben.request("group:join", { code: invite.code, name: "Ben" }));
  expect((await ok(ben.request("group:list", {}))).groups).toEqual([
    { id, name: "Fridays", kind: "friends", live: true, may: ["view", "host", "organise"] },
  ]);
  await expect
    .poll(async () => (await viewOf(ben, id)).season.rows.map(({ points }) => points))
    .toEqual([5, 3]);
  expect((await ok(ben.request("replay:get", { id: replayId }))).replay.group).toBe(id);
  expect(await refusal(stranger.request("room:join", { code, name: "Sly" }))).toBe("not_member");
});

test("a challenge is played once by each member, and not after it closes", async () => {
  const { url } = await startSite();
  const {
    id,
    members: [ana, ben],
  } = await groupOf(url, ["Ana", "Ben"]);
  const asked = { id, title: "Friday", rounds: ["ten", "hundred"], closesAt: Date.now() + DAY };
  expect((await ben.request("group:set-challenge", { ...asked, rounds: ["sum15"] })).error.message).toMatch(
    "rounds.0 cannot be played alone.",
  );
  const [challenge] = (await ok(ben.request("group:set-challenge", asked))).group.challenges;
  const start = (client) => client.request("challenge:start", { id: challenge.id, name: "" });
  const { code } = (await ok(start(ben))).room;
  for (let round = 0; round < asked.rounds.length; round++) {
    await ok(ben.request("round:start", { code }));
    await finish(ben);
  }
  expect((await ok(start(player(url, { token: ben.identity.token })))).room).toMatchObject({
    code,
    match: { over: true },
  });
  await expect
    .poll(async () => (await viewOf(ana, id)).challenges)
    .toMatchObject([{ done: 1, standings: [{ playerId: idOf(ben), score: 200, played: 2 }] }]);
  vi.useFakeTimers({ toFake: ["Date"], now: asked.closesAt, shouldAdvanceTime: true });
  expect((await start(ana)).error.reason).toBe("error.challenge.closed");
});

test("an owner's link restores control until it is replaced, and so does an invite let people in", async () => {
  const { url } = await startSite();
  const { id, code, ownerKey, owner } = await groupOf(url, ["Ana"]);
  expect(await refusal(owner.request("group:leave", { id }))).toBe("invalid_request");
  const laptop = player(url);
  await ok(laptop.request("group:own", { id, key: ownerKey, name: "Ana again" }));
  const replaced = await ok(laptop.request("group:replace-link", { id, link: "owner" }));
  const invited = await ok(laptop.request("group:replace-link", { id, link: "invite" }));
  const late = player(url);
  expect(await refusal(late.request("group:own", { id, key: ownerKey, name: "Sly" }))).toBe("not_found");
  expect(await refusal(late.request("group:join", { code, name: "Sly" }))).toBe("not_found");
  expect(
    (await ok(late.request("group:join", { code: invited.group.code, name: "Cy" }))).group.you.owner,
  ).toBe(false);
  expect(
    (await ok(late.request("group:own", { id, key: replaced.ownerKey, name: "" }))).group.you,
  ).toMatchObject({ name: "Cy", owner: true });
});

test("a repeated request has its first answer and no second effect", async () => {
  const { url } = await startSite();
  const teacher = await rawPlayer(url);
  const twice = async (name, payload) => {
    const [first, second] = [
      await teacher.ask(name, { ...payload, requestId: name }),
      await teacher.ask(name, { ...payload, requestId: name }),
    ];
    expect(second).toEqual({ ...first, ok: true });
    return second;
  };
  const { id } = (await twice("group:create", { name: "4B", kind: "class", playerName: "Ms Rao" })).group;
  const { cards } = await twice("group:add-pupils", { id, names: ["Sam", "Sam"] });
  await twice("group:replace-cards", { id, playerIds: [cards[0].playerId] });
  await twice("group:remove", { id, playerId: cards[1].playerId });
  await twice("group:replace-link", { id, link: "owner" });
  await twice("group:save-lesson", { id, title: "Tens", rounds: ["ten"] });
  const { group } = await twice("group:set-challenge", {
    id,
    title: "One",
    rounds: ["ten"],
    closesAt: Date.now() + DAY,
  });
  expect([group.members.length, group.lessons.length, group.challenges.length]).toEqual([2, 1, 1]);
});

test("an erasure takes a name out of a group, its matches and its replays, and the group passes on", async () => {
  const site = await startSite();
  const {
    id,
    members: [ana, ben],
  } = await groupOf(site.url, ["Anastasia", "Ben"]);
  const { replayId } = await playMatch(id, [ana, ben]);
  await ok(ana.request("player:erase", {}));
  const group = await viewOf(ben, id);
  expect([group.you.owner, group.matches[0].standings.map(({ playerId }) => playerId)]).toEqual([
    true,
    [undefined, idOf(ben)],
  ]);
  expect(JSON.stringify(await ok(ben.request("replay:get", { id: replayId })))).not.toContain("Anastasia");
  expect(await storedText(site)).not.toContain("Anastasia");
});

test("a departure that a crash cut short is finished later", async () => {
  const site = await startSite();
  const {
    id,
    members: [ana, ben],
  } = await groupOf(site.url, ["Ana", "Ben"]);
  await playMatch(id, [ana, ben]);
  vi.spyOn(site.services.groups, "finishDepartures").mockResolvedValueOnce({ ok: true, value: undefined });
  await ok(ana.request("group:remove", { id, playerId: idOf(ben) }));
  expect(ben.room).not.toBe(null);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 11_000, shouldAdvanceTime: true });
  await site.services.groups.runDue();
  await expect.poll(() => ben.room).toBe(null);
});

test("every list has a limit that is named", async () => {
  const { url } = await startSite();
  const { id, owner } = await groupOf(url, ["Ana"]);
  const untilRefused = async (name, payload) => {
    const client = player(url, { token: owner.identity.token });
    for (let made = 0; ; made++) {
      const answer: any = await client.request(name, payload);
      if (!answer.ok) return [made, answer.error.reason];
    }
  };
  const challenge = { id, title: "One", rounds: ["ten"], closesAt: Date.now() + DAY };
  expect(await untilRefused("group:set-challenge", challenge)).toEqual([10, "error.group.tooManyChallenges"]);
  expect(
    await untilRefused("group:set-challenge", { ...challenge, closesAt: Date.now() + 32 * DAY }),
  ).toEqual([0, "error.group.closing"]);
  expect(await untilRefused("group:create", { name: "More", kind: "friends", playerName: "Ana" })).toEqual([
    19,
    "error.group.tooManyJoined",
  ]);

  const host = await rawPlayer(url, { auth: { token: owner.identity.token } });
  const codes = [];
  while (codes.length < 21)
    codes.push((await host.ask("room:create", { name: "", game: "guess", group: id })).room.code);
  expect([
    await refusal(host.ask("room:sync", { code: codes[0] })),
    await refusal(host.ask("room:sync", { code: codes[1] })),
  ]).toEqual(["room_not_found", undefined]);
});

test("removing an owner replaces the owner's link, and no owner can give a friend a refused name", async () => {
  const { url } = await startSite();
  const {
    id,
    ownerKey,
    members: [ana, ben],
  } = await groupOf(url, ["Ana", "Ben"]);
  expect(await refusal(ana.request("group:rename", { id, playerId: idOf(ben), name: "shithead" }))).toBe(
    "invalid_name",
  );
  await ok(ben.request("group:own", { id, key: ownerKey, name: "" }));
  const removal = await ok(ana.request("group:remove", { id, playerId: idOf(ben) }));
  expect(await refusal(player(url).request("group:own", { id, key: ownerKey, name: "Ben" }))).toBe(
    "not_found",
  );
  await ok(player(url).request("group:own", { id, key: removal.ownerKey, name: "Ana" }));
});
