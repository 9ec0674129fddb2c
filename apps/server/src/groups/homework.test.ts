import { afterEach, expect, test, vi } from "vitest";
import {
  classOf,
  finish,
  idOf,
  openLesson,
  setHomework,
  signIn,
  viewOf,
  watching,
} from "../testing/groups.ts";
import { ok, refusal, startSite } from "../testing/site.ts";

afterEach(() => vi.useRealTimers());

const [HOUR, DAY] = [3_600_000, 86_400_000];
const pass = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });

async function withHomework(names, rounds = ["thousand"]) {
  const site = await startSite();
  const made = await classOf(site.url, names);
  const { id, teacher } = made;
  const challenge = await setHomework(teacher, id, rounds);
  const progressOf = async (pupil) =>
    (await ok(teacher.request("group:progress", { id }))).progress.pupils.find(
      ({ playerId }) => playerId === idOf(pupil),
    );
  return {
    ...made,
    site,
    challenge,
    progressOf,
    markOf: async (pupil) => (await progressOf(pupil)).homework[0],
    extend: (ms) =>
      ok(teacher.request("group:change-challenge", { id, challenge, closesAt: Date.now() + ms })),
    async begin(pupil) {
      const { code } = (await ok(pupil.request("challenge:start", { id: challenge, name: "" }))).room;
      return { code, round: (await ok(pupil.request("round:start", { code }))).room.round.number };
    },
    /** A first guess at Digits, all of which are equally good. */
    async guessWrongly(pupil) {
      const secret = await site.services.rooms.read(
        pupil.room.code,
        ({ round }: any) => round.play.racers[0].secret.value,
      );
      await ok(pupil.move(secret.value === 123 ? 456 : 123));
    },
    /** Lets the homework close, and its rooms expire. */
    async close(...codes) {
      pass(DAY + 2 * HOUR);
      for (const code of codes) {
        await site.services.rooms.changeEach([code], () => undefined);
        await expect
          .poll(async () => (await site.services.store.rooms.read(code, null)).entries, { timeout: 5_000 })
          .toEqual([]);
      }
    },
  };
}

test("homework that is only opened is not begun, and a first move begins it", async () => {
  const { id, teacher, pupils, begin, guessWrongly, close, markOf } = await withHomework(
    ["Ana", "Ben", "Cy"],
    ["digits"],
  );
  const [ana, ben, cy] = pupils;
  const rooms = [await begin(ana), await begin(ben), await begin(cy)];
  await guessWrongly(ben);
  await finish(cy);
  const statuses = () => Promise.all(pupils.map(async (pupil) => (await markOf(pupil)).status));
  await expect.poll(statuses).toEqual(["not-begun", "begun", "done"]);
  await close(rooms[0].code, rooms[1].code);
  expect(await statuses()).toEqual(["not-begun", "begun", "done"]);
  expect((await viewOf(teacher, id)).challenges).toMatchObject([
    { done: 1, begun: 1, standings: [{ playerId: idOf(cy) }] },
  ]);
});

test("one good guess and giving up, three times, shows no mastery and is flagged", async () => {
  const {
    id,
    teacher,
    pupils: [ana],
    begin,
    guessWrongly,
    progressOf,
  } = await withHomework(["Ana"], ["digits", "digits", "digits"]);
  for (let count = 0; count < 3; count++) {
    const round = await begin(ana);
    await guessWrongly(ana);
    await ok(ana.request("round:resign", round));
  }
  await expect.poll(async () => (await progressOf(ana)).unfinished).toBe(3);
  const { recent, needsHelp, homework } = await progressOf(ana);
  expect([recent, needsHelp, homework]).toEqual([
    undefined,
    true,
    [{ status: "begun", played: 3, finished: 0, score: 0 }],
  ]);
  const { rounds } = await ok(teacher.request("group:rounds", { id, playerId: idOf(ana) }));
  expect(rounds.map(({ accuracy, incomplete }) => [accuracy, incomplete])).toEqual(
    Array(3).fill([undefined, "abandoned"]),
  );
});

