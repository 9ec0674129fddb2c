import { afterEach, expect, test, vi } from "vitest";
import { classOf, finish, groupOf, idOf, playMatch, signIn, storedText, viewOf } from "../testing/groups.ts";
import { ok, player, rawPlayer, refusal, startSite } from "../testing/site.ts";
import { getJson, namesOnBoard } from "../testing/wins.ts";

afterEach(() => vi.useRealTimers());

const DAY = 86_400_000;
const progressOf = async (client, id) => (await ok(client.request("group:progress", { id }))).progress;
const pass = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });

test("a card signs in the same player anywhere, and the store holds neither it nor an owner's key", async () => {
  const site = await startSite();
  const { cards, pupils, ownerKey } = await classOf(site.url, ["Sam", "Fanny Dickman"]);
  const typed = ` ${cards[0].code.toLowerCase().replace(/(.{4})/g, "$1 ")}`;
  expect([idOf(pupils[0]), idOf(await signIn(site.url, typed))]).toEqual([
    cards[0].playerId,
    cards[0].playerId,
  ]);
  const stored = await storedText(site);
  expect(stored).toContain("Fanny Dickman");
  for (const secret of [cards[0].code, pupils[0].identity.token, ownerKey])
    expect(stored).not.toContain(secret);
});

test("past the limit on wrong codes, a right card gets the same refusal", async () => {
  const { url } = await startSite({ ADDRESS_UNKNOWN_CODES_PER_MINUTE: "3" });
  const { cards } = await classOf(url, ["Sam"]);
  const guesser = player(url);
  const tries = [];
  for (const guess of [...Array(3).fill("BBBBBBBBBBBB"), cards[0].code])
    tries.push(await refusal(guesser.request("group:sign-in", { code: guess })));
  expect(tries).toEqual([...Array(3).fill("not_found"), "rate_limited"]);
});

test("a new card keeps the history, and ends the old card and its devices", async () => {
  const { url } = await startSite();
  const {
    id,
    teacher,
    cards,
    pupils: [old],
  } = await classOf(url, ["Sam"]);
  const { replayId } = await playMatch(id, [old], teacher);
  await expect.poll(async () => (await ok(old.request("player:history", {}))).history.rounds).toBe(1);
  const [card] = (await ok(teacher.request("group:replace-cards", { id, playerIds: [idOf(old)] }))).cards;
  expect(await refusal(player(url).request("group:sign-in", { code: cards[0].code }))).toBe("not_found");
  expect([
    await refusal(old.request("group:get", { id })),
    old.room,
    (await ok(old.request("player:get", {}))).erased,
  ]).toEqual(["not_member", null, true]);

  const sam = await signIn(url, card.code);
  expect((await progressOf(sam, id)).pupils).toMatchObject([{ name: "Sam", recent: 100 }]);
  expect((await ok(sam.request("player:history", {}))).history.rounds).toBe(1);
  expect((await ok(sam.request("replay:get", { id: replayId }))).replay.you).toBe("p1");
  await ok(sam.request("group:review", { id, playerId: card.playerId, replayId }));
  expect((await ok(sam.request("board:watch", { group: id }))).rows).toMatchObject([
    { playerId: card.playerId },
  ]);
});

test("pupils keep their roster names, and reach no public board from any room", async () => {
  const { url } = await startSite();
  const {
    id,
    code,
    teacher,
    pupils: [sam],
  } = await classOf(url, ["Sam"]);
  const linked = player(url);
  await playMatch(undefined, [linked]);
  await expect.poll(() => namesOnBoard(url)).toEqual(["Host"]);
  await ok(linked.request("group:join", { code, name: "Lin" }));

  const room = await playMatch(id, [sam, linked], teacher);
  expect(teacher.room.players.map(({ name }) => name)).toEqual(["Sam", "Lin"]);
  expect(
    await refusal(sam.request("room:rename", { code: room.code, playerId: idOf(sam), name: "Max" })),
  ).toBe("not_host");
  const { replayId } = await playMatch(undefined, [sam]);
  await expect.poll(async () => (await ok(sam.request("player:history", {}))).history.rounds).toBe(2);
  expect(await getJson(url, "/api/leaderboard")).toMatchObject({ rows: [], latest: [] });
  expect((await fetch(`${url}/api/players/${idOf(linked)}`)).status).toBe(404);
  expect((await getJson(url, `/api/replays/${replayId}`)).players.p1.name).toBe("Player 1");
  expect((await ok(teacher.request("board:watch", { group: id }))).total).toBe(2);
});

