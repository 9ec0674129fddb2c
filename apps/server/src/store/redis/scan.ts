import type { Link } from "./link.ts";

type ScanReply = [cursor: string, found: string[]];

async function* scan(step: (cursor: string) => Promise<ScanReply>): AsyncGenerator<string[]> {
  let cursor = "0";
  do {
    const [next, found] = await step(cursor);
    yield found;
    cursor = next;
  } while (cursor !== "0");
}

/** Pages of a hash's fields and values, or of a sorted set's members and scores. A pair may come twice. */
export async function* scanPairs(
  link: Link,
  command: "HSCAN" | "ZSCAN",
  key: string,
): AsyncGenerator<[name: string, value: string][]> {
  for await (const found of scan((cursor) => link.send(key, [command, key, cursor, "COUNT", "200"]))) {
    yield Array.from({ length: found.length / 2 }, (_, pair) => [
      found[2 * pair] ?? "",
      found[2 * pair + 1] ?? "",
    ]);
  }
}

/** Pages of the keys that begin with a prefix, from every shard. A key may come twice. */
export async function* scanKeys(link: Link, prefix: string): AsyncGenerator<string[]> {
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

export async function* readInPages<T>(
  names: readonly string[],
  read: (name: string) => Promise<T>,
): AsyncGenerator<T[]> {
  for (let from = 0; from < names.length; from += READS_AT_ONCE)
    yield await Promise.all(names.slice(from, from + READS_AT_ONCE).map(read));
}
