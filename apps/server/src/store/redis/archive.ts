import type { Archive, ArchivedReplay, ArchivedRoom, Migrator } from "../archive.ts";
import type { Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";

// A key of the wrong type is read as a damaged room, so that it does not stop a backup or a migration of the rest.
const ROOM = script(`
local isLog = redis.call('TYPE', KEYS[1]).ok == 'list'
return {redis.call('ZSCORE', KEYS[2], ARGV[1]) or '0', isLog and redis.call('LRANGE', KEYS[1], 0, -1) or {'a key of the wrong type'}}`);

const EXPIRING = script(`
if redis.call('TYPE', KEYS[1]).ok ~= 'string' then return {0, ''} end
return {redis.call('PEXPIRETIME', KEYS[1]), redis.call('GET', KEYS[1])}`);

const RECORD = script(`
local fields, parts = redis.call('HGETALL', KEYS[1]), {}
for i = 1, #fields, 2 do parts[#parts + 1] = {fields[i], fields[i + 1]} end
return {redis.call('ZSCORE', KEYS[3], ARGV[1]) or '0', parts}`);

// KEYS: profiles, then the markers. ARGV: the players.
const TOGETHER = script(`
local texts, ends = {}, {}
for i, id in ipairs(ARGV) do texts[i] = redis.call('HGET', KEYS[1], id) or '' end
for i = 2, #KEYS do ends[i - 1] = redis.call('PEXPIRETIME', KEYS[i]) end
return {texts, ends}`);

export function redisArchive(link: Link, keys: Keys, migrator: Migrator): Archive {
  const restoring = keys.single("restoring");

  async function* fields(key: string): AsyncGenerator<{ id: string; text: string }> {
    // A scan can repeat itself while the hash is resized.
    const seen = new Set<string>();
    for await (const pairs of scanPairs(link, key)) {
      for (const [id, text] of pairs) {
        if (!seen.has(id)) yield { id, text };
        seen.add(id);
      }
    }
  }

  async function* expiring(prefix: string): AsyncGenerator<ArchivedReplay> {
    const read = async (key: string): Promise<ArchivedReplay> => {
      const [expiresAt, text] = await link.run<[number, string]>(EXPIRING, [key], []);
      return { id: key.slice(prefix.length), expiresAt, text };
    };
    for await (const names of scanKeys(link, prefix))
      for await (const page of readInPages(names, read)) yield* page.filter(({ expiresAt }) => expiresAt > 0);
  }

  return {
    format: async () => (await migrator.formats()).newest,
    async *rooms() {
      const read = async (code: string): Promise<ArchivedRoom> => {
        const [dueAt, entries] = await link.run<[string, string[]]>(ROOM, keys.room(code), [code]);
        return { code, dueAt: Number(dueAt), entries };
      };
      for (const due of keys.roomsDue) {
        const codes = await link.send<string[]>("ZRANGE", due, "0", "-1");
        for await (const page of readInPages(codes, read))
          yield* page.filter(({ entries }) => entries.length > 0);
      }
    },
    async *markers() {
      for await (const { id, expiresAt } of expiring(keys.board("once:"))) yield { id, expiresAt };
    },
    profiles: () => fields(keys.board("profiles")),
    documents: () => fields(keys.single("documents")),
    async *recordIds() {
      for (const due of keys.recordsDue) yield* await link.send<string[]>("ZRANGE", due, "0", "-1");
    },
    async *record(id) {
      const names = keys.record(id);
      const [dueAt, fields] = await link.run<[string, [string, string][]]>(RECORD, names, [id]);
      const { "": revision, ...parts } = Object.fromEntries(fields);
      if (revision === undefined) return;
      const record = { id, revision, dueAt: Number(dueAt) };
      yield { ...record, parts };
      for await (const pairs of scanPairs(link, names[1]))
        if (pairs.length > 0) yield { ...record, parts: Object.fromEntries(pairs), isHistory: true };
    },
    replays: () => expiring(keys.single("replay:")),
    async together(profileIds, markerIds) {
      const names = [keys.board("profiles"), ...markerIds.map((id) => keys.board(`once:${id}`))];
      const [texts, ends] = await link.run<[string[], number[]]>(TOGETHER, names, profileIds);
      return {
        profiles: profileIds
          .map((id, index) => ({ id, text: texts[index] ?? "" }))
          .filter(({ text }) => text),
        markers: markerIds
          .map((id, index) => ({ id, expiresAt: ends[index] ?? 0 }))
          .filter(({ expiresAt }) => expiresAt > 0),
      };
    },
    restoring: () => link.send("GET", restoring),
    async setRestoring(checksum) {
      await (checksum === null ? link.send("DEL", restoring) : link.send("SET", restoring, checksum));
    },
  };
}

type ScanReply = [cursor: string, found: string[]];

async function* scan(step: (cursor: string) => Promise<ScanReply>): AsyncGenerator<string[]> {
  let cursor = "0";
  do {
    const [next, found] = await step(cursor);
    yield found;
    cursor = next;
  } while (cursor !== "0");
}

/** Pages of a hash's fields and values. A pair may come twice. */
async function* scanPairs(
  link: Link,

  key: string,
): AsyncGenerator<[name: string, value: string][]> {
  for await (const found of scan((cursor) => link.send("HSCAN", key, cursor, "COUNT", "200"))) {
    yield Array.from({ length: found.length / 2 }, (_, pair) => [
      found[2 * pair] ?? "",
      found[2 * pair + 1] ?? "",
    ]);
  }
}

/** Pages of the keys that begin with a prefix, from every shard. A key may come twice. */
async function* scanKeys(link: Link, prefix: string): AsyncGenerator<string[]> {
  const { length: shards } = await link.sendToEveryShard(["PING"]);
  for (let shard = 0; shard < shards; shard++) {
    // A cursor means something only to the shard that gave it, so the others' replies are dropped.
    yield* scan(async (cursor) => {
      const command = ["SCAN", cursor, "MATCH", `${prefix}*`, "COUNT", "1000"];
      return (await link.sendToEveryShard<ScanReply>(command))[shard] ?? ["0", []];
    });
  }
}

/** This is few enough that large rooms arrive within the link's deadline. */
const READS_AT_ONCE = 32;

async function* readInPages<T>(
  names: readonly string[],
  read: (name: string) => Promise<T>,
): AsyncGenerator<T[]> {
  for (let from = 0; from < names.length; from += READS_AT_ONCE)
    yield await Promise.all(names.slice(from, from + READS_AT_ONCE).map(read));
}
