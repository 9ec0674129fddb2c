import { defineConfig } from "vitest/config";

const SLOW = "**/*.slow.test.ts";
const PACKAGE = "scripts/package.slow.test.ts";
/** These take long and have no deadline to miss, so `npm test` runs them while the slow ones wait, and `quick` leaves them out. */
const LONG = [
  "apps/server/src/faults/simulation.test.ts",
  "apps/server/src/rooms/domain/{evenings,party}.test.ts",
  "packages/rules/src/games/bluff/habits.test.ts",
  "apps/server/src/socket/audiences.test.ts",
  "apps/server/src/{groups/format-3,maintenance}/**/*.slow.test.ts",
  "compatibility/types.slow.test.ts",
];
/** Loading the server afresh for each file would take a fifth of the run. */
const SHARED_MODULES = { isolate: false, setupFiles: "apps/server/src/testing/tidy.ts" };
const NOT_OURS = ["**/node_modules/**", "dist/**"];

export default defineConfig({
  test: {
    testTimeout: 30_000,
    hookTimeout: 30_000,
    allowOnly: false,
    // A server takes its machine's time zone, and the tests must not depend on where they run.
    env: { TZ: "UTC" },
    globalSetup: "apps/server/src/testing/scratch.ts",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["**/*.test.ts"],
          exclude: [...NOT_OURS, SLOW, ...LONG],
          // Many of these wait for sockets, and two workers would leave half of two cores idle.
          maxWorkers: 4,
          ...SHARED_MODULES,
        },
      },
      { extends: true, test: { name: "package", include: [PACKAGE], sequence: { groupOrder: 2 } } },
      { extends: true, test: { name: "long", include: LONG, maxWorkers: 2, sequence: { groupOrder: 3 } } },
      {
        // These spawn real processes, which would starve each other of CPU and miss their deadlines.
        extends: true,
        test: {
          name: "slow",
          include: [SLOW],
          exclude: [...NOT_OURS, PACKAGE, ...LONG],
          fileParallelism: false,
          ...SHARED_MODULES,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
