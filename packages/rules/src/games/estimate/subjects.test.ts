import { describe, expect, test } from "vitest";
import { EVERYONE } from "../../core/game.ts";
import { seededRandom } from "../../core/random.ts";
import { withSeen } from "../../core/seen.ts";
import { dealFor } from "../../testing/play.ts";
import { estimateGame } from "./game.ts";
import { FRIEND_PROMPTS } from "./prompts.ts";
import { start, THREE } from "./testing/start.ts";

describe("a question with a subject", () => {
  const others = (id) => THREE.filter((other) => other !== id);

  test("takes a friend's own answer as the truth, and pays them the others' mean", () => {
    const { play, act, question } = start({ kinds: ["friend"] });
    const { subjectId, min, max } = question();
    act(others(subjectId)[0], "place", { value: min });
    act(others(subjectId)[1], "place", { value: max });
    expect(play.shared().reveals).toEqual([]);
    act(subjectId, "place", { value: min });
    expect(play.shared().reveals).toMatchObject([{ truth: min, count: 2 }]);
    expect(play.points()[subjectId]).toBe(50);
    const outsider = { ...EVERYONE, aliasOf: (id) => `alias-${id}`, proof: true, isOutsider: true };
    const replay = estimateGame.showReplay(estimateGame.result(play.round).replay, outsider);
    expect([replay.reveals[0].others, JSON.stringify(replay).includes("alias-")]).toEqual([
      [min, max],
      false,
    ]);
  });

  test("shows a scale's point to its giver alone, whose clue is filtered", () => {
    const { play, act, refusal, question } = start({ kinds: ["scale"] });
    const { subjectId } = question();
    expect(THREE.filter((id) => play.own(id).point !== undefined)).toEqual([subjectId]);
    expect([
      refusal(subjectId, "place", { value: 5 }),
      refusal(others(subjectId)[0], "clue"),
      refusal(subjectId, "clue", { text: "73 %" }),
      refusal(subjectId, "clue", { text: "rude soup" }),
    ]).toEqual([
      "error.estimate.knows",
      "error.estimate.notGiver",
      "error.estimate.clueWords",
      "error.round.textRefused",
    ]);
    act(subjectId, "clue", { text: " warm\nsoup " });
    for (const id of others(subjectId)) act(id, "place", { value: play.own(subjectId).point });
    expect([play.shared().reveals[0].clue, play.points()[subjectId]]).toEqual(["warm soup", 100]);
    expect(JSON.stringify(estimateGame.result(play.round).replay)).not.toContain("soup");
  });

  describe.each(["friend", "scale"])("of the kind %s", (kind) => {
    test.each(["leaves", "is silent"])("is replaced if the subject %s", (how) => {
      const { play, act, question } = start({ kinds: [kind] }, [...THREE, "dee"]);
      const { subjectId, min } = question();
      act(others(subjectId)[0], "place", { value: min });
      if (how === "leaves") play.withdraw(subjectId);
      play.tick();
      expect(question()).toMatchObject({ number: 2, kind });
      expect(question().subjectId).not.toBe(subjectId);
      expect(play.shared()).toMatchObject({ isReplacement: true, reveals: [], acted: 0 });
    });

    test("needs three people who are not strangers", () => {
      const settings = (estimateGame.parseSettings({ kinds: [kind] }) as any).value;
      const deals = [dealFor(["ana", "ben", "max:easy"]), dealFor(THREE, { company: "strangers" })];
      expect(deals.map((deal) => (estimateGame.deal(settings, deal as never) as any).error.reason)).toEqual([
        "error.estimate.needsThree",
        "error.estimate.strangers",
      ]);
    });
  });

  test("is about everyone equally often, and no prompt comes again until all have come", () => {
    const players = [...THREE, "dee", "eli"];
    const terms = { memory: null, seen: [], random: seededRandom(3) };
    const asked = [];
    while (asked.length < FRIEND_PROMPTS.length + 10) {
      const { play, playQuestion } = start({ kinds: ["friend"], questions: 7 }, players, terms);
      while (!play.over) playQuestion();
      asked.push(...play.shared().reveals.map(({ question }) => question));
      terms.memory = estimateGame.remember(play.round, terms.memory);
      terms.seen = [...withSeen(terms.seen, estimateGame.result(play.round).seen)];
      const counts = players.map((id) => asked.filter(({ subjectId }) => subjectId === id).length);
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }
    const keys = asked.map(({ prompt }) => prompt.key);
    expect(new Set(keys.slice(0, FRIEND_PROMPTS.length)).size).toBe(FRIEND_PROMPTS.length);
    expect(new Set(keys.slice(-80)).size).toBe(80);
  });
});
