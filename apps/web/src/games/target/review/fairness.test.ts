import { SIGNS, type Step } from "@numberhall/rules/target";
import { expect, test } from "vitest";
import { recheck } from "./fairness.ts";

const PUZZLE = { tiles: [1, 2, 3, 5, 6, 75], signs: SIGNS, target: 231 };
const TRIPLED: Step = [75, "*", 3];
const SHORTEST: Step[] = [TRIPLED, [225, "+", 6]];
const LONGER: Step[] = [TRIPLED, [225, "+", 5], [230, "+", 1]];

test.each<[string, string, Step[], any[]]>([
  ["an honest round", "fair", SHORTEST, [{ steps: LONGER, value: 231, accuracy: 95 }]],
  ["a shortest way that is not", "broken", LONGER, []],
  ["a shortest way that misses", "broken", [TRIPLED, [225, "+", 5]], []],
  ["a way with a tile that was not dealt", "broken", SHORTEST, [{ steps: [[77, "*", 3]], value: 231 }]],
  ["a wrong accuracy", "broken", SHORTEST, [{ steps: LONGER, value: 231, accuracy: 100 }]],
])("%s is found %s", (_, verdict, best, ways) => {
  expect(recheck({ ...PUZZLE, best }, ways).verdict).toBe(verdict);
});
