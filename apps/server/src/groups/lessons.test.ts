import { join } from "node:path";
import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept } from "@numberhall/rules";
import { afterEach, expect, test, vi } from "vitest";
import { readConfig } from "../config.ts";
import { capture } from "../maintenance/backup/capture.ts";
import { restoreBackup } from "../maintenance/backup/restore.ts";
import { writeBackup } from "../maintenance/backup/writing.ts";
import { Observer } from "../testing/audiences/observer.ts";
import { classOf, finish, idOf, openLesson, storedText, viewOf } from "../testing/groups.ts";
import { tempFolder } from "../testing/processes.ts";
import { ok, player, startSite } from "../testing/site.ts";
import { LESSONS } from "./lessons.ts";

const ANSWERS = [73_194, 28_657];
const LESSON = {
  ...{ title: "Big numbers", aim: "Estimate crowds", questions: ["What did you count?", "What changed?"] },
  rounds: ["own/1", "ten", "own/2"],
  own: ANSWERS.map((answer) => [{ text: "How many fans?", answer, min: 0, max: 100_000 }]),
};

async function secondClass(teacher) {
  return (await ok(teacher.request("group:create", { name: "5C", kind: "class", playerName: "Ms Rao" })))
    .group.id;
}
const lessonsOf = async (client, id) => (await ok(client.request("group:lessons", { id }))).lessons;

afterEach(() => void vi.useRealTimers());

test("a lesson is in all of its teacher's classes and browsers, outlasts them, and is erased with the teacher", async () => {
  const site = await startSite();
  const { id, teacher, ownerKey } = await classOf(site.url, ["Ana"]);
  await ok(teacher.request("group:save-lesson", { id, ...LESSON }));
  const other = await secondClass(teacher);
  const [{ id: lesson }] = await lessonsOf(teacher, other);
  await ok(
    teacher.request("group:save-lesson", { id: other, lesson, title: "Crowds", rounds: LESSON.rounds }),
  );
  expect(await lessonsOf(teacher, id)).toMatchObject([
    { id: "1", title: "Crowds", aim: LESSON.aim, ownCounts: [1, 1] },
  ]);

  const atHome = player(site.url);
  await ok(atHome.request("group:own", { id, key: ownerKey, name: "Ms Rao" }));
  const own = await ok(atHome.request("group:own-questions", { id: await secondClass(atHome), lesson }));
  expect(own.own).toEqual(LESSON.own);

  await ok(teacher.request("group:delete", { id }));
  expect((await viewOf(teacher, other)).lessons).toEqual([
    { id: lesson, title: "Crowds", rounds: LESSON.rounds },
  ]);
  expect(await storedText(site)).toContain(String(ANSWERS[0]));
  await ok(teacher.request("player:erase", {}));
  expect(await storedText(site)).not.toMatch(/Crowds|How many fans/);
});

test("a lesson that a released class stored moves to its teacher's library when it is changed, under the same id", async () => {
  const site = await startSite();
  const { id, teacher } = await classOf(site.url, ["Ana"]);
  const stored = { id: "3", title: "Earlier", rounds: ["ten", "thirty"] };
  await site.services.groups.records.change(id, (draft) =>
    accept(draft.put(LESSONS, { made: 3, list: [stored] })),
  );
  const other = await secondClass(teacher);
  await ok(teacher.request("group:save-lesson", { id, lesson: "3", title: "Later", rounds: stored.rounds }));
  const { group } = await ok(teacher.request("group:save-lesson", { id, title: "New", rounds: ["ten"] }));
  expect(group.lessons).toEqual([
    { ...stored, title: "Later" },
    { id: "4", title: "New", rounds: ["ten"] },
  ]);
  expect((await lessonsOf(teacher, other)).map(({ title }) => title)).toEqual(["Later", "New"]);
});

