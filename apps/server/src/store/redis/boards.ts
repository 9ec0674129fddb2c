import { entryOf, memberOf, STAMP_LENGTH, type Boards } from "../store.ts";
import type { Keys } from "./keys.ts";
import { script, type Link } from "./link.ts";

// A sorted set holds each member once, but two entries can differ in score alone, as two equal wins do. An entry
// whose plain member is taken is stored with a space and its score appended, which leaves it in the same order.
// Every other entry keeps the plain member, because lists that are already stored must still be found by it.
const MEMBERS = `
local function scored(member, score) return member .. ' ' .. score end
local function storedAs(list, member, score)
  local held = redis.call('ZSCORE', list, member)
  if held and tonumber(held) == tonumber(score) then return member end
  if held or redis.call('ZSCORE', list, scored(member, score)) then return scored(member, score) end
  return member
end
local function plain(stored) return string.match(stored, '^[^:]*:[^ ]*') end
local function nameOf(names, stored) return redis.call('HGET', names, string.match(stored, ':([^ ]*)')) or '' end`;

// KEYS: profiles, names, revision, the once-marker, then one list per removal and addition.
// Numbers travel as text, because Lua would round them to 14 digits.
const COMMIT = script(`${MEMBERS}
local change = cjson.decode(ARGV[1])
if change.once ~= '' and redis.call('EXISTS', KEYS[4]) == 1 then return 'repeat' end
for _, p in ipairs(change.profiles) do
  if string.sub(redis.call('HGET', KEYS[1], p[1]) or '', 1, ${STAMP_LENGTH}) ~= p[2] then return 'conflict' end
end
local visible = #KEYS > 4
for i, p in ipairs(change.profiles) do
  if ARGV[2 * i] == '' then redis.call('HDEL', KEYS[1], p[1]) else redis.call('HSET', KEYS[1], p[1], ARGV[2 * i]) end
  local name = ARGV[2 * i + 1]
  if (redis.call('HGET', KEYS[2], p[1]) or '') ~= name then
    visible = true
    if name == '' then redis.call('HDEL', KEYS[2], p[1]) else redis.call('HSET', KEYS[2], p[1], name) end
  end
end
local key = 4
for _, e in ipairs(change.remove) do
  key = key + 1
  redis.call('ZREM', KEYS[key], storedAs(KEYS[key], e[2], e[1]))
end
for _, e in ipairs(change.add) do
  key = key + 1
  redis.call('ZADD', KEYS[key], e[1], storedAs(KEYS[key], e[2], e[1]))
  if e[3] ~= '' then redis.call('PEXPIREAT', KEYS[key], e[3]) end
  if e[4] ~= '' then redis.call('ZREMRANGEBYRANK', KEYS[key], e[4], -1) end
end
if change.once ~= '' then
  redis.call('SET', KEYS[4], '')
  redis.call('PEXPIREAT', KEYS[4], change.once)
end
if visible then redis.call('SET', KEYS[3], string.sub(ARGV[2], 1, ${STAMP_LENGTH})) end
return 'done'`);

// KEYS: names, then the lists. ARGV: offset, limit, and the position in KEYS, member and score to centre on.
const SLICE = script(`${MEMBERS}
local offset, limit, sizes, total = tonumber(ARGV[1]), tonumber(ARGV[2]), {}, 0
for i = 2, #KEYS do
  local rank = i == tonumber(ARGV[3]) and redis.call('ZRANK', KEYS[i], storedAs(KEYS[i], ARGV[4], ARGV[5]))
  if rank then offset = math.max(0, total + rank - math.floor(limit / 2)) end
  sizes[i] = redis.call('ZCARD', KEYS[i])
  total = total + sizes[i]
end
local rows, skip = {}, offset
for i = 2, #KEYS do
  if #rows < limit and skip < sizes[i] then
    local found = redis.call('ZRANGE', KEYS[i], skip, skip + limit - #rows - 1, 'WITHSCORES')
    for j = 1, #found, 2 do
      rows[#rows + 1] = {i - 2, found[j + 1], plain(found[j]), nameOf(KEYS[1], found[j])}
    end
  end
  skip = math.max(0, skip - sizes[i])
end
return {total, offset, rows}`);

