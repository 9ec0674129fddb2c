import { randomBytes } from "node:crypto";
import { GROUP_LIMITS } from "@numberhall/protocol";
import { DONE } from "@numberhall/rules";
import { afterEach, expect, test, vi } from "vitest";
import { classOf, groupOf, idOf, playMatch, setHomework, storedText, viewOf } from "../testing/groups.ts";
import { ok, player, refusal, startSite } from "../testing/site.ts";
import { CHALLENGES } from "./challenges.ts";
import { bytesIn, EXTENT } from "./extent.ts";
import { roundPart } from "./history.ts";
import { addRound } from "./progress.ts";
import { addMatch, closeSeason } from "./season.ts";
import { weeksPart } from "./weeks.ts";

afterEach(() => vi.useRealTimers());

const DAY = 86_400_000;
const pass = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });

/** A class whose one pupil has really played one round, which `repeat` has her play again. */
async function playedClass() {
  const { url, services } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana"]);
  const [{ groups }, playerId] = [services, idOf(pupils[0])];
  const { replayId } = await playMatch(id, pupils, teacher);
  const played: any = await (await groups.records.open(id)).get(roundPart(replayId));
  const change = (work, of = id) => groups.records.change(of, async (draft) => (await work(draft), DONE));
  await groups.settled();
  return {
    id,
    services,
    teacher,
    playerId,
    change,
    async repeat(count, daysAgo, { accuracy = 100, padding = "" } = {}) {
      const rounds = Array.from({ length: count }, (_, index) => ({
        ...played,
        id: randomBytes(16).toString("hex"),
        at: played.at - daysAgo * DAY + index + 1,
        players: [{ ...played.players[0], accuracy }],
        padding,
      }));
      await change(async (draft) => {
        for (const round of rounds) await addRound(draft, round, services.calendar);
      });
      return rounds;
    },
    /** Stands in for a class that holds 64 MB more than it does. */
    limitTo: (bytes) =>
      change((draft) =>
        draft.put(EXTENT, { ...draft.peek(EXTENT), excess: bytes - GROUP_LIMITS.historyBytes }),
      ),
    rounds: (paging = {}, of = id) => ok(teacher.request("group:rounds", { id: of, playerId, ...paging })),
    async visit(of = id) {
      await viewOf(teacher, of);
      await groups.settled();
      return (await viewOf(teacher, of)).storage;
    },
    async sizes(of = id) {
      let stored = 0;
      for await (const { parts, isHistory } of (services.store as any).archive.record(of))
        if (isHistory) stored += Buffer.byteLength(Object.entries(parts).flat().join(""));
      return { stored, counted: bytesIn((await groups.records.open(of)).peek(EXTENT)) };
    },
    newClass: async () =>
      (await ok(teacher.request("group:create", { name: "Herons", kind: "class", playerName: "Ms Rao" })))
        .group.id,
  };
}

const weeksIn = ({ progress }) => progress.pupils[0].weeks;

test("every round of a week counts once and is listed, however many there are", async () => {
  const { services, repeat, rounds } = await playedClass();
  const [first] = await repeat(100, 14);
  const later = await repeat(150, 14 - 1e-5, { accuracy: 50 });
  for (const again of [first, later[0], later[149]]) await services.groups.addRound(again);
  const all = await rounds();
  expect(weeksIn(all)[0]).toMatchObject({ rounds: 250, graded: 250, accuracy: 70 });
  expect([all.rounds.length, all.more]).toEqual([251, undefined]);
  const some = await rounds({ offset: 40, limit: 120 });
  expect([some.rounds, some.more]).toEqual([all.rounds.slice(40, 160), true]);
});

