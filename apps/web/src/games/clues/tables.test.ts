import { expect, test } from "vitest";
import { leadingTables, racingTables, tableName } from "./tables.ts";

function race(...tables: [size: number, place?: number][]) {
  const rows = tables.map(([size, place], index) => ({
    number: index + 1,
    character: "fox",
    playerIds: Array.from({ length: size }, (_, seat) => `${index}-${seat}`),
    progress: { place, points: place ? 10 - place : 0 },
  }));
  return { tables: rows, tableCount: rows.length };
}

const numbers = (tables) => tables.map(({ number }) => number);
const withProgress = (tables) => numbers(tables.filter(({ progress }) => progress));

test("among friends every table's progress is shown", () => {
  const friends = race([3, 2], [3], [3, 1]);
  expect(withProgress(racingTables(friends))).toEqual([1, 2, 3]);
  expect(numbers(leadingTables(friends))).toEqual([3, 1]);
});

test("a teacher's projector shows the progress of five pupils at most, and a phone its own table's too", () => {
  const lesson = race([3, 3], [2, 2], [3, 1], [2, 4], [3]);
  expect(withProgress(racingTables(lesson, 5))).toEqual([2, 3]);
  expect(withProgress(racingTables(lesson, 5, 5))).toEqual([2, 3, 5]);
  expect(numbers(leadingTables(race([3, 1], [3, 2], [2, 3], [2, 4]), 5))).toEqual([1]);
});

test("the last table of a small class is never placed", () => {
  expect(numbers(leadingTables(race([2, 2], [2, 1]), 5))).toEqual([2]);
  expect(numbers(leadingTables(race([3, 1]), 5))).toEqual([1]);
});

test("tables are numbered only once the characters have run out", () => {
  const names = [42, 43].map((count) => tableName({ character: "fox", number: 7 }, count));
  expect(names[1]).toBe(`${names[0]} 7`);
});
