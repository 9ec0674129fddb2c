import { CLUE_LEVELS, cluesAddedAt, fits, gridOf, range } from "@numberhall/rules/clues";
import { expect, test } from "vitest";
import { explain } from "./explanations.ts";

test("every clue has numbers that fit it and numbers that do not", () => {
  for (const level of range(1, CLUE_LEVELS))
    for (const { clue } of cluesAddedAt(level)) {
      const { yes, no } = explain(clue, gridOf(level));
      const verdicts = [yes, no].map((samples) => [
        ...new Set(samples.map(({ value }) => fits(clue, value))),
      ]);
      expect(verdicts, JSON.stringify(clue)).toEqual([[true], [false]]);
    }
});

test("the examples include the edges, and show their working", () => {
  const { yes, no } = explain({ kind: "rounds", n: 30 }, 100);
  expect(yes).toContainEqual({ value: 25, working: "→ 30" });
  expect(no).toContainEqual({ value: 35, working: "→ 40" });
  expect(explain({ kind: "greater", n: 12 }, 30).no).toContainEqual({ value: 12, working: "12 = 12" });
  expect(explain({ kind: "remainder", n: 4, r: 1 }, 100).yes[0]).toEqual({ value: 9, working: "4 × 2 + 1" });
});
