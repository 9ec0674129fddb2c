/** @typedef {{ passed: number, failed: number }} Tally */

/**
 * @param {unknown} report Vitest's JSON report.
 * @returns {Tally}
 */
export function vitestTally(report) {
  const counts = /** @type {{ numTotalTests: number, numPassedTests: number }} */ (report);
  return { passed: counts.numPassedTests, failed: counts.numTotalTests - counts.numPassedTests };
}

/**
 * @param {unknown} report Playwright's JSON report.
 * @returns {Tally}
 */
export function playwrightTally(report) {
  const { stats } =
    /** @type {{ stats: Record<"expected" | "unexpected" | "flaky" | "skipped", number> }} */ (report);
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky + stats.skipped };
}

/**
 * A step without tests counts as one. A runner can also fail outside any test, as on a syntax error.
 * @param {boolean} succeeded
 * @param {Tally} [tests] In which a test that was skipped or needed a retry has failed.
 * @returns {Tally}
 */
export function stepTally(succeeded, tests = { passed: Number(succeeded), failed: 0 }) {
  return { passed: tests.passed, failed: Math.max(tests.failed, Number(!succeeded)) };
}

/**
 * @param {Tally[]} tallies
 * @returns {string}
 */
export function summary(tallies) {
  const passed = tallies.reduce((sum, tally) => sum + tally.passed, 0);
  const failed = tallies.reduce((sum, tally) => sum + tally.failed, 0);
  return `${passed} passed, ${failed} failed`;
}
