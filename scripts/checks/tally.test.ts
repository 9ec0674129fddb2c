import { expect, it } from "vitest";
import { playwrightTally, stepTally, summary, vitestTally } from "./tally.mjs";

it("adds one for each static check to the runners' counts", () => {
  const unit = stepTally(false, vitestTally({ numTotalTests: 10, numPassedTests: 8 }));
  expect(summary([stepTally(true), stepTally(false), unit])).toBe("9 passed, 3 failed");
});

it("counts a runner that failed outside any test", () => {
  expect(stepTally(false, { passed: 5, failed: 0 })).toEqual({ passed: 5, failed: 1 });
});

it("lets no skipped or flaky test pass", () => {
  const stats = { expected: 4, unexpected: 0, flaky: 1, skipped: 2 };
  expect(stepTally(true, playwrightTally({ stats }))).toEqual({ passed: 4, failed: 3 });
});
