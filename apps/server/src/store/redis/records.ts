import type { ArchivedRecord } from "../archive.ts";
import { HISTORY, type RecordChange, type RecordStore } from "../store.ts";
import { PARTITIONS, type Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";
import { scanPairs } from "./scan.ts";

const DUE_IN_PARTITION = 16;

// KEYS are those of `Keys.record`. The revision is in the field with the empty name, which no part has.
const PRELUDE = `
local revision = redis.call('HGET', KEYS[1], '') or ''
local function keyOf(name) return string.sub(name, 1, ${HISTORY.length}) == '${HISTORY}' and KEYS[2] or KEYS[1] end`;

const READ = script(`${PRELUDE}
local found = {revision}
for i, name in ipairs(ARGV) do found[i + 1] = redis.call('HGET', keyOf(name), name) or '' end
return found`);

// ARGV: the id, the revision that it must have or a star, its new one, when it is due, and then names and texts.
const COMMIT = script(`${PRELUDE}
if ARGV[2] ~= '*' and ARGV[2] ~= revision then return 0 end
redis.call('HSET', KEYS[1], '', ARGV[3])
redis.call('ZADD', KEYS[3], ARGV[4], ARGV[1])
for i = 5, #ARGV, 2 do
  if ARGV[i + 1] == '' then redis.call('HDEL', keyOf(ARGV[i]), ARGV[i])
  else redis.call('HSET', keyOf(ARGV[i]), ARGV[i], ARGV[i + 1]) end
end
return 1`);

const REMOVE = script(`${PRELUDE}
if ARGV[2] ~= revision then return 0 end
redis.call('UNLINK', KEYS[1], KEYS[2])
return redis.call('ZREM', KEYS[3], ARGV[1])`);

const WHOLE = script(`
local fields, parts = redis.call('HGETALL', KEYS[1]), {}
for i = 1, #fields, 2 do parts[#parts + 1] = {fields[i], fields[i + 1]} end
return {redis.call('ZSCORE', KEYS[3], ARGV[1]) or '0', parts}`);

export class RedisRecords implements RecordStore {
  readonly #link: Link;
  readonly #keys: Keys;

  constructor(link: Link, keys: Keys) {
    this.#link = link;
    this.#keys = keys;
  }

  async read(id: string, names: readonly string[]): ReturnType<RecordStore["read"]> {
    const [revision, ...texts] = await this.#link.run<string[]>(READ, this.#keys.record(id), names);
    return revision ? { revision, texts: texts.map((text) => text || null) } : null;
  }

  async commit(id: string, { after = "*", revision, dueAt, parts }: RecordChange): Promise<boolean> {
    const fields = Object.entries(parts).flatMap(([name, text]) => [name, text ?? ""]);
    const args = [id, after ?? "", revision, String(dueAt), ...fields];
    return (await this.#link.run<number>(COMMIT, this.#keys.record(id), args)) === 1;
  }

  async due(at: number): Promise<string[]> {
    const partitions = Array.from({ length: PARTITIONS }, (_, partition) => {
      const key = this.#keys.recordsDue(partition);
      const range = ["-inf", String(at), "LIMIT", "0", String(DUE_IN_PARTITION)];
      return this.#link.send<string[]>(key, ["ZRANGEBYSCORE", key, ...range]);
    });
    return (await Promise.all(partitions)).flat();
  }

  async remove(id: string, after: string): Promise<void> {
    await this.#link.run(REMOVE, this.#keys.record(id), [id, after]);
  }

  async *ids(): AsyncGenerator<string> {
    for (let partition = 0; partition < PARTITIONS; partition++) {
      const due = this.#keys.recordsDue(partition);
      yield* await this.#link.send<string[]>(due, ["ZRANGE", due, "0", "-1"]);
    }
  }

  async *whole(id: string): AsyncGenerator<ArchivedRecord> {
    const keys = this.#keys.record(id);
    const [dueAt, fields] = await this.#link.run<[string, [string, string][]]>(WHOLE, keys, [id]);
    const { "": revision, ...parts } = Object.fromEntries(fields);
    if (revision === undefined) return;
    const record = { id, revision, dueAt: Number(dueAt) };
    yield { ...record, parts };
    for await (const pairs of scanPairs(this.#link, "HSCAN", keys[1]))
      if (pairs.length > 0) yield { ...record, parts: Object.fromEntries(pairs), isHistory: true };
  }
}
