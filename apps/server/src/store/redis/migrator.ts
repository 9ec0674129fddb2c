// The format key holds one number, such as "2", or two during a migration, such as "1-2".

import { newerFormatError, type Formats, type Migrator, type StoredTexts } from "../archive.ts";
import type { TextKind, Texts } from "../migrations/texts.ts";
import { FIRST_FORMAT, FORMAT_VERSION, STAMP_LENGTH, stampOf } from "../store.ts";
import type { Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";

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
async function unmarkedFormat(link: Link, keys: Keys): Promise<number> {
  const found = await Promise.all(
    [keys.board("profiles"), ...keys.roomsDue].map((key) => link.send<number>("EXISTS", key)),
  );
  return found.includes(1) ? FIRST_FORMAT : FORMAT_VERSION;
}

async function readFormats(link: Link, keys: Keys, description: string): Promise<Formats> {
  const key = keys.single("format");
  const stored = (await link.send<string | null>("GET", key)) ?? String(await unmarkedFormat(link, keys));
  const [, oldest, newest = oldest] = /^(\d+)(?:-(\d+))?$/.exec(stored) ?? [];
  // Only a later release could have written something else there.
  if (oldest === undefined) throw newerFormatError(description, stored);
  return { oldest: Number(oldest), newest: Number(newest) };
}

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

export function redisMigrator(link: Link, keys: Keys, description: string): Migrator {
  function replaceWith(kind: TextKind, { id, texts: before }: StoredTexts, texts: Texts): Promise<Texts> {
    const last = before.at(-1) ?? "";
    switch (kind) {
      case "room":
        return link.run(REPLACE_LOG, [keys.room(id)[0]], [stampOf(last), ...texts]);
      case "profile":
        return link.run(REPLACE_PROFILE, [keys.board("profiles")], [id, stampOf(last), ...texts]);
      case "replay":
        return link.run(REPLACE_REPLAY, [keys.single(`replay:${id}`)], [last, ...texts]);
    }
  }

  return {
    formats: () => readFormats(link, keys, description),
    async leases() {
      const count = (key: string): Promise<number> => link.run(COUNT_LEASES, [key], []);
      return (await count(keys.firstFormatLeases())) + (await count(keys.leases()));
    },
    async begin(to) {
      const key = keys.single("format");
      const marked = (await link.send<number>("EXISTS", key)) === 1;
      if (marked && (await readFormats(link, keys, description)).newest >= to) return true;
      if ((await link.run(FENCE_FIRST_FORMAT, [keys.firstFormatLeases()], [])) === 0) return false;
      const assumed = await unmarkedFormat(link, keys);
      return (await link.run(BEGIN, [key, keys.leases()], [String(to), String(assumed)])) === 1;
    },
    async replace(kind, record, texts) {
      const present = await replaceWith(kind, record, texts);
      return present.length > 0 ? present : null;
    },
    async finish(to) {
      await link.send("DEL", keys.single("documents"));
      await link.run(FINISH, [keys.single("format")], [String(to)]);
    },
  };
}
