// Each run is a process group and a folder of its own, so it starts fresh and one signal ends all of it.

import { fork } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/workspace/root.mjs";
import type { Job, Options, Outcome, Run } from "../plan.ts";

export interface Trial extends Job, Options {
  /** For whatever the run stores. */
  folder: string;
}

const SPARE_SECONDS = 240;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function exitOn(signal: (typeof SIGNALS)[number]): void {
  process.exit(128 + constants.signals[signal]);
}

export async function runIsolated(job: Job, options: Options): Promise<Run> {
  const began = performance.now();
  const trial: Trial = { ...job, ...options, folder: mkdtempSync(join(tmpdir(), "numberhall-bench-")) };
  const child = fork(join(ROOT, "bench", "trial.ts"), [JSON.stringify(trial)], {
    cwd: ROOT,
    execArgv: ["--import", "tsx"],
    env: { ...process.env, NODE_ENV: "production" },
    detached: true,
    serialization: "advanced",
    stdio: ["ignore", 2, 2, "ipc"],
  });
  const cleanUp = (): void => {
    try {
      if (child.pid) process.kill(-child.pid, "SIGKILL");
    } catch {
      // The whole group has ended already.
    }
    rmSync(trial.folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on("exit", cleanUp);
  for (const signal of SIGNALS) process.on(signal, exitOn);

  const exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
  const limit =
    SPARE_SECONDS * (["neighbours", "rush", "solver"].includes(job.row) ? 2 : 1) +
    2 * options.seconds +
    (job.row === "memory" ? options.churnMinutes * 60 : 0);
  let deadline: NodeJS.Timeout | undefined;
  const outcome = await new Promise<Outcome>((resolve) => {
    const fail = (problem: string): void => resolve({ figures: {}, problems: [problem] });
    deadline = setTimeout(fail, limit * 1000, `it did not finish in ${limit} s`);
    void exited.then(() => fail("the load generator crashed"));
    child.on("message", (message) => resolve(message as Outcome));
  });
  clearTimeout(deadline);
  cleanUp();
  await exited;
  process.off("exit", cleanUp);
  for (const signal of SIGNALS) process.off(signal, exitOn);
  return { ...job, ...outcome, tookSeconds: (performance.now() - began) / 1000 };
}
