import { t } from "@numberhall/messages";
import { NewerFormatError, StoreError } from "../../operations/refusals.ts";
import { newerFormatError, type ArchivedStore } from "../archive.ts";
import { FORMAT_VERSION } from "../store.ts";
import { redisArchive } from "./archive.ts";
import { redisBoards } from "./boards.ts";
import { Link, type RedisAddress } from "./link.ts";
import { Keys } from "./keys.ts";
import { redisMigrator } from "./migrator.ts";
import { redisRecords } from "./records.ts";
import { redisRooms } from "./rooms.ts";

const SAFE_SETTINGS = [
  ["appendonly", "yes", "operator.store.redis.warning.appendonly"],
  ["appendfsync", "always", "operator.store.redis.warning.appendfsync"],
  ["maxmemory-policy", "noeviction", "operator.store.redis.warning.eviction"],
] as const;

async function durabilityWarnings(link: Link): Promise<string[]> {
  try {
    const warnings = SAFE_SETTINGS.map(async ([name, safe, warning]) => {
      const shards = await link.sendToEveryShard<Record<string, string>>(["CONFIG", "GET", name]);
      const values = shards.map((shard) => shard[name]);
      // A hosted Redis may answer without the setting.
      if (values.includes(undefined)) return [t("operator.store.redis.warning.hidden")];
      const value = values.find((each) => each !== safe);
      return value === undefined ? [] : [t(warning, { value })];
    });
    return [...new Set((await Promise.all(warnings)).flat())];
  } catch {
    return [t("operator.store.redis.warning.hidden")];
  }
}

function describe({ url, cluster }: RedisAddress): string {
  const { protocol, host, pathname } = new URL(url);
  const address = `${protocol}//${host}${pathname}`;
  return cluster
    ? t("operator.store.redis.clusterDescription", { address })
    : t("operator.store.redis.description", { address });
}

/** Refuses a newer format, and writes nothing. */
export async function openRedis(address: RedisAddress & { prefix: string }): Promise<ArchivedStore> {
  const description = describe(address);
  const link = new Link(address);
  const keys = new Keys(address.prefix);
  const migrator = redisMigrator(link, keys, description);
  try {
    await link.connect();
    const { newest } = await migrator.formats();
    if (newest > FORMAT_VERSION) throw newerFormatError(description, newest);
  } catch (error) {
    link.close();
    if (error instanceof NewerFormatError) throw error;
    const cause = (error as Error).message;
    if (/unknown command/i.test(cause))
      throw new StoreError(t("operator.store.redis.sentinel", { store: description }));
    throw new StoreError(t("operator.store.redis.failed", { store: description, cause }));
  }
  return {
    rooms: redisRooms(link, keys, address.cluster, description),
    boards: redisBoards(link, keys),
    records: redisRecords(link, keys),
    archive: redisArchive(link, keys, migrator),
    migrator,
    description,
    warnings: await durabilityWarnings(link),
    close() {
      link.close();
      return Promise.resolve();
    },
  };
}
