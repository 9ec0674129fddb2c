// Who decides what a pupil is called, and who gets to see it.

import { expect, test } from "vitest";
import { classOf, idOf, openLesson, playMatch, signIn, viewOf } from "../testing/groups.ts";
import { ok, player, refusal, startSite } from "../testing/site.ts";
import { getJson, namesOnBoard, winAs } from "../testing/wins.ts";

const ADMIN_TOKEN = "correct-horse-battery-staple";
/** The built-in filter refuses it. */
const UNLUCKY = "Ana Shit";

async function moderatedSite() {
  const { url } = await startSite({ ADMIN_TOKEN });
  const headers = { Authorization: `Bearer ${ADMIN_TOKEN}`, "Content-Type": "application/json" };
  const rule = async (path: string, ruling: object) => {
    const response = await fetch(`${url}/admin/api/${path}`, {
      method: "POST",
      headers,
      body: JSON.stringify(ruling),
    });
    expect(response.status).toBe(200);
  };
  return { url, rule };
}

test("a pupil who hosts a room outside the class cannot take another name there", async () => {
  const { url } = await startSite();
  const [sam] = (await classOf(url, ["Sam Okafor"])).pupils;
  const { code, you } = (await ok(sam.request("room:create", { name: "Sam Okafor", game: "guess" }))).room;
  const renaming = sam.request("room:rename", { code, playerId: you.id, name: "Sam Okafor" });
  expect(await refusal(renaming)).toBe("not_host");
});

test("a stranger never sees the name on a pupil's card, even if their device sends it", async () => {
  const { url } = await startSite();
  const [[sam], stranger] = [(await classOf(url, ["Sam Okafor"])).pupils, player(url)];
  await ok(sam.playWithAnyone("sum15", "Sam Okafor"));
  const { room } = await ok(stranger.playWithAnyone("sum15", "Stan"));
  expect(room.players.map(({ id }) => id)).toContain(idOf(sam));
  expect(JSON.stringify(room)).not.toContain("Okafor");
});

test("only the teacher can give a name that the filter refuses, and not a pupil who is host", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Sam", "Ben"]);
  const [sam, ben] = pupils;
  const rename = (by, code, whom) =>
    refusal(by.request("room:rename", { code, playerId: idOf(whom), name: UNLUCKY }));
  const code = await openLesson(teacher, id, pupils);
  expect(await rename(teacher, code, ben)).toBeUndefined();
  await ok(teacher.request("room:leave", { code }));
  await sam.until(({ hostId }) => hostId === idOf(sam));
  expect([await rename(sam, code, ben), await rename(sam, code, sam)]).toEqual(["invalid_name", "not_host"]);

  const own = await ok(sam.request("room:create", { name: "", game: "guess", options: { classroom: true } }));
  await ok(ben.request("room:join", { code: own.room.code }));
  expect(await rename(sam, own.room.code, ben)).toBe("invalid_name");
});

test("a word that the operator has blocked gets on no class's list", async () => {
  const { url, rule } = await moderatedSite();
  const { id, teacher, pupils } = await classOf(url, ["Sam"]);
  const [code, playerId, name] = [await openLesson(teacher, id, pupils), idOf(pupils[0]), "Sam Zorblat"];
  await rule("words", { ruling: "block", text: "zorblat" });
  expect([
    await refusal(teacher.request("group:add-pupils", { id, names: [UNLUCKY, name] })),
    await refusal(teacher.request("group:rename", { id, playerId, name })),
    await refusal(teacher.request("room:rename", { code, playerId, name })),
  ]).toEqual(Array(3).fill("invalid_name"));
  expect((await viewOf(teacher, id)).members).toHaveLength(2);
});

