import { errorText, t } from "@numberhall/messages";
import { expect, test } from "vitest";
import { messageOf } from "../core/decision.ts";
import { TOPICS } from "../core/topics.ts";
import { gameNamed } from "../games/registry.ts";
import { accepted } from "../testing/decisions.ts";
import { exerciseNamed, exercisesFor, roundsOf, type Way } from "./exercises.ts";

test.each([
  ["ten", "reasoning", { max: 10, maxAttempts: 5 }],
  ["thirty", "reasoning", { max: 30, maxAttempts: 6 }],
  ["hundred", "reasoning", { difficulty: "medium" }],
  ["thousand", "place-value", { max: 1000, maxAttempts: 11 }],
  ["below-zero", "negatives", { min: -50, max: 50, maxAttempts: 8 }],
  ["warmth", "reasoning", { hints: "warmth", maxAttempts: 7 }],
  ["divisor", "factors", { hints: "divisor", max: 100, maxAttempts: 7 }],
  ["halfway", "reasoning", { hints: "halfway", max: 100, maxAttempts: 6 }],
  ["hard", "reasoning", { difficulty: "hard" }],
  ["lie", "reasoning", { variant: "lie" }],
  ["digits", "reasoning", { variant: "digits" }],
  ["sprint", "reasoning", { variant: "sprint" }],
  ["sum15", "operations", { tiles: "classic", rule: "three" }],
  ["dealt", "operations", { tiles: "dealt" }],
  ["bluff", "reasoning", { keeper: "host" }],
])("the released name %s is the same round, under %s", (name, topic, settings) => {
  expect(accepted(roundsOf([name], "together"))).toMatchObject([{ settings, exercise: { topic } }]);
  expect(exercisesFor("together").filter((each) => each === exerciseNamed(name))).toHaveLength(1);
});

test("no two exercises have the same name or the same title", () => {
  const all = exercisesFor("together");
  const names = all.flatMap(({ name, formerName }) => (formerName ? [name, formerName] : [name]));
  for (const texts of [names, all.map(({ title }) => t(title))])
    expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
});

test("each topic is practised in its games", () => {
  const gamesOf = (topic) => [
    ...new Set(exercisesFor("together").flatMap((each) => (each.topic === topic ? [each.game] : []))),
  ];
  expect(Object.fromEntries(TOPICS.map((topic) => [topic, gamesOf(topic).sort().join(" ")]))).toEqual({
    "place-value": "clues estimate guess",
    operations: "estimate sum15 target",
    factors: "clues guess sum15",
    fractions: "estimate sum15",
    decimals: "estimate guess sum15",
    negatives: "estimate guess sum15",
    reasoning: "bluff guess sum15",
  });
});

test("what is played alone is graded, and has no clock", () => {
  const names = exercisesFor("alone").map(({ name }) => name);
  for (const { game, settings } of accepted(roundsOf(names, "alone"))) {
    expect(gameNamed(game).grading).toBeDefined();
    expect(
      Object.entries(settings).filter(([name, value]) => /^(round|question|turn)Seconds/.test(name) && value),
    ).toEqual([]);
  }
});

test("a refusal names the round, and explains the pattern in a line", () => {
  const refusal = (name: string, way: Way) =>
    errorText(messageOf((roundsOf(["ten", name], way) as any).error));
  for (const name of ["estimate/decimals/6", "estimate/decimals", "decimals", "constructor", ""])
    expect(refusal(name, "together")).toBe(
      "rounds.1 is not an exercise. Names are like estimate/decimals/3 or decimals/auto, and /api/exercises lists them.",
    );
  expect(refusal("sum15/decimals/1", "alone")).toBe("rounds.1 cannot be played alone.");
});
