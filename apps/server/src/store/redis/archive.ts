import type { Archive, ArchivedProfile, ArchivedReplay, ArchivedRoom, Marker } from "../archive.ts";
import { PARTITIONS, type Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";

/** Few enough that large rooms arrive within the link's deadline. */
const AT_ONCE = 32;

const ROOM = script(`
return {redis.call('ZSCORE', KEYS[2], ARGV[1]) or '0', redis.call('LRANGE', KEYS[1], 0, -1)}`);

const EXPIRING = script(`return {redis.call('PEXPIRETIME', KEYS[1]), redis.call('GET', KEYS[1]) or ''}`);

// KEYS: profiles, then the markers. ARGV: the players.
const TOGETHER = script(`
local texts, ends = {}, {}
for i, id in ipairs(ARGV) do texts[i] = redis.call('HGET', KEYS[1], id) or '' end
for i = 2, #KEYS do ends[i - 1] = redis.call('PEXPIRETIME', KEYS[i]) end
return {texts, ends}`);

type ScanReply = [cursor: string, found: string[]];

async function* readEach<T>(names: string[], read: (name: string) => Promise<T>): AsyncGenerator<T> {
  for (let from = 0; from < names.length; from += AT_ONCE)
    yield* await Promise.all(names.slice(from, from + AT_ONCE).map(read));
}

async function* scan(step: (cursor: string) => Promise<ScanReply>): AsyncGenerator<string[]> {
  let cursor = "0";
  do {
    const [next, found] = await step(cursor);
    yield found;
    cursor = next;
  } while (cursor !== "0");
}

export class RedisArchive implements Archive {
  readonly #link: Link;
  readonly #keys: Keys;

  constructor(link: Link, keys: Keys) {
    this.#link = link;
    this.#keys = keys;
  }

  async *rooms(): AsyncGenerator<ArchivedRoom> {
    const read = async (code: string): Promise<ArchivedRoom> => {
      const [dueAt, entries] = await this.#link.run<[string, string[]]>(ROOM, this.#keys.room(code), [code]);
      return { code, dueAt: Number(dueAt), entries };
    };
    for (let partition = 0; partition < PARTITIONS; partition++) {
      const due = this.#keys.due(partition);
      const codes = await this.#link.send<string[]>(due, ["ZRANGE", due, "0", "-1"]);
      for await (const room of readEach(codes, read)) if (room.entries.length > 0) yield room;
    }
  }

  async *markers(): AsyncGenerator<Marker> {
    for await (const { id, expiresAt } of this.#expiring(this.#keys.board("once:"))) yield { id, expiresAt };
  }

  async *profiles(): AsyncGenerator<ArchivedProfile> {
    const key = this.#keys.board("profiles");
    // A scan can repeat itself while the hash is resized.
    const seen = new Set<string>();
    for await (const found of scan((at) => this.#link.send(key, ["HSCAN", key, at, "COUNT", "200"]))) {
      for (let index = 0; index < found.length; index += 2) {
        const [id = "", text = ""] = found.slice(index, index + 2);
        if (!seen.has(id)) yield { id, text };
        seen.add(id);
      }
    }
  }

  replays(): AsyncIterable<ArchivedReplay> {
    return this.#expiring(this.#keys.single("replay:"));
  }

  async together(
    profileIds: readonly string[],
    markerIds: readonly string[],
  ): ReturnType<Archive["together"]> {
    const keys = [this.#keys.board("profiles"), ...markerIds.map((id) => this.#keys.board(`once:${id}`))];
    const [texts, ends] = await this.#link.run<[string[], number[]]>(TOGETHER, keys, profileIds);
    return {
      profiles: profileIds.map((id, index) => ({ id, text: texts[index] ?? "" })).filter(({ text }) => text),
      markers: markerIds
        .map((id, index) => ({ id, expiresAt: ends[index] ?? 0 }))
        .filter(({ expiresAt }) => expiresAt > 0),
    };
  }

  restoring(): Promise<string | null> {
    const key = this.#keys.single("restoring");
    return this.#link.send(key, ["GET", key]);
  }

  async setRestoring(checksum: string | null): Promise<void> {
    const key = this.#keys.single("restoring");
    await this.#link.send(key, checksum === null ? ["DEL", key] : ["SET", key, checksum]);
  }

  async *#expiring(prefix: string): AsyncGenerator<ArchivedReplay> {
    const read = async (key: string): Promise<ArchivedReplay> => {
      const [expiresAt, text] = await this.#link.run<[number, string]>(EXPIRING, [key], []);
      return { id: key.slice(prefix.length), expiresAt, text };
    };
    const { length: shards } = await this.#link.sendToEveryShard(["PING"]);
    for (let shard = 0; shard < shards; shard++) {
      // A cursor means something only to the shard that gave it, so the others' replies are dropped.
      const step = async (cursor: string): Promise<ScanReply> => {
        const command = ["SCAN", cursor, "MATCH", `${prefix}*`, "COUNT", "1000"];
        return (await this.#link.sendToEveryShard<ScanReply>(command))[shard] ?? ["0", []];
      };
      for await (const keys of scan(step))
        for await (const found of readEach(keys, read)) if (found.expiresAt > 0) yield found;
    }
  }
}
