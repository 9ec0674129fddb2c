import type { Client } from "@numberhall/client";
import { valueOf } from "@numberhall/rules/estimate";
import { expect, test } from "vitest";
import { classOf, idOf, openLesson, setHomework, setLevel } from "../testing/groups.ts";
import { ok, player, refusal, startSite, timeless } from "../testing/site.ts";

/** Answers every question of the running Estimate exactly. Resolves with its level. */
async function answerAll(pupil: Client, number: number) {
  const { code, settings }: any = await pupil.until(
    ({ phase, round }) => phase === "playing" && round.number === number,
  );
  for (let round: any = pupil.room.round; !round.ending; round = pupil.room.round) {
    const { number: question, expression } = round.question;
    const act =
      round.stage === "reveal" ? { action: "next" } : { action: "place", value: valueOf(expression) };
    if (round.mayAct) await ok(pupil.request("round:act", { code, round: number, question, ...act }));
    else await pupil.until((room) => room.round !== round);
  }
  return settings.level;
}

test("homework of three auto rounds moves a pupil between them, and no classmate can open one", async () => {
  const site = await startSite();
  const { id, teacher, pupils } = await classOf(site.url, ["Ana", "Ben"]);
  const [ana, ben] = pupils;
  await setLevel(site, id, idOf(ana), 2);
  const homework = await setHomework(teacher, id, Array(3).fill("decimals/auto"));
  const { code, challenge } = (await ok(ana.request("challenge:start", { id: homework, name: "" }))).room;
  expect(challenge.rounds[0].settings).toMatchObject({ level: 2 });
  const levels = [];
  for (const number of [1, 2, 3]) {
    await ok(ana.request("round:start", { code }));
    levels.push(await answerAll(ana, number));
  }
  expect(levels).toEqual([2, 3, 4]);
  const { replayId } = (await ana.until(({ round }) => round.replayId)).round;
  expect(await refusal(ben.request("replay:get", { id: replayId }))).toBe("not_found");
});

test("a new pupil who gives up the warm-up is still checked at the lesson's level, and its end is listed", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana"]);
  const [ana] = pupils;
  const code = await openLesson(teacher, id, pupils, { lesson: "longer-larger" });
  const settings = { ...teacher.room.settings, countdownSeconds: 0 };
  await ok(teacher.request("room:configure", { code, settings }));
  await ok(teacher.request("round:start", { code }));
  expect(teacher.room.skips).toBe("round");
  await ok(ana.request("round:resign", { code, round: 1 }));
  await ana.until(({ round }) => round?.replayId);
  for (const round of [2, 3, 4]) {
    await ok(teacher.request("round:start", { code }));
    if (round < 4) await ok(teacher.request("round:end", { code, round }));
  }
  expect((await ana.until(({ match }) => match.round === 4)).settings).toMatchObject({ level: 3 });
  await ok(teacher.request("round:end", { code, round: 4 }));
  const listed = async () => (await ok(ana.request("group:get", { id }))).group.rooms;
  await expect.poll(listed).toMatchObject([{ code, isOver: true }]);
});

test("a lesson's lanes follow each pupil's latest round, and only the teacher can look into them", async () => {
  const site = await startSite();
  const { id, teacher, pupils } = await classOf(site.url, ["Ana", "Ben"]);
  const [ana, ben] = pupils;
  await setLevel(site, id, idOf(ben), 3);
  const rounds = ["estimate/decimals/1", "decimals/auto", "decimals/auto", "estimate/decimals/1"];
  const [{ id: lesson }] = (await ok(teacher.request("group:save-lesson", { id, title: "Ours", rounds })))
    .group.lessons;
  const code = await openLesson(teacher, id, [ana], { lesson });
  const settings = { ...teacher.room.settings, countdownSeconds: 0 };
  await ok(teacher.request("room:configure", { code, settings }));
  const start = async () => {
    const { version } = (await ok(teacher.request("round:start", { code }))).room;
    // Between lanes and an ordinary round, every key of the round moves from one view to the other.
    const patched = timeless(await ana.until((room) => room.version >= version));
    const synced = timeless((await ok(ana.request("room:sync", { code }))).room);
    expect([patched.round, patched.settings]).toEqual([synced.round, synced.settings]);
  };
  const cover = player(site.url);
  const { coverKey: key } = await ok(teacher.request("group:make-cover", { id, days: 1 }));
  await ok(cover.request("group:cover", { id, key, name: "Mr Lee" }));
  await start();
  await ok(teacher.request("round:end", { code, round: 1 }));
  const levels = [];
  for (const number of [2, 3]) {
    await start();
    await ok(ben.request("room:join", { code }));
    levels.push([await answerAll(ana, number), await answerAll(ben, number)]);
  }
  expect(levels.flat()).toEqual([1, 3, 2, 4]);

  const { replayId } = (await teacher.until(({ round }) => round.replayId)).round;
  const { report } = await ok(teacher.request("room:report", { code }));
  expect(report.rows.map(({ name, level }) => `${name} ${level}`).sort()).toEqual(["Ana 2", "Ben 4"]);
  const asked = ({ reveals }: any) => reveals.map(({ question }) => question.expression);
  const [bens, playerId] = [asked(ben.room.round), idOf(ben)];
  const { lanes } = (await ok(teacher.request("replay:get", { id: replayId }))).replay;
  const own = (await ok(ben.request("replay:get", { id: replayId }))).replay;
  const { review } = await ok(teacher.request("group:review", { id, playerId, replayId }));
  expect([lanes[1].round, own.round, review].map(asked)).toEqual([bens, bens, bens]);
  expect([lanes[1].level, own.lanes]).toEqual([4, undefined]);
  expect(await refusal(cover.request("replay:get", { id: replayId }))).toBe("not_found");
  expect(await refusal(teacher.request("room:project", { code, playerId }))).toBe("invalid_request");
  const exported: any = await ok(teacher.request("room:export", { code, format: "json" }));
  expect(JSON.parse(exported.content).rows.at(-1)).toMatchObject({
    ...{ playerId, topic: "decimals", level: 4 },
    guesses: expect.stringContaining(bens[0]),
  });
  await start();

  const { group: next } = await ok(
    teacher.request("group:create", { name: "5B", kind: "class", playerName: "Ms Rao" }),
  );
  await ok(teacher.request("group:move-pupils", { id, to: next.id, playerIds: [playerId] }));
  const moved = await ok(teacher.request("group:review", { id: next.id, playerId, replayId }));
  expect(asked(moved.review)).toEqual(bens);
});

test("a lesson's room forgets the level of a pupil who is removed, even if they never came into it", async () => {
  const site = await startSite();
  const { id, teacher, pupils } = await classOf(site.url, ["Ana", "Ben"]);
  const [ana, ben] = pupils;
  await ok(teacher.request("group:save-lesson", { id, title: "Ours", rounds: ["decimals/auto"] }));
  const code = await openLesson(teacher, id, [ana], { lesson: "1" });
  await ok(teacher.request("round:start", { code }));
  const playerId = idOf(ben);
  await ok(teacher.request("group:remove", { id, playerId }));
  expect(JSON.stringify(await site.services.rooms.read(code, (room) => room))).not.toContain(playerId);
});
