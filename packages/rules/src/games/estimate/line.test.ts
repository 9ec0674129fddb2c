import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/random.ts";
import { LINE_LEVELS, LINE_TOPICS, lineQuestion, valueOf } from "./line.ts";
import { FIELD, scatter } from "./scatter.ts";

test.each([
  ["0.35", 0.35],
  ["3/8", 0.375],
  ["-7", -7],
  ["35%", 0.35],
  ["47*21", 987],
  ["2+3/4", 2.75],
  ["3-8", -5],
  ["120+12*11", 252],
  ["-2.5", -2.5],
])("%s is %d", (expression, value) => expect(valueOf(expression)).toBe(value));

describe.each(LINE_TOPICS)("%s", (topic) => {
  const levels = Array.from({ length: LINE_LEVELS }, (_, index) => {
    const random = seededRandom(index);
    return Array.from({ length: 400 }, () => lineQuestion(topic, index + 1, random));
  });

  test("asks only for numbers that lie between the ends", () => {
    for (const { min, max, expression } of levels.flat()) {
      expect(expression).toMatch(/^-?\d[\d.+*/%-]*$/);
      expect(valueOf(expression), expression).toBeGreaterThan(min);
      expect(valueOf(expression), expression).toBeLessThan(max);
    }
  });

  test("has no level at which one place on the line earns a fair score", () => {
    for (const questions of levels) {
      const shares = questions.map(({ min, max, expression }) => (valueOf(expression) - min) / (max - min));
      for (let place = 0; place <= 1; place += 0.05) {
        const earned = shares.reduce(
          (sum, share) => sum + Math.max(0, 100 - 400 * Math.abs(share - place)),
          0,
        );
        expect(earned / shares.length).toBeLessThan(50);
      }
    }
  });

  test("asks things at each level that the one before does not", () => {
    const texts = levels.map((questions) => questions.map((question) => JSON.stringify(question)));
    for (let level = 1; level < LINE_LEVELS; level++)
      expect(texts[level].filter((text) => !texts[level - 1].includes(text)).length).toBeGreaterThan(100);
  });
});

test.each([
  [15, 50],
  [50, 50],
  [100, 100],
  [137, 150],
  [200, 200],
  [400, 400],
])("a scatter of %i things, of at most %i, shows every one, none on another", (count, most) => {
  const dots = scatter(count, most, count);
  const gaps = dots.flatMap(([x, y], index) =>
    dots.slice(0, index).map(([a, b]) => Math.hypot(x - a, y - b)),
  );
  expect(dots).toHaveLength(count);
  expect(gaps.filter((gap) => gap < 2 * FIELD.radius)).toEqual([]);
  const isInside = (at, size) => at >= FIELD.radius && at <= size - FIELD.radius;
  expect(dots.filter(([x, y]) => !isInside(x, FIELD.width) || !isInside(y, FIELD.height))).toEqual([]);
});
