// What one address can do to a server. Everything here goes to the run's own server, on loopback, and ends by itself.

import { randomBytes } from "node:crypto";
import { Agent, get } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { inLanes, range } from "./pacing.ts";
import { CUSTOM, SocketPlayer } from "./socket-players.ts";

export interface Scene {
  url: string;
  /** 1, or a fraction for a quick run. */
  scale: number;
  /** The ids of some of the players on the board. */
  rankedIds: string[];
}

/** It prepares what it needs, and resolves with the part that is timed. */
export type Nuisance = (scene: Scene, address: string) => Promise<() => Promise<unknown>>;

const NEW_ROOM = { name: "Pest", game: "guess" };
const open = new Set<SocketPlayer>();
const refused = (): undefined => undefined;
const newToken = (): string => randomBytes(32).toString("base64url");

/** The server takes the run for a proxy, so a header says where a connection is from. */
export async function arrive(url: string, address: string, token?: string): Promise<SocketPlayer> {
  const player = new SocketPlayer(url, { extraHeaders: { "X-Forwarded-For": address }, auth: { token } });
  open.add(player);
  await player.connected();
  return player;
}

export function disconnectAll(): void {
  for (const { socket } of open) socket.disconnect();
  open.clear();
}

function fetchAll(url: string, address: string, count: number, width: number): Promise<unknown> {
  const options = { agent: new Agent({ keepAlive: true }), headers: { "X-Forwarded-For": address } };
  const fetchOne = (): Promise<unknown> =>
    new Promise((resolve) =>
      get(url, options, (response) => response.resume().on("close", resolve)).on("error", resolve),
    );
  return inLanes(range(count), width, fetchOne).finally(() => options.agent.destroy());
}

interface LargeRoom {
  code: string;
  hostToken: string;
  replayId: string;
}

let largeRoom: Promise<LargeRoom> | undefined;

/** 1,000 players who have played 20 rounds, the last with 60 guesses each, and have all gone. */
async function playLargeRoom({ url, scale }: Scene): Promise<LargeRoom> {
  const hostToken = newToken();
  const host = await arrive(url, "198.51.100.1", hostToken);
  const code = (host.code =
    (await host.ask("room:create", { ...NEW_ROOM, settings: CUSTOM })).room?.code ?? "");
  const players = await inLanes(range(1_000 * scale - 1), 20, async (seat) => {
    const player = Object.assign(await arrive(url, `198.51.100.${2 + (seat % 8)}`), { code });
    await player.ask("room:join", { name: `Player ${seat}` });
    return player;
  });
  for (const round of range(20, 1)) {
    await host.ask("round:start");
    for (const value of range(round === 20 ? 60 : 1, 1))
      await Promise.all([sleep(50), ...players.map((player) => player.ask("round:move", { round, value }))]);
    await host.ask("round:end", { round });
  }
  let replayId: string | undefined;
  while (!(replayId = (await host.ask("room:sync")).room?.round?.replayId)) await sleep(250);
  for (const { socket } of [host, ...players]) socket.disconnect();
  await sleep(1_000);
  return { code, hostToken, replayId };
}

const largeRoomIn = (scene: Scene): Promise<LargeRoom> => (largeRoom ??= playLargeRoom(scene));
const atOnce =
  (work: (scene: Scene, address: string) => Promise<unknown>): Nuisance =>
  (scene, address) =>
    Promise.resolve(() => work(scene, address));

async function winOnce(url: string, address: string): Promise<void> {
  const player = await arrive(url, address);
  const settings = { difficulty: "medium", countdownSeconds: 0 };
  player.code = (await player.ask("room:create", { ...NEW_ROOM, settings })).room?.code ?? "";
  await player.ask("round:start");
  for (let [low, high] = [1, 100]; ;) {
    const value = Math.floor((low + high) / 2);
    const feedback = (await player.ask("round:move", { round: 1, value })).result?.feedback;
    if (feedback === "correct") return;
    [low, high] = feedback === "low" ? [value + 1, high] : [low, value - 1];
  }
}