test("a pupil sees their own progress, and no ranking beyond the top five", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["A", "B", "C", "D", "E", "F", "Gus"]);
  const { replayId } = await playMatch(id, pupils, teacher);
  const [first, last] = [pupils[0], pupils[6]];
  await expect.poll(async () => (await ok(teacher.request("board:watch", { group: id }))).total).toBe(7);
  const top = (await ok(teacher.request("board:watch", { group: id }))).rows.slice(0, 5);
  for (const query of [{}, { order: "desc" }, { around: idOf(last) }] as const)
    expect((await ok(first.request("board:watch", { group: id, ...query }))).rows).toEqual(top);
  expect((await ok(first.request("board:watch", { group: id, offset: 5 }))).rows).toEqual([]);
  expect([
    (await viewOf(first, id)).season.rows.length,
    (await viewOf(teacher, id)).season.rows.length,
  ]).toEqual([5, 7]);
  expect((await progressOf(last, id)).pupils.map(({ name }) => name)).toEqual(["Gus"]);
  expect(JSON.stringify(await ok(first.request("replay:get", { id: replayId })))).not.toContain("Gus");
});

test("progress counts each round once, puts who needs help first, and opens a review a school year later", async () => {
  const site = await startSite();
  const {
    id,
    teacher,
    pupils: [ana, ben],
  } = await classOf(site.url, ["Ana", "Ben", "Cy"]);
  const { challenges } = (
    await ok(
      teacher.request("group:set-challenge", {
        id,
        title: "Tens",
        rounds: ["thousand"],
        closesAt: Date.now() + DAY,
      }),
    )
  ).group;
  for (const pupil of [ana, ben]) {
    const { code } = (await ok(pupil.request("challenge:start", { id: challenges[0].id, name: "" }))).room;
    await ok(pupil.request("round:start", { code }));
    await finish(pupil, pupil === ana);
    await pupil.until(({ round }) => round.replayId);
  }
  const {
    replayId,
    standings: [{ accuracy }],
  } = ben.room.round as any;
  await site.services.replays.put(
    await site.services.replays.wholeOf({ unrecorded: [] } as never, { replayId } as never),
  );
  pass(330 * DAY);
  await site.services.groups.runDue();
  const { pupils, homework } = await progressOf(teacher, id);
  expect(homework).toMatchObject([{ title: "Tens", open: false }]);
  expect(pupils).toMatchObject([
    {
      name: "Ben",
      recent: accuracy,
      needsHelp: true,
      weeks: [{ rounds: 1, accuracy }],
      homework: [{ played: 1 }],
    },
    { name: "Cy", weeks: [], homework: [{ played: 0 }] },
    { name: "Ana", recent: 100, needsHelp: false, homework: [{ played: 1, score: 100 }] },
  ]);
  expect((await ok(teacher.request("group:rounds", { id, playerId: idOf(ben) }))).rounds).toMatchObject([
    { replayId, homework: "Tens" },
  ]);
  expect((await ok(teacher.request("group:review", { id, playerId: idOf(ben), replayId }))).review.game).toBe(
    "guess",
  );
});

test.each([
  ["halving", ["guess", "clues", "guess", "guess"]],
  ["hints", ["guess", "target", "guess", "guess"]],
  ["ahead", ["sum15", "sum15", "sum15", "sum15", "guess"]],
  ["1", ["guess", "bluff", "sum15"]],
])("the lesson %s sets each of its rounds, until the teacher chooses other rules", async (lesson, games) => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana", "Ben", "Cy"]);
  await ok(
    teacher.request("group:save-lesson", {
      id,
      title: "A bit of each",
      rounds: ["sprint", "bluff", "dealt"],
    }),
  );
  const { code } = (
    await ok(teacher.request("room:create", { name: "", game: "guess", as: "spectator", group: id, lesson }))
  ).room;
  for (const pupil of pupils) await ok(pupil.request("room:join", { code, name: "" }));
  const played = [];
  while (!teacher.room.match.over) {
    const { game, round, match } = (await ok(teacher.request("round:start", { code }))).room;
    played.push([game, match.intro]);
    await ok(teacher.request("round:end", { code, round: round.number }));
  }
  expect([played.map(([game]) => game), new Set(played.map(([, intro]) => intro)).size]).toEqual([
    games,
    games.length,
  ]);
  await expect.poll(async () => (await viewOf(teacher, id)).matches[0]?.lesson?.id).toBe(lesson);
  const { room } = await ok(
    teacher.request("room:configure", { code, game: "guess", settings: { difficulty: "classic" } }),
  );
  expect(room.lesson).toBeUndefined();
});

