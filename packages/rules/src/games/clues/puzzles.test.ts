import { describe, expect, test } from "vitest";
import { seededRandom, shuffled } from "../../core/random.ts";
import { entrant } from "../../testing/play.ts";
import { cluesAddedAt, fitting, gridOf, isAbout, range } from "./clues.ts";
import { dealPuzzle } from "./puzzles.ts";
import { mostAtTable, seatTables } from "./seating.ts";

test("even, rounds to 30 and a multiple of 3 leave 30", () => {
  expect(fitting([{ kind: "even" }, { kind: "rounds", n: 30 }, { kind: "multiple", n: 3 }], 100)).toEqual([
    30,
  ]);
});

test.each([
  [{ kind: "rounds", n: 30 }, range(25, 34)],
  [{ kind: "square" }, range(1, 10).map((side) => side * side)],
  [{ kind: "factor", n: 48 }, [1, 2, 3, 4, 6, 8, 12, 16, 24, 48]],
  [{ kind: "remainder", n: 9, r: 2 }, range(2, 100, 9)],
  [{ kind: "sum", n: 9 }, range(9, 90, 9)],
  [{ kind: "ones", n: 0 }, range(10, 100, 10)],
] as const)("%j fits what it says", (clue, values) => expect(fitting([clue], 100)).toEqual(values));

describe.each([1, 2, 3, 4, 5])("at level %i", (level) => {
  const grid = gridOf(level);
  const texts = (levels) => levels.flatMap(cluesAddedAt).map(({ clue }) => JSON.stringify(clue));

  test.each(range(2, mostAtTable(level)))("a puzzle for %i has one answer, and needs every clue", (count) => {
    const random = seededRandom(level * 10 + count);
    const puzzles = Array.from({ length: 100 }, () =>
      dealPuzzle({ level }, count, shuffled(range(1, grid), random), random),
    );
    const [allowed, added] = [texts(range(1, level)), texts([level])];
    for (const { secret, clues } of puzzles) {
      expect([clues.length, fitting(clues, grid)]).toEqual([count, [secret]]);
      for (const clue of clues) {
        expect(
          fitting(
            clues.filter((other) => other !== clue),
            grid,
          ).length,
        ).toBeGreaterThan(1);
        expect(fitting([clue], grid).length).toBeGreaterThanOrEqual(grid / 10);
        expect(allowed).toContain(JSON.stringify(clue));
      }
      expect(clues.some((clue) => added.includes(JSON.stringify(clue)))).toBe(true);
    }
    expect(new Set(puzzles.map(({ secret }) => secret)).size).toBeGreaterThan(grid / 3);
  });
});

test.each(["digits", "divisors"] as const)(
  "every level has puzzles about %s for a table of any size",
  (about) => {
    const random = seededRandom(1);
    for (const level of range(1, 5))
      for (const count of range(3, mostAtTable(level))) {
        const puzzles = Array.from({ length: 20 }, () =>
          dealPuzzle({ level, about }, count, shuffled(range(1, gridOf(level)), random), random),
        );
        expect(puzzles.filter(({ clues }) => !clues.some((clue) => isAbout(about, clue)))).toEqual([]);
        expect(new Set(puzzles.map(({ secret }) => secret)).size).toBeGreaterThan(10);
      }
  },
);

describe("tables", () => {
  const people = (count: number, from = 0) =>
    range(from + 1, from + count).map((each) => entrant(`p${each}`));
  const seat = (sides, kept = [], level = 2) =>
    seatTables(sides, kept, { level, tableSize: 3 }, seededRandom(1));

  test.each([2, 4])("seat everyone once, and nobody alone, at level %i", (level) => {
    for (const count of range(2, 40)) {
      const tables = seat([people(count)], [], level);
      expect(tables.flatMap(({ ids }) => ids).sort()).toEqual(
        people(count)
          .map(({ id }) => id)
          .sort(),
      );
      expect(tables.filter(({ ids }) => ids.length < 2 || ids.length > mostAtTable(level))).toEqual([]);
      expect(new Set(tables.map(({ character }) => character)).size).toBe(tables.length);
    }
  });

  test("are kept, and make room for one newcomer", () => {
    const kept = seat([people(9)]);
    expect(seat([people(9)], kept)).toEqual(kept);
    expect(seat([people(10)], kept).map(({ ids }) => ids.length)).toEqual([2, 3, 3, 2]);
  });

  test("never mix sides, even if that breaks a table up", () => {
    const sides = [people(6), people(6, 6)];
    const tables = seat(sides, seat([people(12)]));
    const sideOf = (id) => sides.findIndex((side) => side.some((each) => each.id === id));
    expect(tables.filter(({ ids }) => new Set(ids.map(sideOf)).size > 1 || ids.length < 2)).toEqual([]);
    expect(new Set(tables.map(({ character }) => character)).size).toBe(tables.length);
  });
});
