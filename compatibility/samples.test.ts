import { expect, test } from "vitest";
import { differences, extensible } from "./testing/samples.ts";

const choices = (list: string) => ({ message: `game must be ${list}.` });

test.each([
  ["a new key", { a: [{ b: 1 }] }, { a: [{ b: 1, c: 2 }], d: 3 }],
  ["a new choice in a message", choices("guess or sum15"), choices("guess, sum15 or bluff")],
  ["a new last column", extensible(["a", "b"]), extensible(["a", "b", "c"])],
])("%s is an addition", (_, recorded, actual) => {
  expect(differences(recorded, actual)).toEqual([]);
});

test.each([
  ["a missing key", { a: null }, {}],
  ["another type", { a: 1 }, { a: "1" }],
  ["a longer list", [1], [1, 2]],
  ["a list that became an object", [1], { 0: 1 }],
  ["a lost choice", choices("guess or sum15"), choices("guess or bluff")],
  ["other punctuation", choices("a, b or c"), choices("a, b, or c")],
  ["a column that moved", extensible(["a", "b"]), extensible(["a", "c", "b"])],
])("%s is a change", (_, recorded, actual) => {
  expect(differences(recorded, actual)).not.toEqual([]);
});