// KEYS: names, then the list. ARGV: a score, a member and a limit. The member may be gone, so its place among equal
// scores is found by halving. Lua's own comparison follows the locale, and a sorted set's follows the bytes.
const FOLLOWING = script(`${MEMBERS}
local function isAfter(a, b)
  for i = 1, math.min(#a, #b) do
    if a:byte(i) ~= b:byte(i) then return a:byte(i) > b:byte(i) end
  end
  return #a > #b
end
local low = redis.call('ZCOUNT', KEYS[2], '-inf', '(' .. ARGV[1])
local high = redis.call('ZCOUNT', KEYS[2], '-inf', ARGV[1])
while low < high do
  local middle = math.floor((low + high) / 2)
  if isAfter(plain(redis.call('ZRANGE', KEYS[2], middle, middle)[1]), ARGV[2]) then high = middle else low = middle + 1 end
end
local found, rows = redis.call('ZRANGE', KEYS[2], low, low + ARGV[3] - 1, 'WITHSCORES'), {}
for j = 1, #found, 2 do
  rows[#rows + 1] = {found[j + 1], plain(found[j]), nameOf(KEYS[1], found[j])}
end
return rows`);

// KEYS: the lists. ARGV: a score.
const COUNT_BELOW = script(`
local count = 0
for _, list in ipairs(KEYS) do count = count + redis.call('ZCOUNT', list, '-inf', '(' .. ARGV[1]) end
return count`);

type SliceReply = [
  total: number,
  offset: number,
  rows: [list: number, score: string, member: string, name: string][],
];

export function redisBoards(link: Link, keys: Keys): Boards {
  return {
    profiles: async (ids) => (ids.length === 0 ? [] : link.send("HMGET", keys.board("profiles"), ...ids)),
    commit({ once, profiles, remove, add }) {
      const lists = [...remove, ...add].map(({ list }) => `list:${list}` as const);
      const names = (["profiles", "names", "revision", `once:${once?.id ?? ""}`, ...lists] as const).map(
        (name) => keys.board(name),
      );
      const change = {
        once: String(once?.until ?? ""),
        profiles: profiles.map(({ id, after }) => [id, after ?? ""]),
        remove: remove.map((entry) => [String(entry.score), memberOf(entry)]),
        add: add.map((entry) =>
          [entry.score, memberOf(entry), entry.expiresAt ?? "", entry.keep ?? ""].map(String),
        ),
      };
      return link.run(COMMIT, names, [
        JSON.stringify(change),
        ...profiles.flatMap(({ text, name }) => [text, name ?? ""]),
      ]);
    },
    async slice({ lists, offset, limit, around }) {
      const names = [keys.board("names"), ...lists.map((list) => keys.board(`list:${list}`))];
      const centre = around ? [lists.indexOf(around.list) + 2, memberOf(around), around.score] : [0, "", 0];
      const [total, from, rows] = await link.run<SliceReply>(
        SLICE,
        names,
        [offset, limit, ...centre].map(String),
      );
      const entries = rows.map(([list, score, member, name]) => ({
        ...entryOf(lists[list] ?? "", Number(score), member),
        name,
      }));
      return { total, offset: from, entries };
    },
    async following(entry, limit) {
      const names = [keys.board("names"), keys.board(`list:${entry.list}`)];
      const args = [entry.score, memberOf(entry), limit].map(String);
      const rows = await link.run<[score: string, member: string, name: string][]>(FOLLOWING, names, args);
      return rows.map(([score, member, name]) => ({ ...entryOf(entry.list, Number(score), member), name }));
    },
    countBelow(lists, score) {
      const names = lists.map((list) => keys.board(`list:${list}`));
      return link.run<number>(COUNT_BELOW, names, [String(score)]);
    },
    revision: async () => (await link.send<string | null>("GET", keys.board("revision"))) ?? "",
    async putReplay(id, text, expiresAt) {
      await link.send("SET", keys.single(`replay:${id}`), text, "PXAT", String(expiresAt));
    },
    replay: (id) => link.send("GET", keys.single(`replay:${id}`)),
    hasReplays(ids) {
      const names = ids.map((id) => keys.single(`replay:${id}`));
      return Promise.all(names.map(async (key) => (await link.send<number>("EXISTS", key)) === 1));
    },
  };
}
