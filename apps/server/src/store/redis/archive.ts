import type {
  Archive,
  ArchivedProfile,
  ArchivedRecord,
  ArchivedReplay,
  ArchivedRoom,
  Marker,
} from "../archive.ts";
import type { Migrator } from "../migrations/migrator.ts";
import { PARTITIONS, type Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";
import { RedisRecords } from "./records.ts";
import { readInPages, scanKeys, scanPairs } from "./scan.ts";

const ROOM = script(`
return {redis.call('ZSCORE', KEYS[2], ARGV[1]) or '0', redis.call('LRANGE', KEYS[1], 0, -1)}`);

const EXPIRING = script(`return {redis.call('PEXPIRETIME', KEYS[1]), redis.call('GET', KEYS[1]) or ''}`);

// KEYS: profiles, then the markers. ARGV: the players.
const TOGETHER = script(`
local texts, ends = {}, {}
for i, id in ipairs(ARGV) do texts[i] = redis.call('HGET', KEYS[1], id) or '' end
for i = 2, #KEYS do ends[i - 1] = redis.call('PEXPIRETIME', KEYS[i]) end
return {texts, ends}`);

export class RedisArchive implements Archive {
  readonly #link: Link;
  readonly #keys: Keys;
  readonly #migrator: Migrator;

  constructor(link: Link, keys: Keys, migrator: Migrator) {
    this.#link = link;
    this.#keys = keys;
    this.#migrator = migrator;
  }

  async format(): Promise<number> {
    return (await this.#migrator.formats()).newest;
  }

  async *rooms(): AsyncGenerator<ArchivedRoom> {
    const read = async (code: string): Promise<ArchivedRoom> => {
      const [dueAt, entries] = await this.#link.run<[string, string[]]>(ROOM, this.#keys.room(code), [code]);
      return { code, dueAt: Number(dueAt), entries };
    };
    for (let partition = 0; partition < PARTITIONS; partition++) {
      const due = this.#keys.due(partition);
      const codes = await this.#link.send<string[]>(due, ["ZRANGE", due, "0", "-1"]);
      for await (const page of readInPages(codes, read))
        yield* page.filter(({ entries }) => entries.length > 0);
    }
  }

  async *markers(): AsyncGenerator<Marker> {
    for await (const { id, expiresAt } of this.#expiring(this.#keys.board("once:"))) yield { id, expiresAt };
  }

  profiles(): AsyncIterable<ArchivedProfile> {
    return this.#fields(this.#keys.board("profiles"));
  }

  documents(): AsyncIterable<ArchivedProfile> {
    return this.#fields(this.#keys.single("documents"));
  }

  recordIds(): AsyncIterable<string> {
    return new RedisRecords(this.#link, this.#keys).ids();
  }

  record(id: string): AsyncIterable<ArchivedRecord> {
    return new RedisRecords(this.#link, this.#keys).whole(id);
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

  async *#fields(key: string): AsyncGenerator<{ id: string; text: string }> {
    // A scan can repeat itself while the hash is resized.
    const seen = new Set<string>();
    for await (const pairs of scanPairs(this.#link, "HSCAN", key)) {
      for (const [id, text] of pairs) {
        if (!seen.has(id)) yield { id, text };
        seen.add(id);
      }
    }
  }

  async *#expiring(prefix: string): AsyncGenerator<ArchivedReplay> {
    const read = async (key: string): Promise<ArchivedReplay> => {
      const [expiresAt, text] = await this.#link.run<[number, string]>(EXPIRING, [key], []);
      return { id: key.slice(prefix.length), expiresAt, text };
    };
    for await (const keys of scanKeys(this.#link, prefix))
      for await (const page of readInPages(keys, read)) yield* page.filter(({ expiresAt }) => expiresAt > 0);
  }
}
