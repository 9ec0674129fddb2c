// Ten groups play, first beside idle connections and then beside the 990 other groups that those make and watch.

import { setTimeout as sleep } from "node:timers/promises";
import { inLanes, range } from "../load/pacing.ts";
import { bisect, SocketPlayer } from "../load/socket-players.ts";
import type { Outcome } from "../plan.ts";
import type { Trial } from "../rig/isolation.ts";
import { deploy, type Deployment } from "../rig/servers.ts";

const PLAYING = 10;
/** Each playing group wins this often, which keeps its player within the limit on requests. */
const WIN_EVERY_MS = 500;
const SETTLING_MS = 3_000;

async function connected(url: string): Promise<SocketPlayer> {
  const player = new SocketPlayer(url);
  await player.connected();
  return player;
}

async function watchOwnGroup(owner: SocketPlayer): Promise<{ id: string; code: string }> {
  const { group } = await owner.ask("group:create", { name: "Otters", kind: "friends", playerName: "Owner" });
  if (!group) throw new Error("an answer had no group");
  await owner.ask("group:watch", { id: group.id });
  await owner.ask("board:watch", { group: group.id });
  return group;
}

/** Returns a way to win once more, which resolves with how long the group's board took to show it. */
async function playingGroup(url: string): Promise<() => Promise<number>> {
  const [owner, member] = [await connected(url), await connected(url)];
  const { id, code } = await watchOwnGroup(owner);
  await member.ask("group:join", { code, name: "Member" });
  const creation = { name: "", game: "guess", group: id, settings: { countdownSeconds: 0 } };
  member.code = (await member.ask("room:create", creation)).room?.code ?? "";
  let seen = (): void => undefined;
  owner.socket.on("board:update", () => seen());
  return async () => {
    const shown = new Promise<void>((resolve) => (seen = resolve));
    const { room } = await member.ask("round:start");
    const wonAt = await bisect(member, room?.round?.number);
    await shown;
    return performance.now() - wonAt;
  };
}

async function play(
  { servers: [server], redis }: Deployment,
  wins: (() => Promise<number>)[],
  seconds: number,
): Promise<[cost: number, median: number]> {
  const cpu = async (): Promise<number> => (await server.cpu()) + ((await redis?.cpu()) ?? 0);
  const [before, times] = [await cpu(), [] as number[]];
  await Promise.all(
    wins.map(async (win, index) => {
      await sleep((index * WIN_EVERY_MS) / wins.length);
      for (let made = 0; made < (seconds * 1000) / WIN_EVERY_MS; made++)
        times.push((await Promise.all([win(), sleep(WIN_EVERY_MS)]))[0]);
    }),
  );
  return [((await cpu()) - before) / times.length, times.sort((a, b) => a - b)[times.length >> 1] ?? NaN];
}

export async function measure(trial: Trial): Promise<Outcome> {
  const groups = trial.quick ? 100 : 1_000;
  const deployment = await deploy(trial);
  const [{ url }] = deployment.servers;
  const wins = await Promise.all(range(PLAYING).map(() => playingGroup(url)));
  const others: SocketPlayer[] = [];
  await inLanes(range(groups - PLAYING), 25, async () => void others.push(await connected(url)));
  // The first wins fill each player's record, and warm the server up.
  await play(deployment, wins, trial.seconds);
  const [aloneCost, aloneSeen] = await play(deployment, wins, trial.seconds);

  await inLanes(others, 25, async (owner) => void (await watchOwnGroup(owner)));
  await sleep(SETTLING_MS);
  let strays = 0;
  for (const { socket } of others)
    for (const name of ["board:update", "group:update"] as const) socket.on(name, () => strays++);
  const [besideCost, besideSeen] = await play(deployment, wins, trial.seconds);
  return { figures: { groups, strays, aloneCost, aloneSeen, besideCost, besideSeen }, problems: [] };
}