test("a name that is blocked after it was given is shown on no page, board, card or replay, and in no new room", async () => {
  const { url, rule } = await moderatedSite();
  const { id, teacher, pupils, cards } = await classOf(url, ["Sam Zorblat"]);
  const [{ replayId }, winner] = [await playMatch(id, pupils, teacher), await winAs(url, "Zorblat")];
  await expect.poll(() => namesOnBoard(url)).toEqual(["Zorblat"]);
  const paths = [
    "leaderboard",
    "leaderboard?format=json",
    `players/${winner.id}`,
    `replays/${winner.replayId}`,
  ];
  const shown = async () => [
    ...(await Promise.all(paths.map((path) => getJson(url, `/api/${path}`)))),
    await ok(teacher.request("board:watch", {})),
    await ok(teacher.request("board:watch", { group: id })),
    await ok(teacher.request("group:get", { id })),
    await ok(teacher.request("group:progress", { id })),
    await ok(teacher.request("replay:get", { id: replayId })),
    await ok(player(url).request("group:sign-in", { code: cards[0].code })),
    await ok(teacher.request("room:sync", { code: await openLesson(teacher, id, pupils) })),
  ];
  const holding = async () => (await shown()).map((each) => JSON.stringify(each).includes("Zorblat"));
  expect(await holding()).not.toContain(false);
  await rule("words", { ruling: "block", text: "zorblat" });
  expect(await holding()).toEqual(Array(11).fill(false));
});

test("a reported name that the operator replaces is gone from the list, the lesson and the next card", async () => {
  const { url, rule } = await moderatedSite();
  const { id, teacher, pupils } = await classOf(url, ["Big Loser", "Ben"]);
  const [code, playerId] = [await openLesson(teacher, id, pupils), idOf(pupils[0])];
  await ok(pupils[1].request("player:report", { playerId, code }));
  await rule("player", { playerId, ruling: "rename", name: "Calm Otter" });
  const [card] = (await ok(teacher.request("group:replace-cards", { id, playerIds: [playerId] }))).cards;
  const { room } = await ok((await signIn(url, card.code)).request("room:join", { code, name: "Big Loser" }));
  const { members } = await viewOf(teacher, id);
  expect([card.name, room.you.name, members[1].name]).toEqual(Array(3).fill("Calm Otter"));
});

test("a namesake gets a number on their card and in progress, however they come to the class", async () => {
  const { url } = await startSite();
  const { id, code, teacher, cards } = await classOf(url, ["Sam", "Sam", "Ben", "Maria Eduarda dos Santos"]);
  const later = await ok(
    teacher.request("group:add-pupils", { id, names: ["sam", "Maria Eduarda dos Santos"] }),
  );
  expect([cards[1], ...later.cards].map(({ name }) => name)).toEqual([
    "Sam (2)",
    "sam (3)",
    "Maria Eduarda dos Sa (2)",
  ]);

  await ok(player(url).request("group:join", { code, name: "Sam" }));
  await ok(teacher.request("group:rename", { id, playerId: cards[2].playerId, name: "Sam" }));
  await ok(teacher.request("group:rename", { id, playerId: cards[0].playerId, name: "Sam" }));
  const { group } = await ok(
    teacher.request("group:create", { name: "4C", kind: "class", playerName: "Sam" }),
  );
  const [moved] = (await ok(teacher.request("group:add-pupils", { id: group.id, names: ["Sam"] }))).cards;
  expect(moved.name).toBe("Sam");
  await ok(teacher.request("group:move-pupils", { id: group.id, to: id, playerIds: [moved.playerId] }));
  const { progress } = await ok(teacher.request("group:progress", { id }));
  const sams = progress.pupils.flatMap(({ name }) => (/^sam/i.test(name) ? name : []));
  expect(sams.sort()).toEqual(["Sam", "Sam (2)", "Sam (4)", "Sam (5)", "Sam (6)", "sam (3)"]);
});

test("a name that is refused is known by its place in the list", async () => {
  const { url } = await startSite();
  const { id, teacher } = await classOf(url, ["Sam"]);
  const answer = await teacher.request("group:add-pupils", { id, names: ["Ana", "B".repeat(25)] });
  expect(answer).toMatchObject({ error: { reason: "error.name.tooLong", params: { max: 24, index: 1 } } });
});
