// How long dealing Target and Clues holds the server when a school begins at once: each deal by itself, and then on a real server.

import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { gameNamed, type Entrant, type GameName } from "../../packages/rules/src/index.ts";
import { inLanes, range } from "../load/pacing.ts";
import { SocketPlayer } from "../load/socket-players.ts";
import type { Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy, type Server } from "../rig/servers.ts";
import { stopwatch, TERMS, valueOf } from "./steps.ts";

const SETTINGS = { level: 5, countdownSeconds: 0, roundSeconds: 0 };
/** A race deals in no time, so it shows what starting the rooms costs anyway. */
const RACE = { difficulty: "medium", countdownSeconds: 0, roundSeconds: 0 };

/** Each game's first deal is the first in the process. */
function slowestDeals(pupils: number): Record<string, number> {
  const { slowest, timed } = stopwatch();
  const school = range(pupils).map((number): Entrant => ({ id: `p${number}`, kind: "person" }));
  const deal = (step: string, name: GameName, level: number, entrants: Entrant[]): void => {
    const game = gameNamed(name);
    const settings = valueOf(game.parseSettings({ level }));
    const terms = { ...TERMS, entrants, sides: [entrants], random: (below: number) => randomInt(below) };
    valueOf(timed(step, () => game.deal(settings, terms)));
  };
  for (const [index, pupil] of school.entries())
    deal(index ? "target" : "target:first", "target", 5, [pupil]);
  deal("clues:first", "clues", 5, school);
  for (const level of range(5, 1)) deal("clues", "clues", level, school);
  return slowest;
}

async function longestPause(
  server: Server,
  game: GameName,
  rooms: number,
  size: number,
): Promise<Record<"pause" | "work", number>> {
  const settings = game === "guess" ? RACE : SETTINGS;
  const [hosts, everyone]: [SocketPlayer[], SocketPlayer[]] = [[], []];
  const enter = async (request: string, fields: object): Promise<SocketPlayer> => {
    const player = new SocketPlayer(server.url);
    const name = `Pupil ${everyone.push(player)}`;
    await player.connected();
    player.code = (await player.ask(request, { name, ...fields })).room?.code ?? "";
    return player;
  };
  await inLanes(
    range(rooms),
    25,
    async () => void hosts.push(await enter("room:create", { game, settings })),
  );
  for (const { code } of hosts)
    await inLanes(range(size - 1), 25, async () => void (await enter("room:join", { code })));
  await sleep(2_000);
  await Promise.all([server.longestPause(), server.longestWork()]);
  await Promise.all(hosts.map((host) => host.ask("round:start")));
  await sleep(2_000);
  const [pause, work] = await Promise.all([server.longestPause(), server.longestWork()]);
  await inLanes(hosts, 25, async (host) => void (await host.ask("round:end", { round: 1 })));
  for (const { socket } of everyone) socket.disconnect();
  await sleep(2_000);
  return { pause, work };
}

export async function measure(trial: Trial): Promise<Outcome> {
  const pupils = trial.quick ? 90 : 900;
  const figures: Outcome["figures"] = { pupils, ...slowestDeals(pupils) };
  const [server] = (await deploy(trial)).servers;
  for (const [name, game, rooms] of [
    ["races", "guess", pupils],
    ["target", "target", pupils],
    ["race", "guess", 1],
    ["clues", "clues", 1],
  ] as const) {
    const { pause, work } = await longestPause(server, game, rooms, pupils / rooms);
    Object.assign(figures, { [`pause:${name}`]: pause, [`cpu:pause:${name}`]: work });
  }
  return { figures, problems: [] };
}
