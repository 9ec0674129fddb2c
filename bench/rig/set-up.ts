import { existsSync } from "node:fs";
import { ensureProgram } from "../../scripts/checks/programs.mjs";
import { build } from "../../scripts/workspace/bundles.mjs";
import { refresh } from "../../scripts/workspace/freshness.mjs";
import { run, shim, WINDOWS } from "../../scripts/workspace/processes.mjs";
import { manifestIn, ROOT } from "../../scripts/workspace/root.mjs";
import { PEERS, type Job, type Options } from "../plan.ts";

const FOLDER = "bench/peers";

async function installPeers(): Promise<void> {
  console.error("Installing the peers…");
  const flags = [
    "--ignore-workspace",
    "--frozen-lockfile",
    "--ignore-scripts",
    "--config.confirmModulesPurge=false",
  ];
  const command = shim("npx", ["-y", manifestIn(ROOT).packageManager ?? "pnpm", "install", ...flags]);
  if (!(await run({ ...command, folder: FOLDER }, { stdio: ["ignore", 2, 2] })))
    throw new Error("Installing the peers failed.");
}

export async function setUp(jobs: Job[], { server }: Options): Promise<void> {
  if (WINDOWS) throw new Error("The benchmark needs Linux or macOS. On Windows, run it under WSL.");
  if (server === undefined) await build();
  else if (!existsSync(server)) throw new Error(`--server is ${server}, which does not exist.`);
  await ensureProgram("redis-server");
  if (!jobs.some(({ system }) => PEERS.includes(system))) return;
  await refresh({
    name: "peers",
    inputs: [`${FOLDER}/package.json`, `${FOLDER}/pnpm-lock.yaml`],
    outputs: [`${FOLDER}/node_modules`],
    make: installPeers,
  });
}
