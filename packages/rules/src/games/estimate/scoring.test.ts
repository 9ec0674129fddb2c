import { expect, test } from "vitest";
import { accuracyOf, marksOf, wildestOf } from "./scoring.ts";

const LINE = { min: 0, max: 1 };
const entries = (...values: number[]) => values.map((value, index) => ({ playerId: `p${index}`, value }));

test.each([
  [0.5, 100],
  [0.55, 80],
  [0.45, 80],
  [0.75, 0],
  [1, 0],
])("an answer of %d to a truth of 0.5 is %i accurate", (value, accuracy) => {
  expect(accuracyOf(LINE, 0.5, value)).toBe(accuracy);
});

test("against an even truth the middle earns 25, and answering at random 23", () => {
  const places = Array.from({ length: 400 }, (_, index) => (index + 0.5) / 400);
  const meanFor = (value) =>
    places.reduce((sum, truth) => sum + accuracyOf(LINE, truth, value), 0) / places.length;
  const atRandom = places.reduce((sum, value) => sum + meanFor(value), 0) / places.length;
  expect([meanFor(0.5), atRandom].map(Math.round)).toEqual([25, 23]);
});

test("everyone who is closest earns 20 more, on either side of the truth", () => {
  expect(marksOf(LINE, 0.4, entries(0.3, 0.5, 0.55)).map(({ points }) => points)).toEqual([80, 80, 40]);
});

test("being the closest earns nothing more alone, or among pupils", () => {
  expect(marksOf(LINE, 0.1, entries(0.9))[0].points).toBe(0);
  expect(marksOf(LINE, 0.4, entries(0.4, 0.5), "pupils").map(({ points }) => points)).toEqual([100, 60]);
});

test.each([
  ["an inner marker", [0.1, 0.5, 0.9], 0.5, 100],
  ["the highest of three", [0.1, 0.2, 0.5], 0.5, 200],
  ["the lowest of three", [0.5, 0.8, 0.9], 0.5, 200],
  ["one of two", [0.5, 0.9], 0.5, 100],
  ["a marker that is not the closest", [0.1, 0.5, 0.9], 0.9, 0],
])("backing %s", (_what, values, backed, won) => {
  const [first, ...others] = entries(...values);
  expect(marksOf(LINE, 0.5, [{ ...first, backed }, ...others])[0].won).toBe(won);
});

test("someone who is excused earns the mean of the answers, and someone who is silent nothing", () => {
  const marks = marksOf(LINE, 0.5, [
    ...entries(0.55, 0.4),
    { playerId: "sub", excused: true },
    { playerId: "mum" },
  ]);
  expect(marks.slice(2)).toEqual([
    { playerId: "sub", points: 70 },
    { playerId: "mum", accuracy: 0, points: 0 },
  ]);
});

test.each([
  [[0.5, 0.55, 0.9], "p2"],
  [[0.5, 0.9], undefined],
  [[0.5, 0.52, 0.55], undefined],
  [[0.5, 0.1, 0.9], undefined],
])("the wildest of %j is %s", (values, wildest) => {
  expect(wildestOf(LINE, 0.5, marksOf(LINE, 0.5, entries(...values)))).toBe(wildest);
});
