import { rulesText } from "@numberhall/messages";
import { expect, it } from "vitest";
import { range, sum } from "../../testing/numbers.ts";
import { MAGIC_SQUARE, nearMissMessage, NUMBERS, winningLine } from "./position.ts";
import { foldTree, reachable } from "./testing/positions.ts";

it.each([
  ["three", 5_478, 255_168],
  ["any", 4_630, 150_612],
] as const)("%s has %i positions and %i complete games", (rule, positions, games) => {
  expect(reachable(rule)).toHaveLength(positions);
  expect(foldTree(rule, () => 1, sum)([])).toBe(games);
});

it("three is noughts and crosses on the magic square, for every hand", () => {
  expect(MAGIC_SQUARE.join("")).toBe("276951438");
  const lines = ["012", "345", "678", "036", "147", "258", "048", "246"];
  for (const mask of range(0, 511)) {
    const hand = NUMBERS.filter((_, bit) => mask & (1 << bit));
    const inARow = lines.some((cells) => [...cells].every((cell) => hand.includes(MAGIC_SQUARE[cell])));
    expect(winningLine("three", hand) !== null).toBe(inARow);
  }
});

it("other numbers in the hand do no harm", () => {
  expect(winningLine("three", [1, 2, 5, 9])).toEqual([1, 5, 9]);
});

it.each([[[7, 8]], [[1, 2, 3, 9]]])("%j wins only under any, and three says why", (hand) => {
  expect([winningLine("any", hand), winningLine("three", hand)]).toEqual([hand, null]);
  expect(rulesText(nearMissMessage("three", hand))).toBe(
    `${hand.join(" + ")} makes 15, but it takes exactly three numbers to win.`,
  );
  expect(nearMissMessage("any", hand)).toBeNull();
});

it("a hand that has won, or makes no 15, needs no explaining", () => {
  expect([nearMissMessage("three", [7, 8, 2, 6]), nearMissMessage("three", [7, 9])]).toEqual([null, null]);
});
