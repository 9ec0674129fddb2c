import { accessSync, constants, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { readOptions, USAGE } from "./options.ts";
import { fitsBudget, nameOf, planJobs, type Run } from "./plan.ts";
import { describeMachine } from "./report/machine.ts";
import { report } from "./report/markdown.ts";
import { runIsolated } from "./rig/isolation.ts";
import { setUp } from "./rig/set-up.ts";

export async function main(args: string[]): Promise<void> {
  const options = readOptions(args, process.env.INIT_CWD ?? process.cwd());
  if (!options) return console.log(USAGE);
  const jobs = planJobs(options);
  if (jobs.length === 0) throw new Error("None of those systems takes part in those rows.");
  if (options.json) accessSync(dirname(options.json), constants.W_OK);
  await setUp(jobs, options);

  const machine = describeMachine();
  const runs: Run[] = [];
  for (const job of jobs) {
    if (!fitsBudget(job, runs, process.uptime(), options)) {
      console.error(`${nameOf(job)} is left out for lack of time. --repeats lifts the limit.`);
      continue;
    }
    const run = await runIsolated(job, options);
    runs.push(run);
    const state = run.problems.length > 0 ? `invalid: ${run.problems.join("; ")}` : "valid";
    console.error(`${runs.length}/${jobs.length} ${nameOf(job)}, ${Math.round(run.tookSeconds)} s, ${state}`);
    // After every run, so that an interrupted benchmark keeps what it has measured.
    if (options.json) writeFileSync(options.json, `${JSON.stringify({ machine, options, runs }, null, 2)}\n`);
  }
  console.log(report(runs, options, machine));
  if (runs.some(({ figures }) => Object.keys(figures).length === 0)) process.exitCode = 1;
}
