import { expect, test } from "vitest";
import { lineWith, RULER, valueAt } from "./ruler.ts";

const LINE = { min: -24, max: 24 };

test.each([
  ["a", -24],
  ["M", 0],
  ["z", 24],
  ["m n", 1],
  ["nm", 1],
  ["pr", 7],
  ["az", null],
  ["0", null],
  ["", null],
])("%j on the ruler is %s", (typed, value) => {
  expect(valueAt(LINE, typed)).toEqual(value === null ? null : expect.closeTo(value));
});

test("a marker is drawn above the letter that placed it", () => {
  const [ends, line] = lineWith(LINE, ["-24", "24"], [{ value: valueAt(LINE, "t"), sign: "@" }]);
  expect([line.indexOf("@"), ends.length]).toEqual([RULER.indexOf("t"), RULER.length]);
});
