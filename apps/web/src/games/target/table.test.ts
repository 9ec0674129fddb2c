import { between, seededRandom } from "@numberhall/rules";
import { dealPuzzle, piecesAfter, signOf, SIGNS } from "@numberhall/rules/target";
import { expect, test } from "vitest";
import {
  endTyping,
  inUse,
  layOut,
  movesOf,
  pickSign,
  pickTile,
  typeDigit,
  undo,
  type Table,
} from "./table.ts";

const TILES = [3, 5, 5, 7, 10, 75];

/** A letter taps the place that it counts to, = is Enter and < is Backspace. */
function after(keys: string) {
  const table = Array.from(keys).reduce<Table>(
    (now, key) => {
      const sign = signOf(key);
      if (sign) return pickSign(TILES, now, sign);
      if (/\d/.test(key)) return typeDigit(TILES, now, key);
      if (key === "=") return endTyping(TILES, now);
      return key === "<" ? undo(now) : pickTile(TILES, now, "abcdef".indexOf(key));
    },
    { moves: [] },
  );
  const { places, steps } = layOut(TILES, table.moves);
  return { ...table, steps, left: places.map(({ value, into }) => (into === undefined ? value : null)) };
}

test("a result takes the second tile's place and stays chosen, and no other tile moves", () => {
  expect(after("f*a+d").left).toEqual([null, 5, 5, 232, 10, null]);
  expect(after("f*aa+d")).toEqual(after("f*a+d"));
  expect(after("f*a+d<")).toEqual(after("f*a"));
  expect(after("f*a+<<")).toMatchObject({ left: TILES, from: 5 });
});

test("the larger number comes first in − and ÷", () => {
  expect(after("a-b/e").steps).toEqual([
    [5, "-", 3],
    [10, "/", 2],
  ]);
});

test.each([
  ["+", "tileFirst"],
  ["a+a", "sameTile"],
  ["b-c", "notWhole"],
  ["d/a", "notWhole"],
  ["9", "noTile"],
  ["3+3", "noTile"],
  ["3/7+", "notWhole"],
])("%s changes no tile, and says why", (keys, why) => {
  expect(after(keys)).toMatchObject({ left: TILES, slip: { why } });
});

test("digits pick a tile once they can mean no other, or when a sign or Enter follows", () => {
  expect(after("75*3+10").steps).toEqual(after("f*a+e").steps);
  expect(after("5*5").steps).toEqual([[5, "*", 5]]);
  expect(after("3*7")).toMatchObject({ steps: [], typed: "7" });
  expect([after("3*7=").left[3], after("3*7+").left[3], after("3*75").left[5]]).toEqual([21, 21, 225]);
});

test("whatever is tapped, the rules accept the result's steps as that many tiles", () => {
  const random = seededRandom(1);
  const puzzle = { tiles: [1, 2, 2, 3, 4, 6], signs: SIGNS };
  let merges = 0;
  for (let game = 0; game < 300; game++) {
    let table: Table = { moves: [] };
    for (let turn = 0; turn < 12; turn++) {
      table = pickTile(puzzle.tiles, { moves: table.moves }, between(0, 5, random));
      table = pickTile(puzzle.tiles, pickSign(puzzle.tiles, table, SIGNS[random(4)]), random(6));
    }
    const { places, steps } = layOut(puzzle.tiles, table.moves);
    merges += steps.length;
    expect(piecesAfter(puzzle, steps).ok).toBe(true);
    for (const made of inUse(places)
      .map((place) => places[place])
      .filter((place) => place.steps.length > 0)) {
      const taken = (piecesAfter(puzzle, made.steps) as any).value.at(-1);
      expect([taken.value, taken.steps.length]).toEqual([made.value, made.steps.length]);
    }
  }
  expect(merges).toBeGreaterThan(600);
});

test("a shortest way can be played on the tiles", () => {
  const random = seededRandom(2);
  for (const level of [1, 2, 3, 4, 5]) {
    const { tiles, best, target } = dealPuzzle(level, random);
    const moves = movesOf(tiles, best);
    expect(layOut(tiles, moves).places[moves.at(-1)[2]].value).toBe(target);
  }
});