test("the size counts rounds, lists and a moved pupil's reviews in bytes, and falls when the pupil goes", async () => {
  const { id, teacher, playerId, repeat, sizes, newClass, services } = await playedClass();
  await repeat(120, 7, { padding: "语".repeat(200) });
  const to = await newClass();
  await ok(teacher.request("group:move-pupils", { id, to, playerIds: [playerId] }));
  for (const { stored, counted } of [await sizes(id), await sizes(to)]) {
    expect(stored).toBeGreaterThan(50_000);
    expect(counted / stored).toBeGreaterThanOrEqual(1);
    expect(counted / stored).toBeLessThan(1.02);
  }
  await ok(teacher.request("group:remove", { id: to, playerId }));
  expect(await sizes(to)).toEqual({ stored: 0, counted: 0 });
  expect(await storedText({ services })).not.toContain("past:week");
});

test("a full class forgets its oldest rounds and says so, and its totals stay, even through a move", async () => {
  const { id, teacher, playerId, repeat, limitTo, rounds, visit, sizes, newClass } = await playedClass();
  await repeat(130, -7, { accuracy: 40 });
  const large = await repeat(30, -14, { padding: "x".repeat(100_000) });
  const before = weeksIn(await rounds());
  await limitTo(2_500_000);
  const { forgottenUntil } = await visit();
  expect((await sizes()).stored).toBeLessThan(2_500_000);

  expect((await viewOf(teacher, id)).matches).toMatchObject([{ resultOnly: true }]);
  const after = await rounds();
  const gone = large.filter(({ at }) => at <= forgottenUntil).map((each) => each.id);
  expect([weeksIn(after), after.rounds.length, gone.length]).toEqual([before, 30, 16]);
  for (const { replayId, resultOnly } of after.rounds.slice(10, 20)) {
    const review = await teacher.request("group:review", { id, playerId, replayId });
    expect([review.ok, !resultOnly]).toEqual(Array(2).fill(!gone.includes(replayId)));
  }
  const to = await newClass();
  for (const move of [
    { id, to },
    { id, to, forget: true },
    { id: to, to: id, forget: true },
  ]) {
    const request = { ...move, keep: true, playerIds: [playerId] };
    // Both classes then have that week, and neither can tell which rounds the other has counted.
    if (move.forget)
      expect(await teacher.request("group:move-pupils", { ...request, forget: false })).toMatchObject({
        error: { reason: "error.group.forgets.rounds" },
      });
    await ok(teacher.request("group:move-pupils", request));
  }
  for (const of of [id, to]) expect(await rounds({}, of)).toEqual(after);
});

test("a class that an earlier release let grow too large is whole until 30 days after its owner is warned", async () => {
  const { playerId, change, repeat, rounds, visit, services, id } = await playedClass();
  await repeat(3, 14);
  await change(async (draft) => {
    const { first, next, size } = draft.peek(EXTENT);
    const weeks = (await draft.get(weeksPart(playerId))).map(({ size, lastAt, ...week }) => week);
    draft.put(weeksPart(playerId), weeks);
    draft.put(EXTENT, { first, next, size: size + GROUP_LIMITS.historyBytes, listsSize: 0 });
  });
  const whole = await rounds();
  pass(60 * DAY);
  await services.groups.runDue();
  expect((await services.groups.records.open(id)).peek(EXTENT).listsSize).toBeGreaterThan(600);
  const storage = await visit();
  expect(storage).toEqual({ megabytes: 65, nearlyFull: true, limitedFrom: expect.any(Number) });
  expect(Math.round((storage.limitedFrom - Date.now()) / DAY)).toBe(30);
  expect((await rounds()).rounds).toEqual(whole.rounds);
  pass(31 * DAY);
  expect((await visit()).forgottenUntil).toBeDefined();
  expect(weeksIn(await rounds())).toEqual(weeksIn(whole));
});

test("a round is announced a month before it is 13 months old, and then goes without anyone's visit", async () => {
  const { repeat, rounds, visit, services, sizes } = await playedClass();
  pass(300 * DAY);
  await repeat(1, -300);
  expect((await visit()).expiresAt).toBeUndefined();
  pass(70 * DAY);
  expect((await visit()).expiresAt).toBeLessThan(Date.now() + 28 * DAY);
  pass(31 * DAY);
  await services.groups.runDue();
  const left = await rounds();
  expect([left.rounds.length, weeksIn(left).length]).toEqual([1, 1]);
  expect((await sizes()).stored).toBeLessThan(2_000);
});

