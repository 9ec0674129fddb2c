import { expect, test } from "vitest";
import { combined, needsHelp, assess, wholeAccuracy } from "./assessment.ts";

const round = (accuracy, more = {}) => ({ game: "guess" as const, accuracy, ...more });
const givenUp = (accuracy) => round(accuracy, { incomplete: "abandoned" });
const stalled = round(undefined, { incomplete: "unplayed" });
const stopped = (accuracy) => round(accuracy, { incomplete: "interrupted" });

test.each([
  ["careful play", [round(100), round(80)], 90, false],
  ["careless play", [round(100), round(48)], 74, true],
  ["one good guess and giving up, three times", [givenUp(100), givenUp(100), givenUp(100)], undefined, true],
  ["giving up once in three", [givenUp(100), round(90), round(80)], 85, false],
  ["running out of time while counting up", [givenUp(4), round(100), round(100)], 68, true],
  ["stalling", [stalled], undefined, true],
  ["stalling at a game without accuracy", [{ ...stalled, game: "sum15" as const }], undefined, true],
  ["rounds that the teacher stopped early", [stopped(100), stopped(undefined)], undefined, false],
  [
    "missing the aim of the rounds that have one",
    [round(93, { metAim: false }), round(99), round(99)],
    97,
    true,
  ],
  ["missing it once in four", [false, true, true, true].map((metAim) => round(95, { metAim })), 95, false],
])("%s", (_name, rounds, accuracy, flagged) => {
  const assessment = assess(rounds);
  expect([wholeAccuracy(assessment), needsHelp(assessment)]).toEqual([accuracy, flagged]);
  expect(combined([assess(rounds.slice(0, 1)), assess(rounds.slice(1))])).toEqual(assessment);
});

test("the weakest round names the habit, and an unfinished one earns no praise", () => {
  const [halves, hint, steps] = [
    round(86, { habit: "halves" }),
    round(93, { habit: "hint", metAim: false }),
    round(20, { habit: "steps" }),
  ];
  const praised = { ...givenUp(100), habit: "halves" };
  expect([[halves, hint], [hint, steps], [praised]].map((rounds) => assess(rounds).habit)).toEqual([
    "hint",
    "steps",
    undefined,
  ]);
});
