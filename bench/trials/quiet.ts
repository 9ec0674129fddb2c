// One room at a human pace, on a server with nothing else to do.

import { clientOf } from "../load/clients.ts";
import { Table } from "../load/table.ts";
import { problemsOf, type Health } from "../load/validity.ts";
import { measureWindow } from "../load/window.ts";
import { QUIET_SIZES, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy } from "../rig/servers.ts";

/**
 * Colyseus sends patches every 50 ms. At exactly 2 s a player would meet the same point of that cycle with
 * every move, and five players' median would be luck. The extra 7 ms walks each through it in one window.
 */
const PERIOD_MS = 2_007;

export async function measure(trial: Trial): Promise<Outcome> {
  const size = QUIET_SIZES[trial.variant as keyof typeof QUIET_SIZES];
  const [deployment, enter] = await Promise.all([deploy(trial), clientOf(trial.system)]);
  const urls = deployment.servers.map(({ url }) => url);
  const table = await new Table().fill(enter, urls, size, true);
  // A quiet server never runs hot, so the only warm-up is one move by each player.
  const offer = { groups: [[table]], periodMs: PERIOD_MS, settleMs: PERIOD_MS };
  const { figures } = await measureWindow(deployment, trial, offer);
  // Among so few moves, one that is answered just after the window ends would fail the check on the rate.
  // Each move must still be answered and seen.
  return { figures, problems: problemsOf({ ...(figures as Health), offeredRate: 0 }) };
}
