import { tool } from "../workspace/processes.mjs";
import { playwrightTally, vitestTally } from "./tally.mjs";

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {(report: string) => import("../workspace/processes.mjs").Command} command
 * @property {(report: unknown) => import("./tally.mjs").Tally} [tally] Reads what `command` wrote to `report`.
 * @property {("build" | "redis-server" | "caddy" | "nginx" | "chromium")[]} [needs]
 * @property {"firefox" | "webkit"} [engine] A browser that not every system can install. Without it the step is not run.
 * @property {"waiting" | "patient" | "idle"} [pace] Two patient steps, whose time limits are generous, run beside one
 *   that mostly waits. An idle step has no time limit, and takes whatever CPU all the others leave.
 * @property {string} [partOf] A step that does this one's work too.
 */

/**
 * @param {string} report
 * @param {string[]} args
 * @returns {import("../workspace/processes.mjs").Command}
 */
function vitest(report, args) {
  return tool("vitest", [
    "run",
    ...args,
    "--reporter=default",
    "--reporter=json",
    `--outputFile.json=${report}`,
  ]);
}

/**
 * @param {string} project
 * @returns {Step}
 */
function vitestStep(project) {
  return {
    name: project,
    command: (report) => vitest(report, ["--project", project]),
    tally: vitestTally,
    needs: ["build", "redis-server", "caddy", "nginx"],
  };
}

/**
 * Unit tests that need nothing but Node. They get no PATH, so that one which starts another program fails on
 * every machine, and not only on those that lack it.
 * @param {string} name
 * @param {string[]} filters
 * @returns {Step}
 */
function quickStep(name, filters) {
  return {
    name,
    command: (report) => ({ ...vitest(report, ["--project", "unit", ...filters]), env: { PATH: "" } }),
    tally: vitestTally,
    partOf: "unit",
  };
}

/**
 * @param {string} name
 * @param {string[]} projects
 * @param {Pick<Step, "needs" | "engine">} wants
 * @returns {Step}
 */
function browserStep(name, projects, wants) {
  const chosen = projects.map((project) => `--project=${project}`);
  return {
    name,
    command: (report) => ({
      ...tool(
        "@playwright/test:playwright",
        ["test", ...chosen, "--forbid-only", "--reporter=list,json"],
        "e2e",
      ),
      env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report },
    }),
    tally: playwrightTally,
    ...wants,
  };
}

/** @type {Step[]} */
const CHECKS = [
  { name: "format", command: () => tool("prettier", ["--check", "."]) },
  { name: "lint", command: () => tool("eslint", ["--max-warnings", "0", "."]) },
  { name: "imports", command: () => tool("dependency-cruiser:depcruise", ["apps", "packages"]) },
  { name: "unused", command: () => tool("knip", ["--no-progress"]) },
  { name: "types", command: () => tool("typescript:tsc", ["-p", "."]) },
  { name: "svelte", command: () => tool("svelte-check", ["--fail-on-warnings"], "apps/web") },
];

/** @type {Step[]} */
const STEPS = [
  ...CHECKS.map((step) => ({ ...step, pace: /** @type {const} */ ("idle") })),
  { ...vitestStep("package"), needs: ["build"], pace: "patient" },
  { ...vitestStep("long"), pace: "patient" },
  quickStep("rules", ["packages/"]),
  quickStep("rooms", ["apps/server/src/rooms/"]),
  vitestStep("unit"),
  { ...vitestStep("slow"), pace: "waiting" },
  browserStep("e2e", ["sqlite", "redis"], { needs: ["build", "redis-server", "chromium"] }),
  { ...browserStep("firefox", ["firefox"], { needs: ["build"], engine: "firefox" }), pace: "waiting" },
  { ...browserStep("webkit", ["webkit"], { needs: ["build"], engine: "webkit" }), pace: "waiting" },
];

const QUICK = ["types", "rules", "rooms"];

/**
 * The steps with these names, or all of them for no names. No work is chosen twice.
 * @param {string[]} names
 * @returns {Step[]}
 */
export function stepsNamed(names) {
  const known = STEPS.map((step) => step.name);
  const asked = names.length === 0 ? known : names.flatMap((name) => (name === "quick" ? QUICK : name));
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Error(`There is no step named "${unknown}". The steps are: ${known.join(", ")}, quick.`);
  return STEPS.filter(({ name, partOf = "" }) => asked.includes(name) && !asked.includes(partOf));
}
