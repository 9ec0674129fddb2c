// Who is sent a Daily's answers, by every way that there is to ask.

import { expect, test } from "vitest";
import { DAILY_SECRET_ID } from "../boards/daily.ts";
import { enter, goTo, HOUR, pass, playOn, playOne, status } from "../testing/daily-clock.ts";
import { classOf, groupOf, idOf } from "../testing/groups.ts";
import { ok, rawPlayer, startSite } from "../testing/site.ts";

/** Everything that this player is sent when they ask all that they can about Ann's try, and about the day. */
async function sentTo(url: string, token: string | undefined, { id, day, code, replayIds, annId }) {
  const { ask, pushes, socket } = await rawPlayer(url, { auth: { token } });
  const asks: [string, object][] = [
    ...replayIds.map((replayId) => ["replay:get", { id: replayId }]),
    ...replayIds.map((replayId) => ["group:review", { id, playerId: annId, replayId }]),
    ...["player", "spectator", "screen"].map((as) => ["room:join", { code, name: "Sly", as }]),
    ...["room:peek", "room:sync", "room:report"].map((name) => [name, { code }]),
    ["room:sync", { code, as: "screen" }],
    ["room:review", { code, round: 2, playerId: annId }],
    ["room:export", { code, format: "json" }],
    ...[day - 1, day, day + 1].map((each) => ["challenge:get", { id: "daily", day: each, from: 0 }]),
    ["group:daily", { id, day }],
    ["group:watch", { id }],
    ["board:watch", { board: "daily" }],
    ["board:watch", { board: "daily", group: id }],
    ["player:history", {}],
  ];
  const answers: any[] = [];
  for (const [name, payload] of asks) {
    pass(1_000);
    answers.push(await ask(name, payload));
  }
  socket.close();
  expect(answers.filter(({ error }) => /rate_limited|unavailable/.test(error?.code))).toEqual([]);
  return JSON.stringify([answers, pushes]);
}

async function sentOverHttp(url: string, { replayIds, annId }) {
  const paths = [
    ...replayIds.flatMap((id) => [`api/replays/${id}`, `replay/${id}`]),
    ...["", "&format=csv", "&format=json"].map((rest) => `api/leaderboard?board=daily${rest}`),
    `api/players/${annId}`,
  ];
  return (await Promise.all(paths.map(async (path) => (await fetch(`${url}/${path}`)).text()))).join();
}

test.each([
  ["One lie, Target and Estimate", 3],
  ["a twist, Target and Clues", 2],
])("with %s, only those who have played see answers before the day closes", async (_kinds, weekday) => {
  const day = goTo(weekday);
  const { url, services } = await startSite({ TIME_ZONE: "UTC" });
  const { id, members } = await groupOf(url, ["Ann", "Idle", "One", "Nearly", "Done", "Erased"]);
  const [ann, idle, one, nearly, done, erased] = members;
  const { code } = await enter(ann);
  const [race, target, last] = await playOn(ann);
  const lobby = JSON.stringify(await enter(idle, "Idle"));
  await enter(one, "One");
  await playOne(one);
  await enter(nearly, "Nearly");
  await playOne(nearly);
  await playOne(nearly);
  await ok(nearly.request("round:start", { code: nearly.room!.code }));
  for (const each of [done, erased]) await enter(each, "Done").then(() => playOn(each));
  await ok(erased.request("player:erase", {}));

  const about = {
    id,
    day,
    code,
    annId: idOf(ann),
    replayIds: [race, target, last].map((each) => each.replayId),
  };
  const answers = [race.salt, JSON.stringify(target.best), (last.reveals ?? last.puzzles)[0].salt];
  const { texts } = (await services.store.records.read(DAILY_SECRET_ID, ["document"]))!;
  const hidden = [JSON.parse(texts[0]!).value.secret, (await services.dailies.on(day)).seed];
  const told = (text: string) => {
    expect(hidden.filter((each) => text.includes(each))).toEqual([]);
    return answers.filter((answer) => text.includes(answer)).length;
  };
  const table = async (): Promise<Record<string, number>> => {
    const seen = {
      http: told(await sentOverHttp(url, about)),
      stranger: told(await sentTo(url, undefined, about)),
    };
    for (const [name, each] of Object.entries({ idle, one, nearly, done, erased }))
      seen[name] = told(await sentTo(url, each.identity!.token, about));
    return seen;
  };
  const whileOpen = { http: 0, stranger: 0, idle: 0, one: 0, nearly: 0, done: 3, erased: 0 };
  expect([told(lobby), told(JSON.stringify(ann.room))]).toEqual([0, 1]);
  expect(await table()).toEqual(whileOpen);

  // Not even the way to a friend's moves, or how many they made, is told too early.
  const ways = async (client) =>
    (await ok(client.request("group:daily", { id, day }))).daily.rows.flatMap(({ name, played }) =>
      played ? [name] : [],
    );
  expect([await ways(idle), await ways(one)]).toEqual([[], ["One"]]);
  expect((await ways(done)).sort()).toEqual(["Ann", "Done", "Nearly", "One"]);

  // Whoever has erased themselves may know the answers, so their new try has no place.
  expect((await enter(erased, "Again")).challenge).toMatchObject({ day, isUnranked: true });
  await playOne(erased);
  expect(await status(erased)).toMatchObject({
    players: 4,
    played: [],
    unranked: { key: "rules.daily.erased" },
  });

  // Midnight has passed, and those who began can still finish.
  pass(13 * HOUR);
  expect(await table()).toEqual(whileOpen);
  expect(await enter(one, "One", day)).toMatchObject({ match: { round: 1 }, options: { listed: true } });

  pass(6 * HOUR);
  expect(Object.values(await table())).toEqual(Array(7).fill(3));
  expect((await nearly.move(1)).ok).toBe(false);
});

test("a pupil sees the first five and themselves and nobody's ways, and their teacher all once they have played", async () => {
  goTo(2);
  const { url } = await startSite({ TIME_ZONE: "UTC" });
  const { id, teacher, pupils } = await classOf(url, ["A", "B", "C", "D", "E", "Sixth", "Last"]);
  for (const [index, pupil] of pupils.entries()) {
    const { code } = await enter(pupil, "");
    await ok(pupil.request("round:start", { code }));
    if (index >= 5) await ok(pupil.request("round:resign", { code, round: 1 }));
    await playOn(pupil);
  }
  const rows = async (client) => (await ok(client.request("group:daily", { id }))).daily.rows;
  const seen = await rows(pupils[6]);
  expect(seen.map(({ place }) => place)).toEqual([1, 1, 1, 1, 1, 6]);
  expect(seen.filter(({ played }) => played).map(({ name }) => name)).toEqual(["Last"]);
  expect(JSON.stringify(seen)).not.toContain("Sixth");
  expect(await status(pupils[0])).toMatchObject({ players: 0, streak: 1 });

  const withWays = async () => (await rows(teacher)).filter(({ played, you }) => played && !you).length;
  expect([(await rows(teacher)).length, await withWays()]).toEqual([7, 0]);
  await enter(teacher, "Ms Rao");
  await playOn(teacher);
  expect(await withWays()).toBe(7);
});
