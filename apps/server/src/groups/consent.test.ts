// A room that is kept as a group takes nothing from the people who were in it.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { commitmentOf } from "@numberhall/rules";
import { afterEach, expect, test, vi } from "vitest";
import { classOf, finish, idOf, playMatch, viewOf } from "../testing/groups.ts";
import { ok, party, player, refusal, startSite } from "../testing/site.ts";
import { getJson, namesOnBoard } from "../testing/wins.ts";

afterEach(() => vi.useRealTimers());

const DAY = 86_400_000;

/** A guest has won in a room, and its host has then kept it. */
async function keptRoom(kind: "class" | "friends" = "class") {
  const { url } = await startSite();
  const [host, guest] = [player(url), player(url)];
  const { code, replayId } = await playMatch(undefined, [guest], host);
  await expect.poll(() => namesOnBoard(url)).toEqual(["Guest 0"]);
  const seenByAll = () =>
    Promise.all(
      [`players/${idOf(guest)}`, `replays/${replayId}`, "leaderboard"].map((path) =>
        getJson(url, `/api/${path}`),
      ),
    );
  const before = await seenByAll();
  const { group } = await ok(
    host.request("group:create", { name: "4B", kind, playerName: "Ms Rao", room: code }),
  );
  return { url, host, guest, code, replayId, id: group.id, link: group.code, before, seenByAll };
}

test("a guest is not enrolled, and the class can neither read their rounds nor make a card for them", async () => {
  const { host, guest, id, replayId } = await keptRoom();
  const to = (await ok(host.request("group:create", { name: "5B", kind: "class", playerName: "Ms Rao" })))
    .group.id;
  const [playerId, playerIds] = [idOf(guest), [idOf(guest)]];
  const cardRefusals = async () => [
    await refusal(host.request("group:replace-cards", { id, playerIds })),
    await refusal(host.request("group:move-pupils", { id, to, playerIds })),
  ];
  expect((await viewOf(host, id)).members.map(({ name }) => name)).toEqual(["Ms Rao"]);
  expect((await ok(guest.request("group:list", {}))).groups).toEqual([]);
  expect((await ok(host.request("group:progress", { id }))).progress.pupils).toEqual([]);
  expect(await refusal(host.request("group:review", { id, playerId, replayId }))).toBe("not_found");
  expect(await cardRefusals()).toEqual(["not_found", "not_found"]);

  const { invite } = await guest.until((room) => room.invite);
  await ok(guest.request("group:join", { code: invite.code, name: "Gwen" }));
  expect((await ok(host.request("group:rounds", { id, playerId }))).rounds).toMatchObject([{ replayId }]);
  expect(await cardRefusals()).toEqual(["invalid_request", "invalid_request"]);
});

test.each(["class", "friends"] as const)(
  "keeping a room as a group of the kind %s changes no guest's page, board or replay",
  async (kind) => {
    const { before, seenByAll } = await keptRoom(kind);
    expect(before[1].players.p1.name).toBe("Guest 0");
    expect(await seenByAll()).toEqual(before);
  },
);

test("a room is kept only if the group has a place for everyone in it", async () => {
  const { url, services } = await startSite();
  const { code, players } = await party(url, ["Ana"]);
  await services.rooms.changeEach([code], (draft) => {
    for (let index = 0; index < GROUP_LIMITS.members; index++)
      draft.emit({ type: "seat", id: `p${index}`, name: `P${index}`, kind: "person", role: "player" });
  });
  const keep = () =>
    players[0].request("group:create", { name: "Hall", kind: "friends", playerName: "Ana", room: code });
  expect(await refusal(keep())).toBe("room_full");
  expect((await ok(players[0].request("group:list", {}))).groups).toEqual([]);
  await ok(players[0].request("room:remove", { code, playerId: "p0" }));
  const { id } = (await ok(keep())).group;
  expect((await services.groups.records.open(id)).countedIds.size).toBe(GROUP_LIMITS.members);
});

test("a replay that was shared works for its thirty days, whatever becomes of the group", async () => {
  const { url, host, id, replayId } = await keptRoom();
  await ok(host.request("group:delete", { id }));
  await expect.poll(() => host.room).toBe(null);
  const status = async () => (await fetch(`${url}/api/replays/${replayId}`)).status;
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 29.9 * DAY });
  expect(await status()).toBe(200);
  vi.setSystemTime(Date.now() + 0.2 * DAY);
  expect(await status()).toBe(404);
});

test("the class's link goes to the guests who were invited, and to no screen or pupil", async () => {
  const { url, host, guest, code, id, link } = await keptRoom();
  const [card] = (await ok(host.request("group:add-pupils", { id, names: ["Sam"] }))).cards;
  const pupil = player(url, await ok(player(url).request("group:sign-in", { code: card.code })));
  const screen = player(url, { token: host.identity.token });
  const views = [
    await ok(guest.request("room:sync", { code })),
    await ok(pupil.request("room:join", { code })),
    await ok(screen.request("room:join", { code, as: "screen" })),
  ];
  expect(views.map(({ room }) => room.invite?.code)).toEqual([link, undefined, undefined]);
});

test("a name that the teacher puts on the list does not reach the guests", async () => {
  const { url, host, guest, code, id, link } = await keptRoom();
  const lin = player(url);
  await ok(lin.request("group:join", { code: link, name: "Lin" }));
  await ok(lin.request("room:join", { code }));
  await ok(host.request("group:rename", { id, playerId: idOf(lin), name: "Lin Okafor" }));
  const { room } = await ok(guest.request("room:sync", { code }));
  expect(room.players).toHaveLength(2);
  expect(JSON.stringify(room)).not.toContain("Okafor");
});

test.each([true, false])("anyone can check a replay that opens no room, with listed: %s", async (listed) => {
  const { url } = await startSite();
  const { code, players, start } = await party(url, ["Ana"], { options: { listed } });
  await start();
  const { commitment } = players[0].room.round as any;
  await finish(players[0]);
  const { replayId } = (await players[0].until(({ round }) => round.replayId)).round;
  const replay = await getJson(url, `/api/replays/${replayId}`);
  const { proofId, number, racers } = replay.round;
  expect(commitmentOf(proofId, number, racers[0].secret, racers[0].salt)).toBe(commitment);
  expect(JSON.stringify(replay)).not.toContain(code);
  expect((await player(url).request("room:peek", { code: proofId })).ok).toBe(false);
});

test("an owner's link works again and again, and makes a second device the same member", async () => {
  const { url } = await startSite();
  const { id, ownerKey: key, teacher } = await classOf(url, ["Sam"]);
  const laptop = player(url);
  for (const visitor of [laptop, laptop, player(url)])
    expect((await ok(visitor.request("group:owners", { id, key }))).owners).toEqual(["Ms Rao"]);
  for (const device of [laptop, laptop, player(url)]) {
    const { group } = await ok(device.request("group:own", { id, key, name: "Ms Rao" }));
    expect([group.you.playerId, group.members.length]).toEqual([idOf(teacher), 2]);
  }
  await ok(teacher.request("group:replace-link", { id, link: "owner" }));
  expect(await refusal(laptop.request("group:get", { id }))).toBe("not_member");
});
