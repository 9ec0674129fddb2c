import type { Formats, Migrator, StoredTexts } from "../migrations/migrator.ts";
import type { TextKind, Texts } from "../migrations/texts.ts";
import { STAMP_LENGTH, stampOf } from "../store.ts";
import { LEASE_FUNCTIONS, readFormats, unmarkedFormat } from "./format.ts";
import { PARTITIONS, type Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";
import { readInPages, scanKeys, scanPairs } from "./scan.ts";

const COUNT_LEASES = script(`${LEASE_FUNCTIONS}
return held(KEYS[1])`);

// A server of format 1 reads the format only when it starts. It renews its lease with ZADD, which fails for
// good once that key holds a string.
const FENCE_FIRST_FORMAT = script(`${LEASE_FUNCTIONS}
if held(KEYS[1]) > 0 then return 0 end
redis.call('SET', KEYS[1], 'closed')
return 1`);

// KEYS: the format and the leases. ARGV: the new format, and the one to assume if none is stored.
const BEGIN = script(`${LEASE_FUNCTIONS}
local format = redis.call('GET', KEYS[1]) or ARGV[2]
if newest(format) < tonumber(ARGV[1]) then
  if held(KEYS[2]) > 0 then return 0 end
  format = string.match(format, '^%d+') .. '-' .. ARGV[1]
end
redis.call('SET', KEYS[1], format)
return 1`);

const FINISH = script(`${LEASE_FUNCTIONS}
if newest(redis.call('GET', KEYS[1]) or ARGV[1]) <= tonumber(ARGV[1]) then redis.call('SET', KEYS[1], ARGV[1]) end`);

// A key of the wrong type is read as an empty text, so that it counts as damaged and does not stop the rest.
const READ = script(`
local kind = redis.call('TYPE', KEYS[1]).ok
if kind == 'none' then return {} end
if kind ~= ARGV[1] then return {''} end
return kind == 'list' and redis.call('LRANGE', KEYS[1], 0, -1) or {redis.call('GET', KEYS[1])}`);

// Each of these three returns nothing once the record is replaced or gone, and otherwise what it holds now.
// RPUSH comes before LTRIM, because Redis refuses a script for lack of memory only at its first write.
const REPLACE_LOG = script(`
if string.sub(redis.call('LINDEX', KEYS[1], -1) or '', 1, ${STAMP_LENGTH}) ~= ARGV[1] then
  return redis.call('LRANGE', KEYS[1], 0, -1)
end
for i = 2, #ARGV do redis.call('RPUSH', KEYS[1], ARGV[i]) end
redis.call('LTRIM', KEYS[1], 1 - #ARGV, -1)
return {}`);

const REPLACE_PROFILE = script(`
local text = redis.call('HGET', KEYS[1], ARGV[1])
if not text then return {} end
if string.sub(text, 1, ${STAMP_LENGTH}) ~= ARGV[2] then return {text} end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return {}`);

const REPLACE_REPLAY = script(`
local text = redis.call('GET', KEYS[1])
if not text then return {} end
if text ~= ARGV[1] then return {text} end
redis.call('SET', KEYS[1], ARGV[2], 'KEEPTTL')
return {}`);

export class RedisMigrator implements Migrator {
  readonly #link: Link;
  readonly #keys: Keys;
  readonly #description: string;

  constructor(link: Link, keys: Keys, description: string) {
    this.#link = link;
    this.#keys = keys;
    this.#description = description;
  }

  formats(): Promise<Formats> {
    return readFormats(this.#link, this.#keys, this.#description);
  }

  async leases(): Promise<number> {
    const count = (key: string): Promise<number> => this.#link.run(COUNT_LEASES, [key], []);
    return (await count(this.#keys.firstFormatLeases())) + (await count(this.#keys.leases()));
  }

  async begin(to: number): Promise<boolean> {
    const [link, keys] = [this.#link, this.#keys];
    const key = keys.single("format");
    const marked = (await link.send<number>(key, ["EXISTS", key])) === 1;
    if (marked && (await this.formats()).newest >= to) return true;
    if ((await link.run(FENCE_FIRST_FORMAT, [keys.firstFormatLeases()], [])) === 0) return false;
    const assumed = await unmarkedFormat(link, keys);
    return (await link.run(BEGIN, [key, keys.leases()], [String(to), String(assumed)])) === 1;
  }

  pages(kind: TextKind): AsyncIterable<readonly StoredTexts[]> {
    if (kind === "room") return this.#rooms();
    return kind === "profile" ? this.#profiles() : this.#replays();
  }

  async replace(kind: TextKind, record: StoredTexts, texts: Texts): Promise<Texts | null> {
    const present = await this.#replace(kind, record, texts);
    return present.length > 0 ? present : null;
  }

  async finish(to: number): Promise<void> {
    const documents = this.#keys.single("documents");
    await this.#link.send(documents, ["DEL", documents]);
    await this.#link.run(FINISH, [this.#keys.single("format")], [String(to)]);
  }

  #replace(kind: TextKind, { id, texts: before }: StoredTexts, texts: Texts): Promise<Texts> {
    const [link, keys, last] = [this.#link, this.#keys, before.at(-1) ?? ""];
    switch (kind) {
      case "room":
        return link.run(REPLACE_LOG, [keys.room(id)[0]], [stampOf(last), ...texts]);
      case "profile":
        return link.run(REPLACE_PROFILE, [keys.board("profiles")], [id, stampOf(last), ...texts]);
      case "replay":
        return link.run(REPLACE_REPLAY, [keys.single(`replay:${id}`)], [last, ...texts]);
    }
  }

  async *#rooms(): AsyncGenerator<StoredTexts[]> {
    for (let partition = 0; partition < PARTITIONS; partition++) {
      for await (const pairs of scanPairs(this.#link, "ZSCAN", this.#keys.due(partition))) {
        const codes = pairs.map(([code]) => code);
        yield* this.#read(codes, "list", (code) => this.#keys.room(code)[0]);
      }
    }
  }

  async *#profiles(): AsyncGenerator<StoredTexts[]> {
    for await (const pairs of scanPairs(this.#link, "HSCAN", this.#keys.board("profiles")))
      yield pairs.map(([id, text]) => ({ id, texts: [text] }));
  }

  async *#replays(): AsyncGenerator<StoredTexts[]> {
    const prefix = this.#keys.single("replay:");
    for await (const keys of scanKeys(this.#link, prefix)) {
      const ids = keys.map((key) => key.slice(prefix.length));
      // An empty page lets progress be reported while the scan passes over other keys.
      if (ids.length === 0) yield [];
      yield* this.#read(ids, "string", (id) => prefix + id);
    }
  }

  async *#read(
    ids: readonly string[],
    type: "list" | "string",
    keyOf: (id: string) => string,
  ): AsyncGenerator<StoredTexts[]> {
    const read = async (id: string): Promise<StoredTexts> => ({
      id,
      texts: await this.#link.run<Texts>(READ, [keyOf(id)], [type]),
    });
    for await (const page of readInPages(ids, read)) yield page.filter(({ texts }) => texts.length > 0);
  }
}
