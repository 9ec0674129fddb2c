// How much the heap grows for each connected player, after a forced collection. Then rooms are replaced again and
// again, and the last third of the samples is compared with the first.

import { setTimeout as sleep } from "node:timers/promises";
import { clientOf } from "../load/clients.ts";
import { inLanes, range } from "../load/pacing.ts";
import type { Enter, Player } from "../load/player.ts";
import { enterNumberhall, type SocketPlayer } from "../load/socket-players.ts";
import { Table } from "../load/table.ts";
import { PEERS, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy, type Server } from "../rig/servers.ts";
import { drift } from "../statistics.ts";

const SIZE = 4;
/** Open before the baseline is taken, so that compiled code is not charged to players. */
const WARM_ROOMS = 50;
const TURNOVER_SECONDS = 100;
const SAMPLES = 18;
const LANES = 20;
const MOST_OVERRUN_MS = 15_000;

async function open<P extends Player>(enter: Enter<P>, { url }: Server): Promise<Table<P>> {
  const table = await new Table<P>().fill(enter, [url], SIZE, false);
  await table.rush(1);
  return table;
}

async function populate<P extends Player>(
  enter: Enter<P>,
  server: Server,
  players: number,
): Promise<{ tables: Table<P>[]; figures: Outcome["figures"] }> {
  const openRooms = (count: number): Promise<Table<P>[]> =>
    inLanes(range(count), LANES, () => open(enter, server));
  const settled = (): Promise<NodeJS.MemoryUsage> => sleep(1_000).then(() => server.memory());
  await openRooms(WARM_ROOMS);
  const before = await settled();
  const tables = await openRooms(players / SIZE);
  const after = await settled();
  const each = (part: keyof NodeJS.MemoryUsage): number => (after[part] - before[part]) / players;
  return {
    tables,
    figures: { players, heap: each("heapUsed"), external: each("external"), rss: each("rss") },
  };
}

/** Replaces the oldest room again and again. Half say goodbye, and half just close their tabs. */
async function churn(tables: Table<SocketPlayer>[], server: Server, minutes: number): Promise<Outcome> {
  const [began, gapMs] = [performance.now(), (TURNOVER_SECONDS * 1000) / tables.length];
  const series: number[] = [];
  let replaced = 0;
  for (const sample of range(SAMPLES, 1)) {
    const wanted = Math.floor((sample * minutes * 60_000) / SAMPLES / gapMs);
    while (replaced < wanted) {
      const owed = Math.min(wanted, Math.floor((performance.now() - began) / gapMs)) - replaced;
      const due = range(Math.min(LANES, owed), replaced);
      replaced += due.length;
      await inLanes(due, due.length, async (turn) => {
        for (const { player } of tables.shift()?.seats ?? []) {
          if (turn % 2 === 0) await player.ask("room:leave");
          player.socket.disconnect();
        }
        tables.push(await open(enterNumberhall, server));
      });
      if (due.length === 0) await sleep(gapMs);
    }
    series.push((await server.memory()).heapUsed);
  }
  const overrunMs = performance.now() - began - minutes * 60_000;
  const problems =
    overrunMs > MOST_OVERRUN_MS ? [`the churn fell ${Math.round(overrunMs / 1000)} s behind`] : [];
  return {
    figures: { replaced, drift: drift(series), firstHeap: series[0] ?? NaN, lastHeap: series.at(-1) ?? NaN },
    problems,
    series,
  };
}

export async function measure(trial: Trial): Promise<Outcome> {
  const [server] = (await deploy(trial)).servers;
  const players = trial.quick ? 1_000 : 10_000;
  if (PEERS.includes(trial.system) || trial.churnMinutes === 0) {
    return { figures: (await populate(await clientOf(trial.system), server, players)).figures, problems: [] };
  }
  const { tables, figures } = await populate(enterNumberhall, server, players);
  const churned = await churn(tables, server, trial.churnMinutes);
  return { ...churned, figures: { ...figures, ...churned.figures } };
}
