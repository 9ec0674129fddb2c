import { expect, test } from "vitest";
import { tableText } from "./table.ts";

const nameOf = (id: string) => ({ a: "Ana", b: "Ben" })[id];

test.each([
  [undefined, "b", "Your turn", ""],
  [undefined, "a", "Ben's turn", ""],
  [{ winnerId: "a", how: "line", line: [1, 5, 9] }, "a", "You win!", "1 + 5 + 9 = 15"],
  [{ winnerId: "a", how: "clock" }, "b", "Ana wins!", "You ran out of time."],
  [{ winnerId: "b", how: "away" }, "watcher", "Ben wins!", "Ana stayed away too long."],
  [{ winnerId: null, how: "stopped" }, "a", "No winner", "The host ended the round."],
])("a game with the outcome %j tells %s: %s %s", (outcome, youId, headline, reason) => {
  expect(tableText("three", { playerIds: ["a", "b"], picks: [5], outcome }, youId, nameOf)).toEqual({
    headline,
    reason,
  });
});
