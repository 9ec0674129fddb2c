import { parseNumber } from "@numberhall/rules";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { fractionIn, numberText, typedNumber } from "../../app/numbers.ts";
import { followLanguage } from "../../app/text.ts";
import { guideOf, isSum, stepOf, stopsOf, ticksOf, valueAt } from "./numbers.ts";

beforeEach(() => void vi.stubGlobal("navigator", { languages: [] }));
afterEach(() => followLanguage(() => "en"));

test.each([
  ["en", -0.35, "−0.35"],
  ["en", 0.00012, "0.00012"],
  ["en", 1969, "1969"],
  ["de", 12_500.5, "12.500,5"],
  ["ar", -7, "−7"],
])("in %s, %d is written %s", (code, value, text) => {
  followLanguage(() => code);
  expect(numberText(value)).toBe(text);
});

test.each(["en", "es", "fr", "de", "pt", "ar", "hi", "zh"])(
  "a marker's value in %s can be typed back",
  (code) => {
    followLanguage(() => code);
    for (const value of [0, -7, 0.5, 0.125, 1.125, -2.75, 1200, 12_500, 12_500.5, 1_000_000])
      expect(parseNumber(typedNumber(numberText(value)))).toEqual({ ok: true, value });
  },
);

test.each([
  ["dots", 0, 400, 1],
  ["friend", 0, 10, 1],
  ["friend", 0, 1000, 5],
  ["own", 0, 1, 0.01],
  ["own", -5, 5, 0.1],
  ["own", 1900, 2000, 1],
  ["own", 0, 1e6, 5000],
])("a marker for %s from %d to %d moves in steps of %d", (kind, min, max, step) => {
  expect(stepOf({ kind, min, max })).toBe(step);
});

test("a marker stops at round values, and at both ends whatever they are", () => {
  const line = { kind: "own", min: 0.13, max: 7.77 };
  expect([-0.2, 0, 0.075, 1, 1.2].map((share) => valueAt(line, share))).toEqual([
    0.13, 0.13, 0.7, 7.77, 7.77,
  ]);
  expect([...stopsOf(line).slice(0, 3), ...stopsOf(line).slice(-2)]).toEqual([0.13, 0.2, 0.3, 7.7, 7.77]);
});

test("keys reach halves, thirds, fifths and eighths of a line exactly", () => {
  const stops = stopsOf({ kind: "line", min: 0, max: 1 });
  for (const value of [1 / 2, 2 / 3, 3 / 5, 3 / 8]) expect(stops).toContainEqual(expect.closeTo(value, 12));
});

test("a mixed number and a negative number are no sums", () => {
  expect(fractionIn("1+3/4")).toEqual({ whole: 1, above: 3, below: 4 });
  expect(["1+3/4", "-7", "35%", "3-7", "47*21", "25+12*6"].filter(isSum)).toEqual([
    "3-7",
    "47*21",
    "25+12*6",
  ]);
});

test.each([
  ["3/4", 0, 1, [0.25, 0.5, 0.75]],
  ["1+1/2", 0, 2, [0.5, 1, 1.5]],
  ["11/12", 0, 5, [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5]],
  ["-7", -10, 10, [-5, 0, 5]],
  ["0.437", 0.3, 0.5, [0.35, 0.4, 0.45]],
])("the marks that help with %s from %d to %d are %j", (expression, min, max, ticks) => {
  const question = { kind: "line", expression, min, max };
  expect(ticksOf(question, guideOf(question).step)).toEqual(ticks);
});
