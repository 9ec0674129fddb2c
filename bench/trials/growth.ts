// Every variant builds the same rooms, so all have the same warm-up and connections. Then the rooms
// that a variant does not play are left, and it is offered the same moves a second as the others.

import { inLanes, range } from "../load/pacing.ts";
import { enterNumberhall, type SocketPlayer } from "../load/socket-players.ts";
import { Table } from "../load/table.ts";
import { headStart, measureWindow } from "../load/window.ts";
import { shapesOf, type Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy } from "../rig/servers.ts";

const TIMES = 10;
const EARLIER_ROUNDS = 3;

/** One guess each, because the request limit makes a round of 100 guesses take five seconds. */
async function age(table: Table<SocketPlayer>, rounds: number): Promise<void> {
  while (table.round <= rounds) {
    await table.rush(1);
    await table.allow(0, 2);
    await table.host.ask("round:end", { round: table.round });
    await table.start();
  }
}

export async function measure(trial: Trial): Promise<Outcome> {
  const { size, periodMs } = shapesOf(trial.quick).small;
  const few = trial.quick ? 3 : 25;
  const deployment = await deploy(trial);
  const urls = [deployment.servers[0].url];
  const tables = await inLanes(range(few * (TIMES + 1)), 10, () =>
    new Table<SocketPlayer>().fill(enterNumberhall, urls, size, true),
  );
  const [old, young] = [tables.slice(0, few), tables.slice(few)];
  const prepare = async (set: Table<SocketPlayer>[], rounds: number): Promise<void> => {
    await Promise.all(set.map((table) => age(table, rounds)));
    await headStart(set);
  };
  await Promise.all([prepare(old, EARLIER_ROUNDS * TIMES), prepare(young, EARLIER_ROUNDS)]);

  const many = range(TIMES).map((group) => young.filter((_, index) => index % TIMES === group));
  // The middle group is as far through its rounds as the old rooms are.
  const variants = { few: many.slice(TIMES / 2, TIMES / 2 + 1), many, old: [old] };
  const groups = variants[trial.variant as keyof typeof variants];
  const played = new Set(groups.flat());
  const leavers = tables.filter((table) => !played.has(table)).flatMap((table) => table.seats);
  await inLanes(leavers, 50, ({ player }) => player.ask("room:leave"));
  return measureWindow(deployment, trial, { groups, periodMs });
}
