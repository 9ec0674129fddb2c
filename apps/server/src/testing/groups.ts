// Groups on a running site, with the people in them.

import type { Client } from "@numberhall/client";
import { chooseGuess } from "@numberhall/rules/guess";
import { expect } from "vitest";
import { capture } from "../maintenance/backup/capture.ts";
import { ok, player } from "./site.ts";
import { DONE, TOPICS } from "@numberhall/rules";
import { recordPart, standingsPart } from "../groups/topics.ts";

export const idOf = (client: Client) => client.identity!.playerId;

/** The first of `names` owns it, and the others come by its link. */
export async function groupOf(
  url: string | string[],
  names: string[],
  kind: "friends" | "class" = "friends",
) {
  const urls = [url].flat();
  const members = names.map((_, index) => player(urls[index % urls.length]));
  const { group, ownerKey } = await ok(
    members[0].request("group:create", { name: "Otters", kind, playerName: names[0] }),
  );
  for (let index = 1; index < names.length; index++)
    await ok(members[index].request("group:join", { code: group.code!, name: names[index] }));
  return { id: group.id, code: group.code!, ownerKey, members, owner: members[0] };
}

export async function signIn(url: string, code: string) {
  const { token } = await ok(player(url).request("group:sign-in", { code }));
  const pupil = player(url, { token });
  await ok(pupil.request("player:get", {}));
  return pupil;
}

export async function classOf(url: string, names: string[]) {
  const { id, code, ownerKey, owner: teacher } = await groupOf(url, ["Ms Rao"], "class");
  const { cards } = await ok(teacher.request("group:add-pupils", { id, names }));
  const pupils: Client[] = [];
  for (const card of cards) pupils.push(await signIn(url, card.code));
  return { id, code, ownerKey, teacher, cards, pupils };
}

/** Plays the running race to its end, halving or else creeping up from the bottom. */
export async function finish(client: Client, careful = true) {
  await client.until(({ phase }) => phase !== "countdown" && phase !== "lobby");
  for (let round: any = client.room!.round; round.standing.status === "guessing"; round = client.room!.round)
    await ok(
      client.move(careful ? chooseGuess(round, "perfect", () => 0) : round.min + round.guesses.length),
    );
}

/** A match of one race, placed by speed, which the players finish in their order here. */
export async function playMatch(id: string | undefined, players: Client[], host = players[0]) {
  const settings = { countdownSeconds: 0, secrets: "own" };
  const as = players.includes(host) ? "player" : "spectator";
  const { code } = (
    await ok(host.request("room:create", { name: "Host", game: "guess", settings, group: id, as }))
  ).room;
  for (const [index, each] of players.entries())
    await ok(each.request("room:join", { code, name: `Guest ${index}` }));
  await ok(host.request("round:start", { code }));
  for (const each of players) await finish(each);
  const replayId = (await host.until(({ round }) => round?.replayId)).round!.replayId!;
  if (id)
    await expect.poll(async () => (await viewOf(host, id)).matches[0]?.rounds[0].replayId).toBe(replayId);
  return { code, replayId };
}

export async function viewOf(client: Client, id: string) {
  return (await ok(client.request("group:get", { id }))).group;
}

/** Everything that a member's open page is sent. */
export async function watching(client: Client, id: string) {
  const seen = { groups: [] as any[], boards: [] as any[], closed: [] as any[] };
  client.on("group", (group) => seen.groups.push(group));
  client.on("board", (page) => seen.boards.push(page));
  client.on("groupClosed", (closing) => seen.closed.push(closing));
  client.watchGroup(id);
  expect(await client.watchBoard({ group: id })).toBe(null);
  await expect.poll(() => seen.groups.length).toBeGreaterThan(0);
  return seen;
}

/** All that a store holds, as one text. */
export async function storedText({ services: { store } }: any) {
  const { archive } = store;
  const records = [];
  for await (const record of capture(archive)) if (record.kind !== "room") records.push(record);
  return JSON.stringify(records);
}

/** A class's room for races with own secrets, with these pupils in it and the teacher looking on. */
export async function openLesson(teacher: Client, id: string, pupils: Client[], creation: object = {}) {
  const settings = { countdownSeconds: 0, secrets: "own" };
  const opening = { name: "", game: "guess", settings, group: id, as: "spectator", ...creation } as const;
  const { code } = (await ok(teacher.request("room:create", opening))).room;
  for (const pupil of pupils) await ok(pupil.request("room:join", { code }));
  return code;
}

/** Resolves with the challenge's id. */
export async function setHomework(teacher: Client, id: string, rounds = ["thousand"]) {
  const homework = { id, title: "Halving", rounds, closesAt: Date.now() + 86_400_000 };
  return (await ok(teacher.request("group:set-challenge", homework))).group.challenges[0].id;
}

/** Puts a pupil at this level in every topic, as if earlier rounds had led there. */
export async function setLevel({ services }: any, id: string, playerId: string, level: number) {
  const standing = { level, state: "practising", enough: false } as const;
  await ok(
    services.groups.records.change(id, (draft) => {
      draft.put(standingsPart(playerId), Object.fromEntries(TOPICS.map((topic) => [topic, standing])));
      for (const topic of TOPICS) draft.put(recordPart(playerId, topic), { level, rounds: [] });
      return DONE;
    }),
  );
}
