import { t } from "@numberhall/messages";
import { StoreError } from "../../operations/refusals.ts";
import { newerFormatError } from "../archive.ts";
import { FORMAT_VERSION, STAMP_LENGTH, type RoomLogs, type Tail } from "../store.ts";
import { PARTITIONS, type Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";
import { LEASE_FUNCTIONS } from "./migrator.ts";

const DUE_PER_PARTITION = 32;
const APPENDS_PER_SCRIPT = 100;
const WAITING_ROOM_MS = 3_600_000;

const LOG = `
local function last(key) return string.sub(redis.call('LINDEX', key, -1) or '', 1, ${STAMP_LENGTH}) end

-- Looks back in growing steps, so that catching up costs as much as was missed.
local function tail(key, after)
  local size = 4
  while true do
    local entries = redis.call('LRANGE', key, -size, -1)
    for i = #entries, 1, -1 do
      if string.sub(entries[i], 1, ${STAMP_LENGTH}) == after then
        local missed = {}
        for j = i + 1, #entries do missed[j - i] = entries[j] end
        return {0, missed}
      end
    end
    if #entries < size then return {1, entries} end
    size = size * 8
  end
end`;

const READ = script(`${LOG}
return tail(KEYS[1], ARGV[1])`);

// Each append is a log in KEYS, and in ARGV its stamp, its entry and what else to do: "r" to replace the log, and
// "TIME CODE" to change its due time, with the due index as one more key. The reply lists only the
// appends that were not made, each by its position and with its log's tail.
// RPUSH comes first: Redis refuses a script for lack of memory only at its first write.
const APPEND = script(`${LOG}
local conflicts, k = {}, 0
for a = 1, #ARGV, 3 do
  local replaces, due, code = '', '', ''
  if ARGV[a + 2] ~= '' then replaces, due, code = string.match(ARGV[a + 2], '^(r?)(%S*) ?(.*)') end
  local log = KEYS[k + 1]
  k = k + (due == '' and 1 or 2)
  if last(log) == ARGV[a] then
    redis.call('RPUSH', log, ARGV[a + 1])
    if replaces == 'r' then redis.call('LTRIM', log, -1, -1) end
    if due ~= '' then redis.call('ZADD', KEYS[k], due, code) end
  else
    conflicts[#conflicts + 1] = {(a - 1) / 3, tail(log, ARGV[a])}
  end
end
return conflicts`);

const REMOVE = script(`${LOG}
local stamp = last(KEYS[1])
if stamp == ARGV[1] or stamp == '' then
  redis.call('DEL', KEYS[1])
  redis.call('ZREM', KEYS[2], ARGV[2])
end`);

const DUE = script(`
local rooms, codes = 0, {}
for _, key in ipairs(KEYS) do
  local size = redis.call('ZCARD', key)
  rooms = rooms + size
  if size > 0 then
    for _, code in ipairs(redis.call('ZRANGEBYSCORE', key, '-inf', ARGV[1], 'LIMIT', 0, ${DUE_PER_PARTITION})) do
      codes[#codes + 1] = code
    end
  end
end
return {rooms, codes}`);

const ENDS = script(`
local codes = {}
for _, key in ipairs(KEYS) do
  for _, code in ipairs(redis.call('ZRANGE', key, 0, ARGV[1] - 1)) do codes[#codes + 1] = code end
  for _, code in ipairs(redis.call('ZRANGE', key, -ARGV[1], -1)) do codes[#codes + 1] = code end
end
return codes`);

const SWAP = script(`
local current = redis.call('GET', KEYS[1]) or ''
if current ~= ARGV[1] or ARGV[2] == '' then return current end
redis.call('SET', KEYS[1], ARGV[2], 'PX', ${WAITING_ROOM_MS})
return ARGV[2]`);

// KEYS: the format and the leases. The reply is the servers whose leases hold, or else the newer format.
// The format key is missing if Redis has been emptied under a running server, and is then written again.
const LEASE = script(`${LEASE_FUNCTIONS}
local format = redis.call('GET', KEYS[1])
if not format then redis.call('SET', KEYS[1], '${FORMAT_VERSION}')
elseif newest(format) > ${FORMAT_VERSION} then return string.match(format, '%d+$') or format end
local at = now()
redis.call('ZADD', KEYS[2], at + ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', at)
redis.call('PEXPIRE', KEYS[2], 60000)
return redis.call('ZRANGE', KEYS[2], 0, -1)`);

type TailReply = [whole: number, entries: string[]];

interface Batch {
  readonly keys: string[];
  readonly args: string[];
  readonly waiting: { resolve: (tail: Tail | null) => void; reject: (error: unknown) => void }[];
}

function tailOf([whole, entries]: TailReply): Tail {
  return { whole: whole === 1, entries };
}

export function redisRooms(link: Link, keys: Keys, cluster: boolean, description: string): RoomLogs {
  const dueGroups = cluster ? keys.roomsDue.map((key) => [key]) : [keys.roomsDue];

  const batches = new Map<string, Batch>();

  function send(slot: string, { keys, args, waiting }: Batch): void {
    batches.delete(slot);
    link.run<[position: number, tail: TailReply][]>(APPEND, keys, args).then(
      (conflicts) => {
        for (const [position, tail] of conflicts) waiting[position]?.resolve(tailOf(tail));
        // This leaves the conflicts as they are, because a promise keeps its first outcome.
        for (const { resolve } of waiting) resolve(null);
      },
      (error: unknown) => waiting.forEach(({ reject }) => reject(error)),
    );
  }

  return {
    async read(code, after) {
      const [log] = keys.room(code);
      if (after === null) return { whole: true, entries: await link.send("LRANGE", log, "0", "-1") };
      return tailOf(await link.run(READ, [log], [after]));
    },
    /** Appends that are made in the same tick go in one script. On a cluster they must also share a hash slot. */
    append(code, { after, entry, replaces, dueAt }) {
      const [log, due] = keys.room(code);
      const slot = cluster ? due : "";
      let batch = batches.get(slot);
      if (!batch || batch.waiting.length === APPENDS_PER_SCRIPT) {
        const fresh = (batch = { keys: [], args: [], waiting: [] });
        batches.set(slot, fresh);
        queueMicrotask(() => send(slot, fresh));
      }
      batch.keys.push(log);
      if (dueAt !== undefined) batch.keys.push(due);
      batch.args.push(
        after ?? "",
        entry,
        (replaces ? "r" : "") + (dueAt === undefined ? "" : `${dueAt} ${code}`),
      );
      const { waiting } = batch;
      return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
    },
    async remove(code, after) {
      await link.run(REMOVE, keys.room(code), [after, code]);
    },
    async due(at) {
      const replies = await Promise.all(
        dueGroups.map((keys) => link.run<[number, string[]]>(DUE, keys, [String(at)])),
      );
      return {
        codes: replies.flatMap(([, codes]) => codes),
        rooms: replies.reduce((sum, [rooms]) => sum + rooms, 0),
      };
    },
    async liveliest(count) {
      const each = String(Math.ceil(count / PARTITIONS));
      const replies = await Promise.all(dueGroups.map((keys) => link.run<string[]>(ENDS, keys, [each])));
      return [...new Set(replies.flat())];
    },
    async postpone(code, dueAt) {
      const [, due] = keys.room(code);
      await link.send("ZADD", due, "XX", String(dueAt), code);
    },
    swapWaitingRoom: async (game, expected, next) =>
      (await link.run<string>(SWAP, [keys.single(`waiting:${game}`)], [expected ?? "", next ?? ""])) || null,
    async renewLease(serverId, ms) {
      const names = [keys.single("format"), keys.leases()];
      const reply = await link.run<string[] | string>(LEASE, names, [serverId, String(ms)]);
      if (typeof reply === "string") throw newerFormatError(description, reply);
      return reply;
    },
    nudge(serverId, codes) {
      link.send("PUBLISH", keys.single(`nudge:${serverId}`), codes.join(" ")).catch(() => undefined);
    },
    async onNudge(serverId, listener) {
      try {
        await link.subscribe(keys.single(`nudge:${serverId}`), (codes) => {
          for (const code of codes.split(" ")) listener(code);
        });
      } catch (error) {
        if (!(error as Error).message.startsWith("NOPERM")) throw error;
        const channels = keys.single("nudge:*");
        throw new StoreError(t("operator.store.redis.noChannels", { store: description, channels }));
      }
    },
  };
}
