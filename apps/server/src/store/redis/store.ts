import type { ArchivedStore } from "../archive.ts";
import { FORMAT_VERSION, StoreError } from "../store.ts";
import { RedisArchive } from "./archive.ts";
import { RedisBoards } from "./boards.ts";
import { Keys } from "./keys.ts";
import { Link, type RedisAddress } from "./link.ts";
import { RedisRooms } from "./rooms.ts";

const SAFE_SETTINGS = [
  ["appendonly", "yes", "a restart of Redis loses every move since its last snapshot"],
  ["appendfsync", "always", "a crash of Redis or its machine can lose the latest moves"],
  ["maxmemory-policy", "noeviction", "Redis may delete live rooms when its memory is full"],
] as const;

async function durabilityWarnings(link: Link): Promise<string[]> {
  try {
    const warnings = SAFE_SETTINGS.map(async ([name, safe, risk]) => {
      const shards = await link.sendToEveryShard<Record<string, string>>(["CONFIG", "GET", name]);
      const unsafe = shards.map((shard) => shard[name]).find((value) => value !== safe);
      return unsafe === undefined ? [] : [`Redis has ${name} ${unsafe}, so ${risk}. Set it to ${safe}.`];
    });
    return (await Promise.all(warnings)).flat();
  } catch {
    const wanted = SAFE_SETTINGS.map(([name, safe]) => `${name} ${safe}`).join(", ");
    return [`Redis does not show its settings. No move is lost only with ${wanted}.`];
  }
}

async function checkFormat(link: Link, key: string): Promise<void> {
  const stored = await link.send<string | null>(key, ["GET", key]);
  if (stored === null) await link.send(key, ["SET", key, String(FORMAT_VERSION), "NX"]);
  else if (Number(stored) !== FORMAT_VERSION) {
    throw new StoreError(
      `its data has format ${stored}, and this Numberhall reads format ${FORMAT_VERSION}. Upgrade Numberhall`,
    );
  }
}

export async function openRedis(address: RedisAddress & { prefix: string }): Promise<ArchivedStore> {
  const { protocol, host, pathname } = new URL(address.url);
  const description = `Redis${address.cluster ? " Cluster" : ""} at ${protocol}//${host}${pathname}`;
  const link = new Link(address);
  const keys = new Keys(address.prefix);
  try {
    await link.connect();
    await checkFormat(link, keys.single("format"));
  } catch (error) {
    link.close();
    throw new StoreError(`Cannot use ${description}: ${(error as Error).message.replace(/\.$/, "")}.`);
  }
  return {
    rooms: new RedisRooms(link, keys, address.cluster),
    boards: new RedisBoards(link, keys),
    archive: new RedisArchive(link, keys),
    description,
    warnings: await durabilityWarnings(link),
    close() {
      link.close();
      return Promise.resolve();
    },
  };
}
