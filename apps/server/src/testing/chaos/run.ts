import { setTimeout as pause } from "node:timers/promises";
import { connect } from "@numberhall/client";
import { GAME_NAMES, pick, seededRandom } from "@numberhall/rules";
import { capture } from "../../maintenance/backup/capture.ts";
import { RoomLog } from "../../rooms/runtime/room-log.ts";
import { openRedis } from "../../store/redis/store.ts";
import type { Store } from "../../store/store.ts";
import { serverBundle } from "../bundle.ts";
import { spawnServer, startRedis } from "../processes.ts";
import { startRelay } from "../relay.ts";
import { auditSchool, hasDepartures } from "../school/audit.ts";
import type { Register } from "../school/register.ts";
import { School } from "../school/school.ts";
import { readRoomCodes, readStored } from "./audit.ts";
import { playRoom, type Play } from "./players.ts";

export interface Plan {
  readonly moves: number;
  readonly kills: number;
  readonly rooms: number;
  readonly onKill?: (line: string) => void;
}

const PREFIX = "chaos";
/** A run that gets nowhere for this long has failed. A server takes a minute to find a deletion that a kill cut short. */
const STUCK_MS = 90_000;
/** The school's pauses are this many times shorter than in the simulation. */
const SCHOOL_SPEED = 4;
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

async function withStore<T>(url: string, work: (store: Store) => Promise<T>) {
  const store = await openRedis({ url, cluster: false, prefix: PREFIX });
  return work(store).finally(() => store.close());
}

async function readRooms(url: string, store: Store) {
  const logs = (await readRoomCodes(url, PREFIX)).map(
    (code) => new RoomLog(store.rooms, code, async () => undefined),
  );
  for (const log of logs) await log.catchUp();
  return logs.flatMap(({ state }) => state ?? []);
}

function untilAtRest(url: string, register: Register) {
  return withStore(url, async (store) => {
    await until("departures to be finished", async () => !(await hasDepartures(register, store)));
    await until("results to be recorded, and closed rooms to be deleted", async () =>
      (await readRooms(url, store)).every(({ unrecorded, expired }) => unrecorded.length === 0 && !expired),
    );
  });
}

function auditStoredSchool(url: string, register: Register) {
  return withStore(url, async (store) => {
    const texts = [];
    for await (const record of capture(store.archive)) texts.push(JSON.stringify(record));
    return auditSchool(register, { store, rooms: await readRooms(url, store), text: texts.join() });
  });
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
  const school = new School({
    random,
    pause: (ms) => pause((ms - random(ms / 2)) / SCHOOL_SPEED),
    connect(token) {
      const client = connect(relay.url, {
        token,
        patienceMs: Infinity,
        socket: { transports: ["websocket"] },
      });
      play.clients.push(client);
      return client;
    },
  });
  const { register } = school;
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
    let isOver = false;
    let failure: unknown;
    Promise.all([
      school.run(),
      ...Array.from({ length: rooms }, (_, room) =>
        playRoom(play, relay.url, GAME_NAMES[room % GAME_NAMES.length]!),
      ),
    ]).then(
      () => (isOver = true),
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
      // The teacher gets something done between any two kills, however short the run.
      const { chores } = register;
      await untilPlayed("the teacher", () => register.chores > chores);
      // Always after some play, so that every kill finds requests on their way.
      const target = Math.max((kill + 1) * share, play.accepted + share / 4);
      await untilPlayed("moves", () => play.accepted >= target);
      await strike(VICTIMS[kill % VICTIMS.length]!);
      onKill?.(`${kill + 1} of ${kills} kills, ${play.accepted} moves`);
    }
    await untilPlayed("moves", () => play.accepted >= moves);
    play.finishing = register.isClosing = true;
    await untilPlayed("the last rounds to end", () => isOver);
    await untilAtRest(redis.url, register);

    // The audit reads what Redis has on disk, not what it remembers.
    await Promise.all([...servers, redis].map((each) => each.kill()));
    await redis.restart();
    const { records, accepted, reconnections } = play;
    const stored = await readStored(redis.url, PREFIX);
    const schoolFaults = await auditStoredSchool(redis.url, register);
    const seconds = (Date.now() - began) / 1000;
    return { records, stored, accepted, reconnections, killed, register, schoolFaults, seconds };
  } finally {
    register.isClosing = true;
    for (const client of play.clients) client.close();
    relay.stop();
    await Promise.all([...servers.map((server) => server.kill()), redis.stop()]);
  }
}
