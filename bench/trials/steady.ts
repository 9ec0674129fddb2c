// Rooms of one size, in which everyone misses 100 times in a round with no clock, and the host then starts the next.
// Moves are offered at a fixed rate, whether or not earlier ones have been answered.

import { clientOf } from "../load/clients.ts";
import { inLanes, range } from "../load/pacing.ts";
import { Table } from "../load/table.ts";
import { headStart, measureWindow } from "../load/window.ts";
import { shapesOf, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy } from "../rig/servers.ts";

const FLOOR_WARM_UP = 25;

export async function measure(trial: Trial): Promise<Outcome> {
  const { system, row, quick } = trial;
  const { rooms, size, periodMs } = shapesOf(quick)[row as "small" | "medium" | "large"];
  const [deployment, enter] = await Promise.all([deploy(trial), clientOf(system)]);
  const urls = deployment.servers.map(({ url }) => url);
  const tables = await inLanes(range(rooms), Math.ceil(40 / size), () =>
    new Table().fill(enter, urls, size, system !== "floor"),
  );
  // boardgame.io and its clients cost too much a move for the full rate, or for a head start, on two cores.
  const slow = system === "boardgame";
  // The floor has no rounds to be part of the way through.
  if (system === "floor") await Promise.all(tables.map((table) => table.rush(FLOOR_WARM_UP)));
  else if (!slow) await headStart(tables);
  return measureWindow(deployment, trial, {
    groups: [tables],
    periodMs: slow ? 2 * periodMs : periodMs,
  });
}
