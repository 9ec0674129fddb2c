import { expect, test } from "vitest";
import { countUp } from "./count-up.ts";

const row = (id: string, points: number, gained: number, place: number) => ({
  player: { id, name: id, bot: false },
  points,
  gained,
  place,
});
const ROWS = [row("cy", 22, 10, 1), row("ann", 20, 2, 2), row("bob", 20, 6, 2)];
const at = (share: number, rows = ROWS, whole = true) =>
  countUp(rows, share, whole).map(({ player, points, place, climbed }) => [
    player.id,
    points,
    place,
    climbed,
  ]);

test("the count begins at the standings before the round, passes through overtakes, and ends at the server's", () => {
  expect(at(0)).toEqual([
    ["ann", 18, 1, 0],
    ["bob", 14, 2, 0],
    ["cy", 12, 3, 0],
  ]);
  expect(at(0.7)).toEqual([
    ["ann", 20, 1, 0],
    ["bob", 20, 1, 0],
    ["cy", 19, 3, 0],
  ]);
  expect(at(0.9)[0]).toEqual(["cy", 21, 1, 0]);
  expect(at(1)).toEqual([
    ["cy", 22, 1, 2],
    ["ann", 20, 2, -1],
    ["bob", 20, 2, 0],
  ]);
});

test("the first round's count does not start in the order in which it will end, and nobody has climbed after it", () => {
  const first = [row("cy", 10, 10, 1), row("ann", 7, 7, 2)];
  expect(at(0, first)).toEqual([
    ["ann", 0, 1, 0],
    ["cy", 0, 1, 0],
  ]);
  expect(at(1, first)).toEqual([
    ["cy", 10, 1, 0],
    ["ann", 7, 2, 0],
  ]);
});

test("from only some of the rows, no climb is claimed", () => {
  expect(at(1, ROWS, false).map((each) => each[3])).toEqual([0, 0, 0]);
});