test("reopened homework goes on from the round that had expired, on a new card too", async () => {
  const {
    id,
    site,
    teacher,
    pupils: [old],
    challenge,
    begin,
    guessWrongly,
    close,
    extend,
    markOf,
  } = await withHomework(["Ana"], ["hundred", "digits"]);
  await begin(old);
  await finish(old);
  const { code } = await begin(old);
  await guessWrongly(old);
  await close(code);
  expect(await refusal(old.request("challenge:start", { id: challenge, name: "" }))).toBe("wrong_phase");
  await extend(DAY);
  const { cards } = await ok(teacher.request("group:replace-cards", { id, playerIds: [idOf(old)] }));
  const ana = await signIn(site.url, cards[0].code);
  await begin(ana);
  expect(ana.room).toMatchObject({
    match: { round: 2 },
    round: { variant: "digits" },
    challenge: { played: [{ accuracy: 100, replayId: expect.any(String) }] },
  });
  await finish(ana);
  await expect.poll(() => markOf(ana)).toEqual({ status: "done", played: 2, finished: 2, score: 200 });
});

test("more time reaches a round that is open, which the class's page leads back to", async () => {
  const {
    id,
    site,
    pupils: [ana],
    challenge,
    begin,
    guessWrongly,
    extend,
  } = await withHomework(["Ana"], ["digits", "ten"]);
  const { code } = await begin(ana);
  await guessWrongly(ana);
  await extend(3 * DAY);
  pass(2 * DAY);
  await site.services.rooms.changeEach([code], () => undefined);
  expect((await viewOf(ana, id)).challenges[0].own).toMatchObject({ status: "begun", midRound: true });
  expect((await ok(ana.request("challenge:start", { id: challenge, name: "" }))).room.round).toMatchObject({
    guesses: [{ attempt: 1 }],
  });
  await finish(ana);
  await ok(ana.request("round:start", { code }));
});

test("only whoever may remove homework changes it, and only to a time that could be set", async () => {
  const {
    id,
    teacher,
    pupils: [ana],
    challenge,
  } = await withHomework(["Ana"]);
  const change = (who, fields) => who.request("group:change-challenge", { id, challenge, ...fields });
  expect([
    await refusal(change(ana, { title: "Mine" })),
    await refusal(change(teacher, { closesAt: Date.now() + 32 * DAY })),
    await refusal(change(teacher, { challenge: `${id}-9` })),
  ]).toEqual(["not_host", "invalid_request", "not_found"]);
  expect((await ok(change(teacher, { title: "Week 2" }))).group.challenges).toMatchObject([
    { title: "Week 2", open: true },
  ]);
});

test("in a lesson, an open page hears of each round, a pupil who stalls is flagged, and all winners are counted", async () => {
  const names = [..."ABCDEFG"];
  const { id, teacher, pupils, progressOf } = await withHomework(names);
  const seen = await watching(teacher, id);
  const settings = { countdownSeconds: 0, secrets: "own", win: "accuracy" };
  const code = await openLesson(teacher, id, pupils, { settings, options: { rounds: 2, advance: "host" } });
  const [stalling, ...others] = pupils;
  for (const round of [1, 2]) {
    const before = seen.groups.at(-1).progressChanges;
    await ok(teacher.request("round:start", { code }));
    for (const pupil of others) {
      await pupil.until((room) => room.round?.number === round);
      await finish(pupil);
    }
    await ok(teacher.request("round:end", { code, round }));
    await expect.poll(() => seen.groups.at(-1).progressChanges).toBeGreaterThan(before);
  }
  await expect.poll(async () => (await viewOf(teacher, id)).matches[0]?.winners).toBe(6);
  expect(await progressOf(stalling)).toMatchObject({ needsHelp: true, unfinished: 2, chances: 2 });
  const { rows } = (await ok(teacher.request("room:report", { code }))).report;
  expect(rows.map(({ needsHelp }) => needsHelp)).toEqual([true, ...Array(6).fill(false)]);
});

test("a match in which nobody moved gives no season points", async () => {
  const { id, teacher, pupils } = await withHomework(["Ana", "Ben"]);
  const code = await openLesson(teacher, id, pupils);
  await ok(teacher.request("round:start", { code }));
  await ok(teacher.request("round:end", { code, round: 1 }));
  await expect.poll(async () => (await viewOf(teacher, id)).matches).toHaveLength(1);
  expect((await viewOf(teacher, id)).season.rows).toEqual([]);
});