test("a library that no class has used for as long as a class is kept is deleted", async () => {
  const site = await startSite();
  const { id, teacher } = await classOf(site.url, ["Ana"]);
  await ok(teacher.request("group:save-lesson", { id, ...LESSON }));
  const { libraries } = site.services.groups;
  const isKeptAfter = async (share: number) => {
    vi.setSystemTime(Date.now() + share * GROUP_LIMITS.keptMs);
    await libraries.expire(`lessons:${idOf(teacher)}`);
    return (await storedText(site)).includes(LESSON.title);
  };
  vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  expect(await isKeptAfter(0.6)).toBe(true);
  await libraries.renew(idOf(teacher));
  expect([await isKeptAfter(0.6), await isKeptAfter(0.6)]).toEqual([true, false]);
});

test.each(["a second teacher", "a cover adult"])(
  "%s can run a lesson, and is never sent its answers",
  async (who) => {
    const { url } = await startSite();
    const { id, teacher, ownerKey, pupils } = await classOf(url, ["Ana"]);
    await ok(teacher.request("group:save-lesson", { id, ...LESSON }));
    const colleague = await Observer.connect(url);
    const { coverKey } = await ok(teacher.request("group:make-cover", { id, days: 1 }));
    const [claim, key] = who === "a cover adult" ? ["group:cover", coverKey] : ["group:own", ownerKey];
    await ok(colleague.ask(claim, { id, key, name: "Mr Li" }));
    expect((await ok(colleague.ask("group:lessons", { id }))).lessons).toMatchObject([
      { authorId: idOf(teacher) },
    ]);
    // It has questions of the teacher's own, so not even a second teacher can change it.
    for (const name of ["group:own-questions", "group:save-lesson", "group:remove-lesson"])
      expect(
        (await colleague.ask(name, { id, lesson: "1", title: "Mine", rounds: ["ten"] })).error.code,
      ).toBe("not_host");

    const opening = { name: "Mr Li", game: "guess", group: id, lesson: "1" };
    await ok(colleague.ask("room:create", { ...opening, trial: true }));
    const { code } = (await ok(colleague.ask("room:create", { ...opening, as: "spectator" }))).room;
    await ok(pupils[0].request("room:join", { code }));
    for (let round = 1; round <= 3; round++) {
      await ok(colleague.ask("round:start", { code }));
      if (round < 3) await ok(colleague.ask("round:end", { code, round }));
    }
    await ok(colleague.ask("room:configure", { code, options: { rounds: 4 }, keepMatch: true }));
    await ok(colleague.ask("room:sync", { code, as: "screen" }));
    const sent = JSON.stringify([colleague.received, pupils[0].room]);
    expect(sent).toContain(LESSON.aim);
    expect(sent).not.toMatch(new RegExp(`\\b(${ANSWERS.join("|")})\\b`));
  },
);

async function withColleague() {
  const site = await startSite();
  const { id, teacher, ownerKey: key } = await classOf(site.url, ["Ana"]);
  const colleague = player(site.url);
  await ok(colleague.request("group:own", { id, key, name: "Mr Li" }));
  const save = (by, title: string, more = {}) =>
    by.request("group:save-lesson", { id, title, rounds: ["ten"], ...more });
  const titles = async (by, of = id) => (await lessonsOf(by, of)).map(({ title }) => title).sort();
  return { site, id, key, teacher, colleague, save, titles };
}

test("any of a class's teachers can change a lesson that was planned in it, and none that was planned elsewhere", async () => {
  const { id, teacher, colleague, save, titles } = await withColleague();
  await ok(save(teacher, "Tens"));
  await ok(save(teacher, "Apart", { id: await secondClass(teacher) }));
  const [here, apart] = await lessonsOf(colleague, id);
  expect([here.readOnly, apart.readOnly]).toEqual([undefined, true]);
  expect((await save(colleague, "Mine", { lesson: apart.id })).error.code).toBe("not_host");
  await ok(save(colleague, "Ones", { lesson: "1" }));
  expect(await titles(teacher)).toEqual(["Apart", "Ones"]);

  // Questions of their own must not reach the first teacher, so those make a new lesson.
  await ok(save(colleague, "", { ...LESSON, lesson: "1" }));
  expect((await teacher.request("group:own-questions", { id, lesson: "2" })).error.code).toBe("not_host");
  await ok(colleague.request("group:remove-lesson", { id, lesson: "1" }));
  expect(await titles(teacher)).toEqual(["Apart", LESSON.title]);
});

