// Homework that is set for some pupils only.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { BOARD_NAMES } from "@numberhall/rules";
import { expect, test } from "vitest";
import { classOf, finish, groupOf, idOf, setHomework, storedText, viewOf } from "../testing/groups.ts";
import { ok, refusal, startSite } from "../testing/site.ts";
import { CHALLENGES } from "./challenges.ts";

const DAY = 86_400_000;

async function withClass() {
  const site = await startSite();
  const made = await classOf(site.url, ["Ana", "Ben", "Cy"]);
  const ask = (chosen, rounds = ["ten"]) =>
    made.teacher.request("group:set-challenge", {
      ...{ id: made.id, title: "Extra", rounds, closesAt: Date.now() + DAY },
      playerIds: chosen?.map(idOf),
    });
  const set = async (chosen, rounds?) => (await ok(ask(chosen, rounds))).group.challenges[0].id;
  const doneIn = async () => (await viewOf(made.teacher, made.id)).challenges[0].done;
  return { ...made, site, ask, set, doneIn };
}

async function begin(pupil, id: string) {
  const { code } = (await ok(pupil.request("challenge:start", { id, name: "" }))).room;
  await ok(pupil.request("round:start", { code }));
  return { code, round: 1 };
}

/** Whatever a pupil can ask about their class. */
async function allSeenBy(pupil, id: string) {
  const asks = [
    ["group:get", { id }],
    ["group:progress", { id }],
    ["group:rounds", { id, playerId: idOf(pupil) }],
    ...BOARD_NAMES.map((board) => ["board:watch", { group: id, board }]),
    ["group:list", {}],
  ];
  const answers = await Promise.all(asks.map(([name, payload]) => ok(pupil.request(name, payload))));
  // Each new watch takes its pupil away for a moment, so who is here depends on timing.
  return JSON.parse(
    JSON.stringify(answers, (key, value) => (["resetsInMs", "here"].includes(key) ? undefined : value)),
  );
}

test("no other pupil learns of it, and those who share it do not learn of each other", async () => {
  const { id, teacher, pupils, set, doneIn } = await withClass();
  const [ana, ben, cy] = pupils;
  await setHomework(teacher, id);
  const before = await allSeenBy(cy, id);
  const challenge = await set([ana, ben], ["hundred"]);
  const shownToBen = await allSeenBy(ben, id);
  await begin(ana, challenge);
  await finish(ana);
  await expect.poll(doneIn).toBe(1);
  expect(await allSeenBy(ben, id)).toEqual(shownToBen);
  await ok(teacher.request("group:change-challenge", { id, challenge, title: "More" }));
  expect(await allSeenBy(cy, id)).toEqual(before);
  const start = (wanted) => cy.request("challenge:start", { id: wanted, name: "" });
  expect(await start(challenge)).toEqual(await start(`${id}-none`));

  const [own] = (await viewOf(ana, id)).challenges;
  expect([own.done, own.standings, own.playerIds]).toEqual([1, [], undefined]);
  expect((await viewOf(teacher, id)).challenges[0].playerIds).toEqual([ana, ben].map(idOf));
  const { pupils: rows } = (await ok(teacher.request("group:progress", { id }))).progress;
  const statuses = Object.fromEntries(rows.map(({ name, homework }) => [name, homework[1]?.status]));
  expect(statuses).toEqual({ Ana: "done", Ben: "not-begun", Cy: undefined });

  // The next one for everyone has no number that skips.
  expect(await setHomework(teacher, id)).toMatch(/-[0-9a-f]{12}$/);
  expect((await viewOf(cy, id)).progressChanges).toBe(before[0].group.progressChanges + 1);
});

test("it is only for pupils of that class, who leave its list when they go", async () => {
  const { id, site, teacher, pupils, ask, set } = await withClass();
  const [ana, ben, cy] = pupils;
  const friends = await groupOf(site.url, ["Kim"]);
  const asked = { title: "Extra", rounds: ["ten"], closesAt: Date.now() + DAY, playerIds: [idOf(ana)] };
  expect([
    await refusal(ask([ana, teacher])),
    await refusal(ask([friends.owner])),
    await refusal(ask([])),
    await refusal(friends.owner.request("group:set-challenge", { ...asked, id: friends.id })),
  ]).toEqual(["not_found", "not_found", "invalid_request", "invalid_request"]);

  await set([ana, ben, cy]);
  const [anaId, benId, cyId] = pupils.map(idOf);
  const next = { name: "Next", kind: "class", playerName: "Rao" } as const;
  const to = (await ok(teacher.request("group:create", next))).group.id;
  await ok(teacher.request("group:remove", { id, playerId: anaId }));
  await ok(teacher.request("group:move-pupils", { id, to, playerIds: [benId] }));
  const { list } = await (await site.services.groups.records.open(id)).get(CHALLENGES);
  expect(list[0].playerIds).toEqual([cyId]);
  await ok(cy.request("player:erase", {}));
  await expect.poll(() => storedText(site)).not.toContain("Extra");
});

test("a year of it takes no place from the whole class's homework", async () => {
  const { id, site, pupils, ask, teacher } = await withClass();
  const { chosenChallenges, openChosenChallenges } = GROUP_LIMITS;
  const list = Array.from({ length: chosenChallenges - 1 }, (_, at) => ({
    ...{ number: at + 1, title: `Extra ${at + 1}`, day: 1, rounds: ["ten"], playerIds: [idOf(pupils[0])] },
    closesAt: at < chosenChallenges - openChosenChallenges ? 1 : Date.now() + DAY,
  }));
  await site.services.groups.records.change(id, (draft) => ({
    ok: true,
    value: draft.put(CHALLENGES, { made: list.length, list }),
  }));
  await ok(ask(pupils));
  expect((await ask(pupils)).error.reason).toBe("error.group.tooManyChallenges");
  await setHomework(teacher, id);
  expect((await viewOf(pupils[1], id)).challenges).toHaveLength(2);
});

test("a first answer in Estimate begins it, although that is an action and no move", async () => {
  const { id, pupils, set } = await withClass();
  const [ana] = pupils;
  const round = await begin(ana, await set([ana], ["decimals/auto"]));
  const { question } = (await ana.until((room) => room.round?.question)).round as any;
  await ok(ana.request("round:act", { ...round, action: "place", question: 1, value: question.min }));
  await expect.poll(async () => (await viewOf(ana, id)).challenges[0].own?.status).toBe("begun");
});
