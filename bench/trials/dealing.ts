// How long dealt boards hold the server: each deal and move by itself, and then 500 rooms that start at once.

import { setTimeout as sleep } from "node:timers/promises";
import { sum15Game as game } from "../../packages/rules/src/games/sum15/game.ts";
import { seat, seededRandom, type Entrant } from "../../packages/rules/src/index.ts";
import { inLanes, range } from "../load/pacing.ts";
import { SocketPlayer } from "../load/socket-players.ts";
import type { Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy, type Deployment } from "../rig/servers.ts";
import { stopwatch, TERMS, valueOf } from "./steps.ts";

function slowestSteps(tables: number): Record<string, number> {
  const { slowest, timed } = stopwatch();
  const random = seededRandom(1);
  const settings = valueOf(game.parseSettings({ tiles: "dealt" }));
  const deal = (step: string, entrants: Entrant[]): ReturnType<typeof game.begin> =>
    timed(step, () =>
      game.begin(
        valueOf(
          game.deal(settings, { ...TERMS, entrants, ...seat("all", entrants, new Map(), {}, true), random }),
        ),
        0,
      ),
    );
  const bots: Entrant[] = ["a", "b"].map((id) => ({ id, kind: "perfect" }));
  // Each room has its own board, and they take turns, so no move finds the solver's tables filled.
  let rounds = range(tables).map(() => deal("deal", bots));
  for (let now = 1_000; !rounds.every((round) => game.isOver(round)); now += 1_000) {
    rounds = rounds.map((round) => {
      const event = timed("move", () => game.bots.run(round, { now, servingSince: 0, random }));
      return event ? game.apply(round, event) : round;
    });
  }
  deal(
    "paired",
    range(2 * tables).map((number) => ({ id: `p${number}`, kind: "person" })),
  );
  return slowest;
}

/** Every room has two perfect bots, whose host only watches. */
async function longestPause(
  { servers: [server] }: Deployment,
  tiles: string,
  rooms: number,
): Promise<number> {
  const hosts: SocketPlayer[] = [];
  await inLanes(range(rooms), 25, async () => {
    const host = new SocketPlayer(server.url);
    await host.connected();
    const creation = {
      name: "Host",
      game: "sum15",
      as: "spectator",
      settings: { tiles, countdownSeconds: 0 },
    };
    host.code = (await host.ask("room:create", creation)).room?.code ?? "";
    for (const level of ["perfect", "perfect"]) await host.ask("room:add-bot", { level });
    hosts.push(host);
  });
  await server.longestPause();
  await Promise.all(hosts.map((host) => host.ask("round:start")));
  await sleep(3_000);
  const pause = await server.longestPause();
  await inLanes(hosts, 25, (host) =>
    host.ask("round:end", { round: 1 }).then(
      () => undefined,
      () => undefined,
    ),
  );
  for (const { socket } of hosts) socket.disconnect();
  await sleep(2_000);
  return pause;
}

export async function measure(trial: Trial): Promise<Outcome> {
  const tables = trial.quick ? 50 : 500;
  const figures: Outcome["figures"] = { tables, ...slowestSteps(tables) };
  const deployment = await deploy(trial);
  for (const tiles of ["classic", "dealt"])
    figures[`pause:${tiles}`] = await longestPause(deployment, tiles, tables);
  return { figures, problems: [] };
}
