import { expect, test } from "vitest";
import { between, thingsAfter } from "./storyboard.ts";

test("a beat brings things on, changes them in their place and takes them off", () => {
  const beats = [
    { bar: between(2, 6), tile: { text: "?", x: 1 } },
    { tile: { text: 7 }, bar: { y: 3 } },
    { bar: null },
  ];
  expect(thingsAfter(beats, 2)).toEqual([
    ["bar", { x: 4, width: 4, y: 3 }],
    ["tile", { text: 7, x: 1 }],
  ]);
  expect(thingsAfter(beats, 3)).toEqual([["tile", { text: 7, x: 1 }]]);
});
