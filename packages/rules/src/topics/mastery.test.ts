import { describe, expect, test } from "vitest";
import { seededRandom } from "../core/random.ts";
import { LINE_TOPICS } from "../games/estimate/line.ts";
import { DAY_MS } from "../ranking/period.ts";
import { placing, standingsOf } from "../testing/pupils.ts";
import {
  joinedRecords,
  NEW_TO_TOPIC,
  standingAt,
  standingIn,
  topicRound,
  withTopicRound,
} from "./mastery.ts";

/** A number is the accuracy of a round at the pupil's own level. */
function after(rounds: (number | object)[], record = NEW_TO_TOPIC) {
  const levels: number[] = [];
  for (const each of rounds) {
    const at = (record.rounds.at(-1)?.at ?? 0) + 1;
    const given = typeof each === "number" ? { accuracy: each } : each;
    const round = { id: `${at}`, at, game: "estimate" as const, level: record.level, ...given };
    record = withTopicRound("decimals", record, round);
    levels.push(record.level);
  }
  return { record, levels, ...standingIn("decimals", record) };
}

const atThree = after([95, 95]).record;

describe("a pupil's level", () => {
  test("begins at the first, rises from 85 to the last, and falls under 60", () => {
    expect(after([84]).level).toBe(1);
    expect(after([85, 90, 100, 95, 100]).levels).toEqual([2, 3, 4, 5, 5]);
    expect(after([60], atThree).level).toBe(3);
    expect(after([59], atThree).level).toBe(2);
    expect(after([10, 10]).levels).toEqual([1, 1]);
  });

  test("begins where a lesson first measures them, so a weak start costs one level and not all", () => {
    expect(after([{ level: 4, accuracy: 50 }]).level).toBe(3);
    expect(after([{ level: 4, accuracy: 30, game: "guess" }]).isUnmeasured).toBe(true);
    expect(after([{ level: 4, accuracy: 70 }]).isUnmeasured).toBeUndefined();
  });

  test("is not moved by one poor round among good ones", () => {
    expect(after([80, 80, 45], atThree).levels).toEqual([3, 3, 3]);
  });

  test("waits two rounds before a level that was too hard is tried again", () => {
    expect(after([40, 95, 95, 40, 95, 95, 70], atThree).levels).toEqual([2, 2, 3, 2, 2, 3, 3]);
  });

  test.each([
    { incomplete: "abandoned" },
    { incomplete: "interrupted" },
    { incomplete: "unplayed" },
    { isPartial: true },
    { restsOnOthers: true },
    { game: "guess" },
    { level: undefined },
  ])("is not moved by a round with %o", (why) => {
    const rounds = [0, 100, 100].map((accuracy) => ({ accuracy, level: 3, ...why }));
    expect(after(rounds, atThree).levels).toEqual([3, 3, 3]);
  });

  test("counts a round as partial if the pupil missed some of it, or let over a quarter go by", () => {
    const played = { id: "", at: 0, game: "estimate", accuracy: 60 } as const;
    const answer = { expression: "1", min: 0, max: 2, truth: 1, value: 1 };
    expect(topicRound(played, 50).isPartial).toBe(true);
    expect(topicRound(played, 60, [answer, answer, null, null]).isPartial).toBe(true);
    expect(topicRound(played, 60, [answer, answer, answer, null]).isPartial).toBeUndefined();
  });

  test.each([
    [5, 20, 3],
    [5, 70, 5],
    [4, 90, 5],
    [1, 100, 3],
    [1, 10, 2],
  ])("after a lesson at level %i with %i, goes from 3 to %i", (level, accuracy, expected) => {
    const settled = after([{ level: 3, accuracy: 75 }]).record;
    expect(after([{ level, accuracy }], settled).level).toBe(expected);
  });

  test("is first set by good work in another of the topic's games", () => {
    expect(after([{ game: "guess", level: 4, accuracy: 95 }]).level).toBe(4);
    expect(after([{ game: "guess", level: 4, accuracy: 80 }]).level).toBe(1);
  });

  test("counts a round once, however late it comes again", () => {
    const { record } = after([95, ...Array(20).fill(70)]);
    const first = after([95]).record.rounds[0];
    for (const round of [first, ...record.rounds])
      expect(withTopicRound("decimals", record, round)).toBe(record);
    expect(record.rounds).toHaveLength(8);
  });

  test("is the later one when two classes have had the pupil", () => {
    const later = after([30], atThree).record;
    expect(joinedRecords("decimals", atThree, later)).toEqual(later);
    expect(joinedRecords("decimals", later, atThree)).toEqual(later);
  });

  test("suits nine in ten simulated pupils after five rounds on a line", () => {
    const shares = LINE_TOPICS.map((topic) => placing(topic, { kinds: 5, each: 4, measured: 6 }).placed);
    expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThanOrEqual(0.9);
  });

  // A round of these is three puzzles or one secret, which places fewer. docs/figures.md gives the figures.
  test.each(["factors", "reasoning"] as const)("tells a strong pupil from a weak one in %s", (topic) => {
    const levelOf = (ability: number) => standingsOf({ ability }, topic, seededRandom(1)).at(-1)!.level;
    expect(levelOf(-1)).toBeLessThanOrEqual(2);
    expect(levelOf(6)).toBeGreaterThanOrEqual(4);
  });
});

describe("a pupil's state", () => {
  const abandoned = { accuracy: 100, incomplete: "abandoned" };

  test.each([
    ["two rounds", [100, 100], "practising", false],
    ["two poor rounds", [0, 0], "practising", false],
    ["rounds that the teacher stopped", Array(3).fill({ incomplete: "interrupted" }), "practising", false],
    ["a table's rounds", Array(3).fill({ accuracy: 100, restsOnOthers: true }), "practising", false],
    ["the lower half of the band", [70, 70, 70], "practising", true],
    ["the upper half of the band", [75, 80, 75], "secure", true],
    ["a poor start that is over", [10, 10, 10, 80, 80, 80, 80, 80], "secure", true],
    ["no level that is easy enough", [55, 55, 55], "needs-help", true],
    ["giving up", [80, abandoned, abandoned], "needs-help", true],
    ["a lesson beyond them", [95, ...Array(3).fill({ level: 4, accuracy: 30 })], "needs-help", true],
  ])("after %s", (_, rounds, state, enough) => expect(after(rounds)).toMatchObject({ state, enough }));

  test("fades after a term, and the level stays", () => {
    const { record } = after([90, 90, 80]);
    const standing = standingIn("decimals", record);
    expect(standingAt(standing, 100 * DAY_MS).state).toBe("secure");
    expect(standingAt(standing, 130 * DAY_MS)).toEqual({
      level: 3,
      state: "practising",
      enough: false,
      lastAt: 3,
    });
    expect(after([{ at: 130 * DAY_MS, accuracy: 80 }], record)).toMatchObject({ level: 3, enough: false });
  });
});

test("a game that has no accuracy, or that a table shares, is not held against a pupil who does not finish it", () => {
  const unplayed = [{ game: "sum15" }, { game: "clues", restsOnOthers: true }, { game: "bluff" }];
  const rounds = unplayed.map((round) => ({ ...round, incomplete: "unplayed" }));
  expect(after([95, 95, 95, ...rounds]).state).toBe("secure");
});
