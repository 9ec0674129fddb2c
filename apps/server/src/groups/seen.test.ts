// A group is asked no prompt twice, in whichever of its rooms it plays.

import type { Client } from "@numberhall/client";
import { expect, test } from "vitest";
import { groupOf, storedText } from "../testing/groups.ts";
import { ok, player, startSite } from "../testing/site.ts";
import { SEEN, shareSeen } from "./rooms.ts";

const NAMES = ["Ana", "Ben", "Cy"];

async function setUp() {
  const site = await startSite();
  const { rooms, groups } = site.services;
  return {
    site,
    inRoom: async (code: string) => (await ok(rooms.read(code, ({ seen }) => seen))).value,
    inGroup: async (id: string) => (await groups.records.open(id)).get(SEEN),
  };
}

async function open([host]: Client[], group: string | undefined, questions: number) {
  const settings = { kinds: ["friend"], questions, countdownSeconds: 0 };
  return (await ok(host.request("room:create", { name: "Ana", game: "estimate", settings, group }))).room
    .code;
}

/** Starts a round, and resolves with a function that plays it out and gives the ids of its prompts. */
async function begin(players: Client[], code: string) {
  for (const [index, each] of players.entries())
    await ok(each.request("room:join", { code, name: NAMES[index] }));
  const { room } = await ok(players[0].request("round:start", { code }));
  return async () => {
    const act = (each: Client, action: object) =>
      ok(each.request("round:act", { code, round: room.round.number, ...action } as never));
    for (let question = 1; question <= room.settings.questions; question++) {
      await Promise.all(players.map((each) => act(each, { action: "place", question, value: 1 })));
      await Promise.all(players.map((each) => act(each, { action: "next", question })));
    }
    const { round } = (await ok(players[0].request("room:sync", { code }))).room;
    return round.reveals.map(({ question }) => question.prompt.key.split(".").at(-1));
  };
}

const play = async (players: Client[], code: string) => (await begin(players, code))();

test("a room that was open already, and one that is opened later, ask nothing that the group has seen", async () => {
  const { site, inRoom, inGroup } = await setUp();
  const { id, members } = await groupOf(site.url, NAMES);
  const [first, waiting] = [await open(members, id, 6), await open(members, id, 6)];
  const asked = await play(members, first);
  await expect.poll(() => inRoom(waiting)).toEqual(asked);
  asked.push(...(await play(members, waiting)));
  await expect.poll(() => inGroup(id)).toEqual(asked);

  const later = await open(members, id, 6);
  expect(await inRoom(later)).toEqual(asked);
  asked.push(...(await play(members, later)));
  expect(new Set(asked).size).toBe(18);
  await expect.poll(() => inRoom(first)).toEqual(asked);

  const strangers = await groupOf(site.url, ["Dee"]);
  expect(await inRoom(await open(strangers.members, strangers.id, 1))).toEqual([]);
});

test("a room keeps what it learns in the middle of a round", async () => {
  const { site, inRoom } = await setUp();
  const { id, members } = await groupOf(site.url, NAMES);
  const [slow, quick] = [await open(members, id, 2), await open(members, id, 2)];
  const finishSlow = await begin(members, slow);
  const elsewhere = await play(members, quick);
  await expect.poll(() => inRoom(slow)).toEqual(elsewhere);
  const here = await finishSlow();
  expect(new Set(await inRoom(slow))).toEqual(new Set([...elsewhere, ...here]));
});

test("a room that is kept as a group hands over its prompts, those of earlier matches too", async () => {
  const { site, inRoom } = await setUp();
  const players = NAMES.map(() => player(site.url));
  const room = await open(players, undefined, 2);
  const asked = await play(players, room);
  await ok(players[0].request("room:lobby", { code: room }));
  const keeping = { name: "Otters", kind: "friends", playerName: "Ana", room } as const;
  const { group } = await ok(players[0].request("group:create", keeping));
  expect(await inRoom(await open(players, group.id, 2))).toEqual(asked);
});

test("recording a round twice counts its prompts once, and nothing is stored for a deleted group", async () => {
  const { site, inRoom, inGroup } = await setUp();
  const { rooms, groups } = site.services;
  const { id, members, owner } = await groupOf(site.url, NAMES);
  const [code, other] = [await open(members, id, 2), await open(members, id, 2)];
  const ids = await play(members, code);
  await expect.poll(() => inRoom(other)).toEqual(ids);
  await shareSeen(groups.records, rooms, { groupId: id, code, ids });
  expect([await inGroup(id), await inRoom(other)]).toEqual([ids, ids]);

  await ok(owner.request("group:delete", { id }));
  await groups.settled();
  await shareSeen(groups.records, rooms, { groupId: id, code, ids: ["lateComer"] });
  expect(await storedText(site)).not.toContain("lateComer");
});