test("a 121st homework, a 21st season and a move into a nearly full class are refused until the teacher agrees", async () => {
  const { id, teacher, playerId, change, newClass } = await playedClass();
  const to = await newClass();
  await change(
    (draft) => draft.put(EXTENT, { ...draft.peek(EXTENT), isCounted: true, size: 51_200_000 }),
    to,
  );
  await change(async (draft) => {
    const closed = { day: 1, closesAt: 1, rounds: ["ten"] };
    const list = Array.from({ length: 119 }, (_, at) => ({
      ...closed,
      number: at + 1,
      title: `Week ${at + 1}`,
    }));
    draft.put(CHALLENGES, { made: 119, list });
    const standings = [playerId, "guest"].map((each) => ({ playerId: each, points: 1 }));
    for (let at = 0; at <= 20; at++) {
      if (at > 0) await closeSeason(draft);
      await addMatch(draft, { id: `m${at}`, at, groupId: id, rounds: [], standings });
    }
  });
  await setHomework(teacher, id);
  const titles = async () =>
    (await ok(teacher.request("group:progress", { id }))).progress.homework.map(({ title }) => title);
  const homework = { id, title: "One more", rounds: ["ten"], closesAt: Date.now() + DAY };
  for (const [name, payload, reason, params] of [
    ["group:set-challenge", homework, "challenge", { title: "Week 1" }],
    ["group:close-season", { id }, "season", { number: 1 }],
    ["group:move-pupils", { id, to, playerIds: [playerId] }, "rounds", {}],
  ] as any) {
    const before = [await viewOf(teacher, id), await titles()];
    expect(await teacher.request(name, payload)).toMatchObject({
      error: { reason: `error.group.forgets.${reason}`, params },
    });
    expect([await viewOf(teacher, id), await titles()]).toEqual(before);
    await ok(teacher.request(name, { ...payload, forget: true }));
  }
  expect([(await titles()).length, (await titles())[0]]).toEqual([120, "Week 2"]);
});

test("a group names the room that a 21st would close, before it is opened", async () => {
  const { id, teacher } = await playedClass();
  const open = async () => {
    const { code } = (await ok(teacher.request("room:create", { name: "", game: "guess", group: id }))).room;
    await ok(teacher.request("room:unwatch", { code }));
  };
  for (let rooms = 1; rooms < 19; rooms++) await open();
  expect((await viewOf(teacher, id)).storage.roomToClose).toBeUndefined();
  await open();
  const code = (await viewOf(teacher, id)).storage.roomToClose;
  await ok(teacher.request("room:peek", { code }));
  await open();
  expect((await teacher.request("room:peek", { code })).ok).toBe(false);
});

test("a group changes its link before it forgets anyone whom it removed", async () => {
  const { url, services } = await startSite();
  const { id, code, owner, members } = await groupOf(url, ["Ana", "First", "Last"]);
  const [, first, last] = members;
  const remove = async (member) =>
    (await ok(owner.request("group:remove", { id, playerId: idOf(member) }))).group.code;
  expect(await remove(first)).toBe(code);
  const others = Array.from({ length: GROUP_LIMITS.removed - 1 }, (_, index) => `p${index}`);
  await services.groups.records.change(id, (draft) => {
    draft.update({ removed: [...draft.group.removed, ...others] });
    return DONE;
  });
  const newCode = await remove(last);
  expect(await refusal(first.request("group:join", { code, name: "First" }))).toBe("not_found");
  expect(await refusal(last.request("group:join", { code: newCode, name: "Last" }))).toBe("removed");
  await ok(player(url).request("group:join", { code: newCode, name: "New" }));
});
