import { createClient } from "redis";
import type { FullResult } from "../../rooms/domain/results.ts";
import { Keys } from "../../store/redis/keys.ts";
import { STAMP_LENGTH } from "../../store/store.ts";
import { movesIn } from "../moves.ts";

/** What Redis holds about one player. */
export interface Stored {
  readonly moves: number[];
  /** The finished rounds that they played in, and how many of them the boards count. */
  readonly rounds: number;
  readonly recorded: number;
}

/** Reads every replay and profile straight from Redis, with no server in between. */
export async function readStored(url: string, prefix: string) {
  const [redis, keys] = [await createClient({ url }).connect(), new Keys(prefix)];
  const texts = await Promise.all((await redis.keys(keys.single("replay:*"))).map((key) => redis.get(key)));
  const profiles = await redis.hGetAll(keys.board("profiles"));
  redis.destroy();
  // A class keeps its own rounds, and leaves only its id among the replays.
  const replays = texts
    .map((text) => JSON.parse(text!) as FullResult)
    .filter(({ replay }) => replay)
    .sort((a, b) => a.at - b.at);
  const stored = new Map<string, Stored>();
  const parts = replays.flatMap(({ replay, players }) => {
    const moves = movesIn(replay, players);
    return players.map(({ playerId }) => [playerId, moves.get(playerId) ?? []] as const);
  });
  for (const [id, moves] of parts) {
    const before = stored.get(id) ?? {
      moves: [],
      rounds: 0,
      recorded: profiles[id] ? JSON.parse(profiles[id].slice(STAMP_LENGTH)).rounds : 0,
    };
    stored.set(id, { ...before, moves: [...before.moves, ...moves], rounds: before.rounds + 1 });
  }
  return stored;
}

export async function readRoomCodes(url: string, prefix: string) {
  const redis = await createClient({ url }).connect();
  const keys = await redis.keys(`${prefix}:*:room:*`);
  redis.destroy();
  return keys.map((key) => key.slice(key.lastIndexOf(":") + 1));
}

function surplus(values: readonly number[], over: readonly number[]) {
  const left = new Map<number, number>();
  for (const value of values) left.set(value, (left.get(value) ?? 0) + 1);
  for (const value of over) left.set(value, (left.get(value) ?? 0) - 1);
  return [...left.values()].reduce((sum, count) => sum + Math.max(0, count), 0);
}

/** Counts the differences between what players were told and what is stored. All must be zero. */
export function audit(records: ReadonlyMap<string, number[]>, stored: ReadonlyMap<string, Stored>) {
  const faults = { movesLost: 0, movesExtra: 0, playersOutOfOrder: 0, resultsLost: 0, resultsExtra: 0 };
  for (const [id, accepted] of records) {
    const { moves = [], rounds = 0, recorded = 0 } = stored.get(id) ?? {};
    const [lost, extra] = [surplus(accepted, moves), surplus(moves, accepted)];
    faults.movesLost += lost;
    faults.movesExtra += extra;
    if (lost + extra === 0 && moves.join() !== accepted.join()) faults.playersOutOfOrder++;
    faults.resultsLost += Math.max(0, rounds - recorded);
    faults.resultsExtra += Math.max(0, recorded - rounds);
  }
  return faults;
}
