import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, exerciseNamed, practiceSet, roundsOf, seededRandom, TOPICS } from "@numberhall/rules";
import { expect, onTestFinished, test, vi } from "vitest";
import { classOf, finish, idOf } from "../testing/groups.ts";
import { ok, player, refusal, startSite } from "../testing/site.ts";
import { EXTENT } from "./extent.ts";

const PRACTICE = { id: "practice", name: "Kim", topic: "reasoning" } as const;

test("a set stays in its topic, is never above its level, and has another game where the topic has one", () => {
  for (const topic of TOPICS)
    for (const level of [1, 2, 3, 4, 5]) {
      const names = practiceSet({ topic, level }, false, seededRandom(level));
      expect(roundsOf(names, "alone").ok).toBe(true);
      const set = names.map((name) => exerciseNamed(name)!);
      expect(set.every((each) => each.topic === topic && each.level <= level)).toBe(true);
      expect(new Set(names).size, topic).toBe(topic === "fractions" ? 1 : 2);
    }
});

test("a pupil practises again in the same room, at a level that has risen, and their teacher sees it as practice", async () => {
  const { url } = await startSite({ ADDRESS_ROOMS_PER_MINUTE: "1" });
  const { id, teacher, pupils } = await classOf(url, ["Ana"]);
  const [ana] = pupils;
  const start = async () => (await ok(ana.request("challenge:start", { ...PRACTICE, group: id }))).room;
  const rounds = async () => (await ok(teacher.request("group:rounds", { id, playerId: idOf(ana) }))).rounds;
  // None of these rooms is counted against the school's address.
  for (const topic of TOPICS) await ok(ana.request("challenge:start", { ...PRACTICE, topic, group: id }));
  const { code } = await start();
  for (const played of [0, 1, 2]) {
    expect((await start()).challenge.played).toHaveLength(played);
    await ok(ana.request("round:start", { code }));
    await finish(ana);
  }
  await expect.poll(rounds).toMatchObject(Array(3).fill({ practice: true, topic: "reasoning" }));

  expect(await start()).toMatchObject({ code, round: null, challenge: { played: [] } });
  await ok(ana.request("round:start", { code }));
  await finish(ana);
  await expect.poll(rounds).toHaveLength(4);
  expect((await rounds())[0].level).toBeGreaterThan(1);
  expect(ana.room.challenge.played).toHaveLength(1);

  const limit = vi.spyOn(GROUP_LIMITS, "practiceSetsADay", "get").mockReturnValue(2 as never);
  onTestFinished(() => limit.mockRestore());
  for (const round of [5, 6]) {
    await ok(ana.request("round:start", { code }));
    await ok(ana.request("round:resign", { code, round }));
  }
  expect(await refusal(ana.request("challenge:start", { ...PRACTICE, group: id }))).toBe("rate_limited");
});

test("practice that a pupil stops is not held against them", async () => {
  const { url } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana"]);
  const [ana] = pupils;
  const { code } = (await ok(ana.request("challenge:start", { ...PRACTICE, group: id }))).room;
  for (const round of [1, 2, 3]) {
    await ok(ana.request("round:start", { code }));
    await ok(ana.request("round:resign", { code, round }));
  }
  const progress = async () => (await ok(teacher.request("group:progress", { id }))).progress.pupils[0];
  await expect.poll(async () => (await progress()).topics.reasoning?.rounds).toBe(3);
  expect(await progress()).toMatchObject({ needsHelp: false, topics: { reasoning: { enough: false } } });
});

test("practice still counts in a class that is half full, and takes none of the space for its lessons' moves", async () => {
  const { url, services } = await startSite();
  const { id, teacher, pupils } = await classOf(url, ["Ana", "Ben"]);
  const [[ana, ben], { records }] = [pupils, services.groups];
  const held = { size: GROUP_LIMITS.historyBytes / 2, isCounted: true, hasTopics: true };
  await records.change(id, (draft) => accept(draft.put(EXTENT, { ...draft.peek(EXTENT), ...held })));
  const { code } = (await ok(ana.request("challenge:start", { ...PRACTICE, group: id }))).room;
  await ok(ana.request("round:start", { code }));
  await finish(ana);
  const { replayId } = (await ana.until(({ round }) => round.replayId)).round;
  expect((await records.open(id)).peek(EXTENT).size).toBe(held.size);
  expect(await ok(teacher.request("group:rounds", { id, playerId: idOf(ana) }))).toMatchObject({
    rounds: [{ practice: true, resultOnly: true }],
    progress: { pupils: [{ topics: { reasoning: { level: 2 } } }] },
  });
  const mayOpen = async (who) => (await who.request("replay:get", { id: replayId })).ok;
  expect(await Promise.all([ana, ben, player(url)].map(mayOpen))).toEqual([true, false, false]);
});

test("someone in no class practises at the level that they choose, and not in a class's name", async () => {
  const { url } = await startSite();
  const { id } = await classOf(url, ["Ana"]);
  const start = (fields) => player(url).request("challenge:start", { ...PRACTICE, ...fields });
  const { room } = await ok(start({ topic: "decimals", level: 4 }));
  expect(room.challenge.rounds[0].exercise).toMatchObject({ topic: "decimals", level: 4 });
  expect([await refusal(start({ group: id })), await refusal(start({ topic: undefined }))]).toEqual([
    "not_member",
    "invalid_request",
  ]);
});
