// One run, as a process. It starts the servers, is their load generator, and reports to `rig/isolation.ts`.

import { rmSync } from "node:fs";
import { messageOf } from "../scripts/workspace/processes.mjs";
import type { Outcome, Row } from "./plan.ts";
import type { Trial } from "./rig/isolation.ts";

const steady = (): Promise<typeof import("./trials/steady.ts")> => import("./trials/steady.ts");
const TRIALS: Record<Row, () => Promise<{ measure: (trial: Trial) => Outcome | Promise<Outcome> }>> = {
  quiet: () => import("./trials/quiet.ts"),
  small: steady,
  medium: steady,
  large: steady,
  growth: () => import("./trials/growth.ts"),
  rounds: () => import("./trials/rounds.ts"),
  boards: () => import("./trials/boards.ts"),
  groups: () => import("./trials/groups.ts"),
  classes: () => import("./trials/classes.ts"),
  minimax: () => import("./trials/minimax.ts"),
  grading: () => import("./trials/grading.ts"),
  dealing: () => import("./trials/dealing.ts"),
  puzzles: () => import("./trials/puzzles.ts"),
  solver: () => import("./trials/solver.ts"),
  neighbours: () => import("./trials/neighbours.ts"),
  rush: () => import("./trials/rush.ts"),
  memory: () => import("./trials/memory.ts"),
};

const trial = JSON.parse(process.argv[2] ?? "") as Trial;

/** The benchmark was killed outright, so nobody else will clean up. */
function abandon(): void {
  try {
    rmSync(trial.folder, { recursive: true, force: true, maxRetries: 5 });
  } finally {
    process.kill(-process.pid, "SIGKILL");
  }
}

if (!process.connected) abandon();
process.on("disconnect", abandon);
process.on("uncaughtException", (error) => process.send?.({ figures: {}, problems: [messageOf(error)] }));

const { measure } = await TRIALS[trial.row]();
const outcome = await measure(trial);
process.send?.(outcome);
