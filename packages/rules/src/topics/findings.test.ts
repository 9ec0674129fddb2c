import { describe, expect, test } from "vitest";
import { seededRandom } from "../core/random.ts";
import { estimateGame } from "../games/estimate/game.ts";
import { valueOf } from "../games/estimate/line.ts";
import { PEOPLE, playAs } from "../testing/people.ts";
import { CARELESS, misnaming, naming } from "../testing/pupils.ts";
import { exerciseAt, roundsOf } from "./exercises.ts";
import { canShow, findingIn, predicted } from "./findings.ts";
import { homeworkFor } from "./mastery.ts";
import { MISCONCEPTION_IDS, MISCONCEPTIONS } from "./misconceptions.ts";

const answer = (expression: string, value = valueOf(expression), max = 1, min = 0) => ({
  ...{ expression, min, max, value },
  truth: valueOf(expression),
});

test.each([
  ["small-numbers-spread", "10", 0, 100, 50],
  ["digits-swapped", "27", 0, 100, 72],
  ["smaller-from-larger", "41-28", 0, 50, 27],
  ["smaller-from-larger", "412-287", 0, 500, 275],
  ["larger-denominator", "1/8", 0, 1, 0.8],
  ["numerator-only", "3/4", 0, 1, 0.3],
  ["line-as-whole", "3/4", 0, 2, 1.5],
  ["longer-is-larger", "0.8", 0, 1, 0.08],
  ["zero-ignored", "0.07", 0, 1, 0.7],
  ["negatives-reversed", "-7", -10, 10, -3],
  ["sign-ignored", "-7", -10, 10, 7],
] as const)("%s puts %s, on a line from %i to %i, at %d", (id, expression, min, max, place) => {
  expect(predicted(id, answer(expression, 0, max, min))).toBeCloseTo(place);
  expect(canShow(id, answer(expression, 0, max, min))).toBe(true);
});

describe("a misconception", () => {
  const [wrong, right, other] = [answer("0.8", 0.1), answer("0.8"), answer("0.45")];
  const named = (...rounds: (typeof wrong)[][]) =>
    findingIn(
      "decimals",
      rounds.map((round) => [...round, other, other]),
    );

  test("is named on three answers over two rounds, which are its evidence", () => {
    expect(named([wrong, wrong], [right, wrong])).toEqual({
      misconception: "longer-is-larger",
      evidence: [wrong, wrong, wrong],
    });
  });

  test("is not named on fewer answers, one round, half of its questions, or answers that are only wrong", () => {
    expect(named([wrong], [wrong])).toBeUndefined();
    expect(named([wrong, wrong, wrong], [right])).toBeUndefined();
    expect(named([wrong, wrong, right], [wrong, right, right])).toBeUndefined();
    expect(named([wrong, wrong], [answer("0.8", 0.3)])).toBeUndefined();
  });

  test("is not named for someone who puts everything in that place", () => {
    const round = [wrong, wrong, answer("0.45", 0.1), answer("0.12", 0.1)];
    expect(findingIn("decimals", [round, round])).toBeUndefined();
  });

  test("clears after two good rounds, however long it was held", () => {
    const [held, good] = [Array(6).fill([wrong, wrong]), [right, right]];
    expect(named(...held, good)).toBeDefined();
    expect(named(...held, good, good)).toBeUndefined();
  });

  test("is not named while a rival predicts the same answers, until one tells them apart", () => {
    const on100 = (expression: string, value?: number) => answer(expression, value, 100);
    const both = [on100("27", 72), on100("38", 81), on100("5", 20), on100("99")];
    expect(findingIn("place-value", [both, both])).toBeUndefined();
    expect(findingIn("place-value", [both, [...both, on100("91", 19)]])?.misconception).toBe(
      "digits-swapped",
    );
  });
});

describe.each(MISCONCEPTION_IDS)("%s", (id) => {
  const { topic, levels } = MISCONCEPTIONS[id];

  test("can show in every round of its levels and its homework, and no question comes twice", () => {
    const random = seededRandom(1);
    const homework = [1, 5].flatMap(
      (level) => (roundsOf(homeworkFor(topic, { level, misconception: id }), "alone") as any).value,
    );
    const lessons = levels.flatMap((level) =>
      Array(4).fill({ ...exerciseAt({ topic, level }).alone, questions: 4 }),
    );
    for (const settings of [...lessons, ...homework.map((round) => round.settings)]) {
      const { play } = playAs(PEOPLE.regular, "estimate", settings, random, random);
      const answers = estimateGame.grading!.lineAnswers!(estimateGame.result(play.round).replay, "ana");
      expect(answers.filter((each) => canShow(id, each!))).not.toEqual([]);
      expect(new Set(answers.map((each) => each!.expression)).size).toBe(settings.questions);
    }
  });
});

test("nine in ten simulated holders are named within five rounds, and none wrongly", () => {
  const all = MISCONCEPTION_IDS.map((id) => naming(id, 8));
  expect(all.reduce((sum, { named }) => sum + named, 0) / all.length).toBeGreaterThanOrEqual(0.9);
  expect(all.filter(({ misnamed }) => misnamed > 0)).toEqual([]);
});

test("at most one in fifty careless pupils is named", () => {
  const topics = [...new Set(MISCONCEPTION_IDS.map((id) => MISCONCEPTIONS[id].topic))];
  const all = topics.flatMap((topic) => Object.keys(CARELESS).map((kind) => misnaming(kind, topic, 5)));
  expect(all.reduce((sum, share) => sum + share) / all.length).toBeLessThanOrEqual(0.02);
});
