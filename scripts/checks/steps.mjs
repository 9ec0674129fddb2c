import { tool } from "../workspace/processes.mjs";
import { playwrightTally, vitestTally } from "./tally.mjs";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {(report: string) => import("../workspace/processes.mjs").Command} command
 * @property {(report: unknown) => import("./tally.mjs").Tally} [tally] Reads what `command` wrote to `report`.
 * @property {("build" | "redis-server" | "caddy" | "chromium")[]} [needs]
 */

/**
 * @param {string} project
 * @returns {Step}
 */
function vitestStep(project) {
  const args = ["run", "--project", project, "--reporter=default", "--reporter=json"];
  return {
    name: project,
    command: (report) => tool("vitest", [...args, `--outputFile.json=${report}`]),
    tally: vitestTally,
    needs: ["build", "redis-server", "caddy"],
  };
}

/** @type {Step[]} */
export const STEPS = [
  { name: "format", command: () => tool("prettier", ["--check", "."]) },
  { name: "lint", command: () => tool("eslint", ["--max-warnings", "0", "."]) },
  { name: "imports", command: () => tool("dependency-cruiser:depcruise", ["apps", "packages"]) },
  { name: "unused", command: () => tool("knip", ["--no-progress"]) },
  { name: "types", command: () => tool("typescript:tsc", ["-p", "."]) },
  { name: "svelte", command: () => tool("svelte-check", ["--fail-on-warnings"], "apps/web") },
  vitestStep("unit"),
  vitestStep("slow"),
  {
    name: "e2e",
    command: (report) => ({
      ...tool("@playwright/test:playwright", ["test", "--forbid-only", "--reporter=list,json"], "e2e"),
      env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    }),
    tally: playwrightTally,
    needs: ["build", "redis-server", "chromium"],
  },
];