test("a roster that would overfill the class is refused whole", async () => {
  const { url } = await startSite();
  const teacher = await rawPlayer(url);
  const { id } = (await teacher.ask("group:create", { name: "All", kind: "class", playerName: "Ms Rao" }))
    .group;
  const add = () => teacher.ask("group:add-pupils", { id, names: Array(40).fill("Sam") });
  for (let batch = 0; batch < 4; batch++) await ok(add());
  expect((await add()).error.message).toBe("A group can have 200 members.");
  expect((await teacher.ask("group:get", { id })).group.members).toHaveLength(161);
}, 30_000);

test("a card is its whole player, who can join no other group", async () => {
  const { url } = await startSite();
  const [
    {
      pupils: [sam],
    },
    other,
  ] = [await classOf(url, ["Sam"]), await classOf(url, ["Ben"])];
  const asked = [
    await sam.request("group:join", { code: other.code, name: "Sam" }),
    await sam.request("group:create", { name: "Mine", kind: "friends", playerName: "Sam" }),
  ];
  expect(asked.map(({ error }: any) => error.reason)).toEqual(Array(2).fill("error.group.cardOnly"));
});

test("a pupil who came by the link gets no card, and what they win in the class does not become public", async () => {
  const { url } = await startSite();
  const { id, code, teacher } = await classOf(url, ["Sam"]);
  const lin = player(url);
  await playMatch(undefined, [lin]);
  await ok(lin.request("group:join", { code, name: "Lin" }));
  await playMatch(id, [lin], teacher);
  await expect.poll(async () => (await ok(lin.request("player:history", {}))).history.rounds).toBe(2);
  const asked = await teacher.request("group:replace-cards", { id, playerIds: [idOf(lin)] });
  expect(asked.error.reason).toBe("error.group.noCard");
  await ok(teacher.request("group:delete", { id }));
  await expect.poll(() => lin.room).toBe(null);
  expect(await namesOnBoard(url)).toEqual([]);
});

test("making a class of a room takes nobody off the public boards, and gives no pupil its results", async () => {
  const { url } = await startSite();
  const [host, star, colleague] = [player(url), player(url), player(url)];
  const { code } = await playMatch(undefined, [star], host);
  await expect.poll(() => namesOnBoard(url)).toEqual(["Guest 0"]);
  const {
    group: { id },
    ownerKey: key,
  } = await ok(host.request("group:create", { name: "4B", kind: "class", playerName: "Ms Rao", room: code }));
  expect(await namesOnBoard(url)).toEqual(["Guest 0"]);
  await ok(
    star.request("group:join", { code: (await star.until((room) => room.invite)).invite.code, name: "Star" }),
  );
  await ok(host.request("player:erase", {}));
  await ok(star.request("room:configure", { code, options: { classroom: true } }));
  expect(await refusal(star.request("room:export", { code, format: "csv" }))).toBe("not_host");
  await ok(colleague.request("group:own", { id, key, name: "Mr Li" }));
  await ok(colleague.request("room:join", { code, name: "", as: "spectator" }));
  await ok(colleague.request("room:export", { code, format: "csv" }));
});

test.each([
  ["friends", 2],
  ["class", undefined],
] as const)("someone who is done in a room of %s is sent the guesses of %s racers", async (kind, count) => {
  const { url } = await startSite();
  const { id, owner, members } = await groupOf(url, ["Ms Rao", "Ana", "Ben"], kind);
  const settings = { countdownSeconds: 0, secrets: "own" };
  const opening = { name: "Host", game: "guess", settings, group: id, as: "spectator" } as const;
  const { code } = (await ok(owner.request("room:create", opening))).room;
  for (const each of members.slice(1)) await ok(each.request("room:join", { code, name: "Guest" }));
  await ok(owner.request("round:start", { code }));
  await finish(members[1]);
  const { room } = await ok(members[1].request("room:sync", { code }));
  expect([room.phase, room.round.rivals?.length]).toEqual(["playing", count]);
});

test("a name that is corrected in the roster reaches the open room, and stays the teacher's to change", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Sma"]);
  const { code } = await playMatch(id, pupils, teacher);
  const playerId = idOf(pupils[0]);
  await ok(teacher.request("group:rename", { id, playerId, name: "Sam" }));
  expect((await ok(teacher.request("room:sync", { code }))).room.players).toMatchObject([{ name: "Sam" }]);
  expect(await refusal(pupils[0].request("room:rename", { code, playerId, name: "Boss" }))).toBe("not_host");
});
