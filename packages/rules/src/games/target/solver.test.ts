import { describe, expect, test } from "vitest";
import { between, seededRandom } from "../../core/random.ts";
import { accepted } from "../../testing/decisions.ts";
import { dealPuzzle } from "./levels.ts";
import { Solver } from "./solver.ts";
import { formulaOf, parseFormula, piecesAfter, SIGNS } from "./steps.ts";

const TARGETS = Array.from({ length: 899 }, (_, index) => 101 + index);

test.each([
  [[3, 6, 25, 50, 75, 100], 831, { 952: 6, 765: undefined }],
  [[2, 3, 5, 8, 9, 100], 899, { 952: 5, 765: 4 }],
  [[1, 3, 7, 10, 25, 50], 895, { 831: undefined }],
  [[1, 1, 2, 2, 3, 3], 0, {}],
])("%j make %i of the targets from 101 to 999, each by steps that are allowed", (tiles, count, examples) => {
  const solver = new Solver(tiles, SIGNS);
  const ways = new Map(
    TARGETS.map((target) => [target, solver.shortest(target)] as const).filter(([, way]) => way),
  );
  expect(ways.size).toBe(count);
  for (const [target, used] of Object.entries(examples))
    expect(ways.get(+target)?.length).toBe(used && +used - 1);
  for (const [value, steps] of ways)
    expect(accepted(piecesAfter({ tiles, signs: SIGNS }, steps)).at(-1).value).toBe(value);
});

/** The fewest tiles for every value, by trying every order of steps. */
function byBruteForce(pieces: [value: number, used: number][], signs, fewest = new Map<number, number>()) {
  for (const [index, [a, used]] of pieces.entries()) {
    fewest.set(a, Math.min(used, fewest.get(a) ?? used));
    for (const [other, [b, more]] of pieces.entries()) {
      if (index === other || a < b) continue;
      const rest = pieces.filter((_, each) => each !== index && each !== other);
      for (const value of signs.map((sign) => ({ "+": a + b, "-": a - b, "*": a * b, "/": a / b })[sign]))
        if (value > 0 && Number.isInteger(value))
          byBruteForce([...rest, [value, used + more]], signs, fewest);
    }
  }
  return fewest;
}

test.each([1, 2, 3, 4])("the shortest way is as short as trying everything finds, with seed %i", (seed) => {
  const random = seededRandom(seed);
  const [tiles, signs] = [
    Array.from({ length: 5 }, () => between(1, 25, random)),
    SIGNS.slice(0, Math.max(2, seed)),
  ];
  const [fewest, solver] = [
    byBruteForce(
      tiles.map((tile) => [tile, 1]),
      signs,
    ),
    new Solver(tiles, signs),
  ];
  const values = Array.from({ length: 1_000 }, (_, index) => index + 1);
  expect(values.map((value) => (solver.shortest(value)?.length ?? -1) + 1)).toEqual(
    values.map((value) => fewest.get(value) ?? 0),
  );
});

test.each([
  [1, 4, [0], "+-", [5, 20], [2, 3]],
  [2, 4, [0], "+-*", [12, 60], [3]],
  [3, 5, [1], "+-*/", [40, 200], [3, 4]],
  [4, 6, [1, 2], "+-*/", [101, 999], [4]],
  [5, 6, [1, 2], "+-*/", [101, 999], [5, 6]],
])("level %i deals what its row says", (level, count, larges, signs, [low, high], lengths) => {
  const random = seededRandom(level);
  const deals = Array.from({ length: 120 }, () => dealPuzzle(level, random));
  const found = (of) => [...new Set(deals.map(of))].sort();
  expect(found(({ tiles }) => tiles.length)).toEqual([count]);
  expect(found(({ tiles }) => tiles.filter((tile) => tile > 10).length)).toEqual(larges);
  expect(found((deal) => deal.signs.join(""))).toEqual([signs]);
  expect(found(({ target }) => target >= low && target <= high)).toEqual([true]);
  expect(found(({ best }) => best.length + 1)).toEqual(lengths);
  for (const deal of deals) expect(accepted(piecesAfter(deal, deal.best)).at(-1).value).toBe(deal.target);
});

describe("a formula", () => {
  const formula = (text) => formulaOf(accepted(parseFormula(text)));

  test.each([
    ["3 x 75 + 6 = 231", "6+75*3", "75 × 3 + 6"],
    ["(8-2)+50", "50 − 2 + 8", "50 + 8 − 2"],
    ["50-(9-2)", "50+2-9", "50 + 2 − 9"],
    ["(100 ÷ 4)*(2+7)", "(7+2)*100/4", "(7 + 2) × 100 ÷ 4"],
  ])("is the same for %s and %s", (one, other, written) => {
    expect([formula(one), formula(other)]).toEqual([written, written]);
  });

  test.each(["", "75", "75*", "(1+2", "1+2)", "1 2", "two+two", "(".repeat(5_000)])(
    "cannot be %#",
    (text) => {
      expect(parseFormula(text).ok).toBe(false);
    },
  );
});