test.each(["leaves", "is removed"])("a class keeps the lessons of a teacher who %s", async (how) => {
  const { id, key, teacher, colleague, save, titles } = await withColleague();
  const other = await secondClass(teacher);
  await ok(save(teacher, "Tens"));
  await ok(save(teacher, "Apart", { id: other }));
  await ok(
    how === "leaves"
      ? teacher.request("group:leave", { id })
      : colleague.request("group:remove", { id, playerId: idOf(teacher) }),
  );
  expect(await titles(colleague)).toEqual(["Tens"]);
  await ok(save(colleague, "Ones", { lesson: "1" }));
  expect([await titles(colleague), await titles(teacher, other)]).toEqual([["Ones"], ["Apart", "Tens"]]);
  if (how !== "leaves") return;
  await ok(teacher.request("group:own", { id, key, name: "Ms Rao" }));
  expect((await lessonsOf(teacher, id)).filter((each) => each.id === "1")).toHaveLength(1);
});

test("a new lesson does not replace one that a crash or a backup left the class unaware of", async () => {
  const { site, id, teacher, save, titles } = await withColleague();
  const forgetCount = () =>
    site.services.groups.records.change(id, (draft) => accept(draft.put(LESSONS, { made: 0, list: [] })));
  for (const title of ["Tens", "Tens", "Ones"]) await forgetCount().then(() => ok(save(teacher, title)));
  expect(await titles(teacher)).toEqual(["Ones", "Tens"]);

  const [file, env] = [join(tempFolder(), "backup.jsonl"), { DATA_DIR: tempFolder() }];
  await ok(save(teacher, "", LESSON));
  await writeBackup(file, capture((site.services.store as any).archive));
  await restoreBackup(file, readConfig(env));
  const again = player((await startSite(env)).url, { token: teacher.identity.token });
  expect((await ok(again.request("group:own-questions", { id, lesson: "3" }))).own).toEqual(LESSON.own);
});

test("a lesson counts as had once pupils play it, and a trial leaves nothing in the class", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana"]);
  await ok(teacher.request("group:set-age", { id, age: 9 }));
  await ok(teacher.request("group:save-lesson", { id, title: "Tens", rounds: ["ten", "ten"] }));
  const playFirstRound = async (code: string, who) => {
    await ok(teacher.request("round:start", { code }));
    await finish(who);
    await teacher.until(({ round }) => round?.replayId);
  };
  const trial = { name: "Ms Rao", game: "guess", group: id, lesson: "1", trial: true } as const;
  const { code } = (await ok(teacher.request("room:create", trial))).room;
  expect((await pupils[0].request("room:join", { code, name: "Ana" })).error.code).toBe("room_locked");
  await playFirstRound(code, teacher);
  const untouched = await viewOf(teacher, id);
  expect([untouched.age, untouched.rooms, untouched.lessonsHad, untouched.progressChanges]).toEqual([
    9,
    [],
    {},
    0,
  ]);

  await playFirstRound(await openLesson(teacher, id, pupils, { lesson: "1" }), pupils[0]);
  expect(Object.keys((await viewOf(teacher, id)).lessonsHad)).toEqual(["1"]);
  expect(await viewOf(pupils[0], id)).not.toHaveProperty("lessonsHad");
});

test("a lesson that cannot be saved is refused for its cause", async () => {
  const { url } = await startSite();
  const { id, teacher } = await classOf(url, ["Ana"]);
  const twenty = Array(20).fill(LESSON.own[0][0]);
  for (const [change, reason] of [
    [{ own: LESSON.own.slice(1) }, "error.lesson.noQuestions"],
    [{ own: [[{ ...twenty[0], max: 5 }], twenty] }, "error.estimate.own.outside"],
    [{ rounds: ["own/1", "own/2", "own/3"], own: [twenty, twenty, twenty] }, "error.lesson.tooManyQuestions"],
    [{ aim: "x".repeat(161) }, "error.lesson.text"],
    [{ own: [["x".repeat(58_000)]] }, "error.request.tooLarge"],
  ] as const)
    expect(
      (await teacher.request("group:save-lesson", { id, ...LESSON, ...change } as any)).error.reason,
    ).toBe(reason);
  expect(await lessonsOf(teacher, id)).toEqual([]);
});
