import { expect, test } from "vitest";
import { bluff } from "./game.ts";

test("while the keeper answers, a guesser is asked to call unless they play the computer alone", () => {
  const round = { role: "guesser", stage: "answering", turn: null, guesses: [], callable: 1 };
  const promptWith = (...others) =>
    bluff.prompt({ round, you: { id: "ann" }, players: [{ id: "ann" }, ...others] } as any);
  const [ben, computer] = [{ id: "ben" }, { id: "robo", level: "easy" }];
  expect(promptWith(ben)).toMatch(/^Type liar/);
  expect(promptWith(ben, computer)).toMatch(/^Type liar/);
  expect(promptWith(computer)).toBeNull();
});
