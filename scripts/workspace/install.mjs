import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { refresh } from "./freshness.mjs";
import { compileMessages } from "./messages.mjs";
import { run, shim } from "./processes.mjs";
import { manifestIn, ROOT } from "./root.mjs";

/**
 * The build tools load ES modules with `require`, which came in 20.19 and 22.12.
 * @param {string} version
 * @returns {string | null}
 */
export function whyNodeIsTooOld(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  if (major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19)) return null;
  return `Numberhall needs Node 20.19+ or 22.12+, and this is ${version}. Get it from https://nodejs.org.`;
}

/** @returns {string[]} */
function workspaceFolders() {
  const nested = ["apps", "packages"].flatMap((parent) =>
    readdirSync(join(ROOT, parent)).map((name) => `${parent}/${name}`),
  );
  return [".", "e2e", ...nested.sort()].filter((folder) => existsSync(join(ROOT, folder, "package.json")));
}

/** @returns {Promise<void>} */
async function installWithPnpm() {
  console.log("Installing dependencies…");
  const pnpm = manifestIn(ROOT).packageManager ?? "pnpm";
  // The build needs the development dependencies even where NODE_ENV is production.
  const flags = ["--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false"];
  if (!(await run(shim("npx", ["-y", pnpm, "install", ...flags])))) {
    throw new Error(`Installing failed. To try that step alone, run: npx -y ${pnpm} install`);
  }
}

/**
 * Makes the source ready to be imported: installs its dependencies, and compiles its messages.
 * @returns {Promise<void>}
 */
export async function install() {
  const tooOld = whyNodeIsTooOld(process.versions.node);
  if (tooOld) throw new Error(tooOld);
  const folders = workspaceFolders();
  await refresh({
    name: "install",
    inputs: ["pnpm-lock.yaml", "pnpm-workspace.yaml", ...folders.map((folder) => `${folder}/package.json`)],
    outputs: folders.map((folder) => `${folder}/node_modules`),
    make: installWithPnpm,
  });
  await compileMessages();
}
