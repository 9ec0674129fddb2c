import { clientOf } from "../load/clients.ts";
import { inLanes, range } from "../load/pacing.ts";
import { Table } from "../load/table.ts";
import { headStart, measureWindow } from "../load/window.ts";
import { shapesOf, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy } from "../rig/servers.ts";

export async function measure(trial: Trial): Promise<Outcome> {
  const { system, row, quick } = trial;
  const { rooms, size, periodMs } = shapesOf(quick)[row as "small" | "medium" | "large"];
  const [deployment, enter] = await Promise.all([deploy(trial), clientOf(system)]);
  const urls = deployment.servers.map(({ url }) => url);
  const tables = await inLanes(range(rooms), Math.ceil(40 / size), () =>
    new Table().fill(enter, urls, size, system !== "floor"),
  );
  // boardgame.io and its clients cannot keep the full rate on two cores, and a head start would take minutes.
  const slow = system === "boardgame";
  if (!slow) await headStart(tables);
  return measureWindow(deployment, trial, {
    groups: [tables],
    periodMs: slow ? 2 * periodMs : periodMs,
    settleMs: slow ? 4_000 : 1_000,
  });
}