/** The large room comes last, and its first row finds it out of the server's memory. */
export const NUISANCES: Record<string, Nuisance> = {
  "5,000 unfinished handshakes": atOnce(({ url, scale }, address) =>
    fetchAll(`${url}/socket.io/?EIO=4&transport=polling`, address, 5_000 * scale, 32),
  ),
  "5,000 made-up tokens": atOnce(({ url, scale }, address) =>
    inLanes(range(5_000 * scale), 32, () => arrive(url, address, newToken()).catch(refused)),
  ),
  "1,000 rooms made and left, from all over one IPv6 /64": atOnce(({ url, scale }) =>
    inLanes(range(1_000 * scale), 32, async (count) => {
      const player = await arrive(url, `2001:db8::${count.toString(16)}`);
      const made = await player.ask("room:create", NEW_ROOM).catch(refused);
      if (made) await player.ask("room:leave", { code: made.room?.code });
    }),
  ),
  "3,000 upgrades to another path": atOnce(({ url, scale }) =>
    inLanes(range(3_000 * scale), 32, () => {
      const socket = connect(Number(new URL(url).port), "127.0.0.1")
        .on("error", refused)
        .resume();
      socket.write("GET /elsewhere HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n");
      return new Promise((resolve) => socket.on("close", resolve));
    }),
  ),
  "2,000 erasures by fresh tokens": atOnce(({ url, scale }, address) =>
    inLanes(range(2_000 * scale), 32, async () =>
      (await arrive(url, address)).ask("player:erase").catch(refused),
    ),
  ),
  '1,000 watchers "around me" on 200,000 rows, and a win': atOnce(async ({ url, rankedIds }, address) => {
    let updated = 0;
    await inLanes(rankedIds, 32, async (around) => {
      const watcher = await arrive(url, address);
      watcher.socket.on("board:update", () => updated++);
      await watcher.ask("board:watch", { around, limit: 20 });
    });
    await winOnce(url, address);
    while (updated < rankedIds.length) await sleep(50);
  }),
  "4 downloads of that board": atOnce(({ url }, address) =>
    fetchAll(`${url}/api/leaderboard?format=csv`, address, 4, 4),
  ),
  async "300 rooms of 20 bots that play on alone, half of them watched"({ url, scale }, address) {
    const hosts = await inLanes(range(300 * scale), 20, async () => {
      const host = await arrive(url, address);
      host.code = (await host.ask("room:create", { ...NEW_ROOM, settings: CUSTOM })).room?.code ?? "";
      await Promise.all(range(20).map(() => host.ask("room:add-bot", { level: "easy" })));
      return host;
    });
    return async () => {
      await inLanes(hosts, 20, async (host) => {
        await host.ask("round:start");
        await host.ask("round:resign", { round: 1 });
        if (hosts.indexOf(host) % 2 === 0) await host.ask("room:unwatch");
      });
      await sleep(10_000 * scale);
      // They must not play on into the next nuisance.
      await inLanes(hosts, 20, (host) => host.ask("round:end", { round: 1 }).catch(refused));
    };
  },
  async "50 peeks at an empty room that had 1,000 players for 20 rounds"(scene, address) {
    const [{ code }, player] = [await largeRoomIn(scene), await arrive(scene.url, address)];
    // A server keeps a large room for a minute, and checks on it every 15 s.
    await sleep(76_000 * scene.scale);
    return () => inLanes(range(50), 1, () => Promise.all([sleep(50), player.ask("room:peek", { code })]));
  },
  async "15 exports of that room"(scene, address) {
    const { code, hostToken } = await largeRoomIn(scene);
    const tabs = await inLanes(range(15), 1, () => arrive(scene.url, address, hostToken));
    await tabs[0]?.ask("room:sync", { code });
    return () => Promise.all(tabs.map((tab) => tab.ask("room:export", { code, format: "csv" })));
  },
  async "200 readers of its replay"(scene, address) {
    const { replayId } = await largeRoomIn(scene);
    return () => fetchAll(`${scene.url}/api/replays/${replayId}`, address, 200, 200);
  },
  async "500 connections that ask for that room 20 times a second"(scene, address) {
    const { code, hostToken } = await largeRoomIn(scene);
    const tabs = await inLanes(range(500 * scene.scale), 20, () => arrive(scene.url, address, hostToken));
    const askAll = (tab: SocketPlayer): Promise<unknown> =>
      Promise.all(
        range(20).map((count) => sleep(count * 50).then(() => tab.ask("room:sync", { code }).catch(refused))),
      );
    return () => Promise.all(tabs.map(askAll));
  },
};
