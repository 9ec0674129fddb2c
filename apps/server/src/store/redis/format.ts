// The format key holds one number, such as "2", or two during a migration, such as "1-2".

import { newerFormatError, type Formats } from "../migrations/migrator.ts";
import { FIRST_FORMAT, FORMAT_VERSION } from "../store.ts";
import { PARTITIONS, type Keys } from "./keys.ts";
import type { Link } from "./link.ts";

/** Lua for the scripts about leases. Redis's own clock judges them, so servers need not agree on the time. */
export const LEASE_FUNCTIONS = `
local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function held(key)
  if redis.call('TYPE', key).ok ~= 'zset' then return 0 end
  return redis.call('ZCOUNT', key, now() + 1, '+inf')
end

local function newest(format) return tonumber(string.match(format, '%d+$') or '') or math.huge end`;

/** A server of the first format goes on writing after Redis has been emptied, and leaves no format key. */
export async function unmarkedFormat(link: Link, keys: Keys): Promise<number> {
  const dueIndexes = Array.from({ length: PARTITIONS }, (_, partition) => keys.due(partition));
  const found = await Promise.all(
    [keys.board("profiles"), ...dueIndexes].map((key) => link.send<number>(key, ["EXISTS", key])),
  );
  return found.includes(1) ? FIRST_FORMAT : FORMAT_VERSION;
}

export async function readFormats(link: Link, keys: Keys, description: string): Promise<Formats> {
  const key = keys.single("format");
  const stored =
    (await link.send<string | null>(key, ["GET", key])) ?? String(await unmarkedFormat(link, keys));
  const [, oldest, newest = oldest] = /^(\d+)(?:-(\d+))?$/.exec(stored) ?? [];
  // Only a later release could have written something else there.
  if (oldest === undefined) throw newerFormatError(description, stored);
  return { oldest: Number(oldest), newest: Number(newest) };
}
