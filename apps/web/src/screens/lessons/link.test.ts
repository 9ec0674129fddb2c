import { expect, test } from "vitest";
import { pack } from "../../components/packed-link.ts";
import { withOwnQuestions, type LessonDraft } from "./draft.ts";
import { fragmentOf, lessonIn } from "./link.ts";

const QUESTION = { text: "How tall?", answer: 3, min: 0, max: 9 };
const LESSON: LessonDraft = {
  ...{ title: "<b>Door</b> «درس»", aim: "Estimate 📏", questions: ["Why?", ""] },
  ...{ rounds: ["ten", "own/1", "decimals/auto"], own: [[QUESTION]] },
};
const read = (fragment: string) =>
  lessonIn(fragment, (questions) => questions.every((each: any) => each.text));

test("a link gives its lesson back, without questions that no round plays", () => {
  const withUnused = {
    ...LESSON,
    rounds: LESSON.rounds.with(1, "own/2"),
    own: [[{ text: "Old" }], [QUESTION]],
  };
  expect(read(fragmentOf(withUnused))).toEqual(LESSON);
});

test.each([
  ["that was cut", fragmentOf(LESSON).slice(0, -9), "cut"],
  ["with 13 rounds", pack({ ...LESSON, rounds: Array(13).fill("ten") }), "large"],
  ["with 60 questions", pack({ ...LESSON, own: Array(3).fill(Array(20).fill(QUESTION)) }), "large"],
  ["that unpacks to megabytes", pack({ ...LESSON, aim: " ".repeat(1_000_000) }), "large"],
  ["with an unknown exercise", pack({ ...LESSON, rounds: ["calculus/auto"] }), "newer"],
  ["that lacks a round's questions", pack({ ...LESSON, own: [] }), "damaged"],
  ["with a question that cannot be played", pack({ ...LESSON, own: [[{}]] }), "damaged"],
  ["with a title that cannot be saved", pack({ ...LESSON, title: "x".repeat(41) }), "damaged"],
  ["of a set of questions", pack(["Quiz", ["?", 1, 0, 2]]), "damaged"],
  ["of nothing", pack(null), "damaged"],
])("a link %s is refused for its cause", (_what, fragment, problem) => {
  expect(read(fragment)).toBe(problem);
});

test("a long set is spread evenly over rounds, in the place of the one that was changed", () => {
  const { rounds, own } = withOwnQuestions(LESSON, Array(25).fill(QUESTION), "own/1");
  expect([rounds, own.map(({ length }) => length)]).toEqual([
    ["ten", "own/1", "own/2", "decimals/auto"],
    [13, 12],
  ]);
});
