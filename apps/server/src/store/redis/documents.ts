import { STAMP_LENGTH, type Documents } from "../store.ts";
import type { Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";

// ARGV: the id, the stamp that it must have, and its new text.
const WRITE = script(`
if string.sub(redis.call('HGET', KEYS[1], ARGV[1]) or '', 1, ${STAMP_LENGTH}) ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return 1`);

export class RedisDocuments implements Documents {
  readonly #link: Link;
  readonly #key: string;

  constructor(link: Link, keys: Keys) {
    this.#link = link;
    this.#key = keys.single("documents");
  }

  read(id: string): Promise<string | null> {
    return this.#link.send(this.#key, ["HGET", this.#key, id]);
  }

  async write(id: string, after: string | null, text: string): Promise<boolean> {
    return (await this.#link.run<number>(WRITE, [this.#key], [id, after ?? "", text])) === 1;
  }
}
