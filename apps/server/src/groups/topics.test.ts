import { DAY_MS, DONE, MISCONCEPTIONS } from "@numberhall/rules";
import { valueOf } from "@numberhall/rules/estimate";
import { afterEach, expect, test, vi } from "vitest";
import { goBackTo, LOADERS, openSamples } from "../store/testing/samples.ts";
import { classOf, idOf, setHomework, storedText } from "../testing/groups.ts";
import { ok, startSite } from "../testing/site.ts";
import { roundPart } from "./history.ts";
import { levelsOf } from "./topics.ts";
import { forgetPage, pagesOf } from "./weeks.ts";

afterEach(() => vi.useRealTimers());

const pass = (ms) => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms, shouldAdvanceTime: true });

/** Ana takes 0.8 for 0.08 in two rounds of homework, and then does a round of fractions without a fault. */
async function classWithFinding() {
  const site = await startSite();
  const { id, teacher, pupils } = await classOf(site.url, ["Ana", "Ben"]);
  const [[ana, ben], { groups }] = [pupils, site.services];
  const rounds = ["estimate/decimals/3", "estimate/decimals/3", "estimate/fractions/2"];
  const { code } = (
    await ok(ana.request("challenge:start", { id: await setHomework(teacher, id, rounds), name: "" }))
  ).room;
  for (let round = 1; round <= rounds.length; round++) {
    if (ana.room!.phase !== "playing") await ok(ana.request("round:start", { code }));
    while (ana.room!.phase === "playing") {
      const { question, number } = ana.room!.round as any;
      const act = (more) =>
        ok(ana.request("round:act", { code, round: number, question: question.number, ...more }));
      const value = MISCONCEPTIONS["longer-is-larger"].predict(question) ?? valueOf(question.expression);
      pass(1_000);
      await act({ action: "place", value });
      await act({ action: "next" });
      await ana.until(
        ({ phase, round }: any) => phase !== "playing" || round.question.number > question.number,
      );
    }
  }
  const playerId = idOf(ana);
  const seenBy = (client, more = {}) => ok(client.request("group:rounds", { id, playerId, ...more }));
  const topics = async (more = {}, by = teacher) => (await seenBy(by, more)).progress.pupils[0].topics;
  await expect.poll(async () => (await topics()).fractions?.rounds).toBe(1);
  return { site, groups, id, teacher, ana, ben, playerId, seenBy, topics };
}

test("a teacher is told a pupil's level and misconception, and the pupil only their level", async () => {
  const { groups, id, teacher, ana, ben, playerId, seenBy, topics } = await classWithFinding();
  const { decimals, ...others } = await topics();
  expect(decimals).toMatchObject({
    level: 3,
    state: "needs-help",
    rounds: 2,
    misconception: "longer-is-larger",
  });
  expect(decimals.evidence.map(({ truth, value }) => Math.round(truth / value))).toEqual([10, 10, 10, 10]);
  expect(others).toMatchObject({
    fractions: { level: 3, state: "practising", enough: false, accuracy: 100 },
  });
  const progressOf = async (client) => (await ok(client.request("group:progress", { id }))).progress.pupils;
  expect(await progressOf(teacher)).toMatchObject([{ playerId, needsHelp: true }, { needsHelp: false }]);

  const { misconception, evidence, ...own } = decimals;
  expect((await topics({}, ana)).decimals).toEqual(own);
  expect((await progressOf(ana))[0].topics.decimals).toEqual(own);
  expect((await progressOf(ben)).map((pupil) => pupil.topics)).toEqual([{}]);

  const levels = await levelsOf(await groups.records.open(id), [playerId, idOf(ben)]);
  expect([...levels.values()]).toEqual([{ decimals: 3, fractions: 3 }, {}]);
  const first = await seenBy(teacher, { topic: "decimals", limit: 1 });
  expect(first).toMatchObject({ rounds: [{ topic: "decimals", level: 3 }], more: true });
  expect((await seenBy(teacher, { topic: "decimals", offset: 1 })).more).toBeUndefined();
  expect((await seenBy(teacher, { topic: "factors" })).rounds).toEqual([]);

  pass(125 * DAY_MS);
  expect((await topics()).decimals).toMatchObject({ level: 3, state: "practising", enough: false });
  expect((await topics()).decimals.misconception).toBeUndefined();
  pass(290 * DAY_MS);
  await groups.tidy(await groups.records.open(id));
  expect(await levelsOf(await groups.records.open(id), [playerId])).toEqual(new Map([[playerId, {}]]));
});

test("topics count a round once, outlast its page, move with the pupil and go with them", async () => {
  const { site, groups, id, teacher, playerId, seenBy, topics } = await classWithFinding();
  const before = await topics();
  for (const { replayId } of (await seenBy(teacher)).rounds)
    await groups.addRound(await (await groups.records.open(id)).get(roundPart(replayId)));
  expect(await topics()).toEqual(before);

  await groups.records.change(id, async (draft) => {
    for (const page of await pagesOf(draft, playerId))
      await forgetPage(draft, playerId, page, { keepTotals: true });
    return DONE;
  });
  const creation = { name: "Herons", kind: "class", playerName: "Ms Rao" } as const;
  const to = (await ok(teacher.request("group:create", creation))).group.id;
  await ok(teacher.request("group:move-pupils", { id, to, playerIds: [playerId] }));
  expect(await topics({ id: to })).toEqual(before);
  expect(await storedText(site)).toContain(`topic:${playerId}:decimals`);

  await ok(teacher.request("group:remove", { id: to, playerId }));
  await groups.settled();
  expect(await storedText(site)).not.toMatch(/"topics?:/);
});

test.each(["2-classes", "3"])("the rounds of format %s are under their topics and levels", async (format) => {
  const expected = goBackTo(format);
  const { as, services } = await openSamples(await LOADERS["SQLite file"](format), expected);
  const [{ id }, teacher] = [expected.groups.Otters, as("Ms Rao")];
  // Format 3 needs no upgrade, so its rounds are sorted once somebody comes.
  if (format === "3") await ok(teacher.request("group:get", { id })).then(() => services.groups.settled());
  const { rounds, progress } = await ok(
    teacher.request("group:rounds", { id, playerId: expected.playerIds.Ana }),
  );
  // She played up to 10, 30 and 100, and halved well.
  expect(rounds.map(({ topic, level }) => `${topic} ${level}`)).toEqual(
    [2, 2, 1, 1, 2, 1, 1, 1].map((level) => `reasoning ${level}`),
  );
  expect(progress.pupils[0].topics).toEqual({
    reasoning: expect.objectContaining({ level: 3, state: "secure", rounds: 8 }),
  });
});
