import { setTimeout as pause } from "node:timers/promises";
import { pick, seededRandom } from "@numberhall/rules";
import { RoomLog } from "../../rooms/runtime/room-log.ts";
import { openRedis } from "../../store/redis/store.ts";
import { serverBundle } from "../bundle.ts";
import { spawnServer, startRedis } from "../processes.ts";
import { startRelay } from "../relay.ts";
import { readStored } from "./audit.ts";
import { playRoom, type Play } from "./players.ts";

export interface Plan {
  readonly moves: number;
  readonly kills: number;
  readonly rooms: number;
  readonly onKill?: (line: string) => void;
}

const PREFIX = "chaos";
/** A run that gets nowhere for this long has failed. */
const STUCK_MS = 60_000;
/** In turn. 0 and 1 are the servers. */
const VICTIMS = [[0], ["redis"], [1], [0, 1], ["redis"], [0, 1, "redis"]] as const;

async function until(what: string, done: () => boolean | Promise<boolean>, progress = () => 0) {
  let [reached, since] = [progress(), Date.now()];
  while (!(await done())) {
    if (progress() !== reached) [reached, since] = [progress(), Date.now()];
    if (Date.now() - since > STUCK_MS) throw new Error(`Stuck while waiting for ${what}.`);
    await pause(20);
  }
}

async function untilRecorded(url: string, codes: string[]) {
  const store = await openRedis({ url, cluster: false, prefix: PREFIX });
  const isRecorded = async (log: RoomLog) => log.catchUp().then(() => log.state?.unrecorded.length === 0);
  try {
    for (const log of codes.map((code) => new RoomLog(store.rooms, code, async () => undefined)))
      await until("results to be recorded", () => isRecorded(log));
  } finally {
    await store.close();
  }
}

/** Plays on two servers while they and Redis are killed. Returns what players were told, and what is stored. */
export async function runChaos({ moves, kills, rooms, onKill }: Plan) {
  const began = Date.now();
  const redis = await startRedis();
  const env = { REDIS_URL: redis.url, REDIS_PREFIX: PREFIX };
  const servers = await Promise.all([0, 1].map(async () => spawnServer(env, await serverBundle())));
  const random = seededRandom(1);
  const relay = await startRelay(() => pick(servers, random).port);
  const play: Play = {
    random,
    records: new Map(),
    clients: [],
    accepted: 0,
    reconnections: 0,
    finishing: false,
  };
  const killed = { servers: 0, redis: 0 };

  const strike = async (victims: readonly (0 | 1 | "redis")[]) => {
    const indexes = victims.filter((victim) => victim !== "redis");
    await Promise.all(victims.map((victim) => (victim === "redis" ? redis : servers[victim]!).kill()));
    if (victims.includes("redis")) await redis.restart();
    await Promise.all(indexes.map(async (index) => (servers[index] = await servers[index]!.again())));
    killed.servers += indexes.length;
    killed.redis += victims.length - indexes.length;
  };

  try {
    let codes: string[] | undefined;
    let failure: unknown;
    Promise.all(
      Array.from({ length: rooms }, (_, room) =>
        playRoom(play, relay.url, (["guess", "bluff", "sum15", "guess"] as const)[room % 4]),
      ),
    ).then(
      (played) => (codes = played),
      (error) => (failure = error),
    );
    const untilPlayed = async (what: string, done: () => boolean) => {
      await until(
        what,
        () => failure !== undefined || done(),
        () => play.accepted,
      );
      if (failure) throw failure;
    };
    const share = moves / (kills + 1);
    for (let kill = 0; kill < kills; kill++) {
      // Always after some play, so that every kill finds requests on their way.
      const target = Math.max((kill + 1) * share, play.accepted + share / 4);
      await untilPlayed("moves", () => play.accepted >= target);
      await strike(VICTIMS[kill % VICTIMS.length]!);
      onKill?.(`${kill + 1} of ${kills} kills, ${play.accepted} moves`);
    }
    await untilPlayed("moves", () => play.accepted >= moves);
    play.finishing = true;
    await untilPlayed("the last rounds to end", () => codes !== undefined);
    await untilRecorded(redis.url, codes!);

    // The audit reads what Redis has on disk, not what it remembers.
    await Promise.all([...servers, redis].map((each) => each.kill()));
    await redis.restart();
    const { records, accepted, reconnections } = play;
    const stored = await readStored(redis.url, PREFIX);
    return { records, stored, accepted, reconnections, killed, seconds: (Date.now() - began) / 1000 };
  } finally {
    for (const client of play.clients) client.close();
    relay.stop();
    await Promise.all([...servers.map((server) => server.kill()), redis.stop()]);
  }
}
