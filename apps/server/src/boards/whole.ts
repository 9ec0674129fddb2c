// Reads all of a board while it changes. Reading it at one moment would hold up every room, so it is read a page at
// a time, and then those who moved meanwhile are looked up by id, since they may have passed the reader.

import { LIMITS } from "@numberhall/protocol";
import { movedSince } from "../players/moved.ts";
import { entriesOf, type Profiles } from "../players/profiles.ts";
import { memberOf, type Boards, type Entry, type Sliced } from "../store/store.ts";

type Entries = Sliced["entries"];
type Packed = [list: number, score: number, detail: string, playerId: string, name: string][];

interface Reading {
  readonly store: Boards;
  readonly profiles: Profiles;
  readonly lists: readonly string[];
  /** What tells one player's rows apart. */
  readonly kindOf: (entry: Entry) => string;
}

/** A slow reader keeps the board in memory, where text takes a third of the space of objects. */
function pack(lists: readonly string[], entries: Entries): string {
  return JSON.stringify(
    entries.map((each) => [lists.indexOf(each.list), each.score, each.detail, each.playerId, each.name]),
  );
}

function unpack(lists: readonly string[], text: string): Entries {
  return (JSON.parse(text) as Packed).map(([list, score, detail, playerId, name]) => {
    return { list: lists[list] ?? "", score, detail, playerId, name };
  });
}

/** It yields an empty page after each read, so that its caller can pause, and returns what it has read. */
async function* gather({
  store,
  profiles,
  lists,
  kindOf,
}: Reading): AsyncGenerator<Entries, { pages: string[]; late: Entries }> {
  const [began, limit, seen] = [Date.now(), LIMITS.boardRows, new Set<string>()];
  const isNew = (entry: Entry): boolean => seen.size < seen.add(entry.playerId + kindOf(entry)).size;
  const [pages, late] = [[] as string[], [] as Entries[number][]];
  let { entries } = await store.slice({ lists, offset: 0, limit });
  // One page is read at one moment.
  if (entries.length < limit) return { pages: [pack(lists, entries)], late };
  for (let last = entries.at(-1); last; last = entries.at(-1)) {
    pages.push(pack(lists, entries.filter(isNew)));
    yield [];
    entries = await store.following(last, limit);
    const later = lists.slice(lists.indexOf(last.list) + 1);
    if (entries.length === 0) ({ entries } = await store.slice({ lists: later, offset: 0, limit }));
  }
  for await (const ids of movedSince(store, began)) {
    for (const profile of await profiles.read(ids))
      for (const entry of entriesOf(profile))
        if (lists.includes(entry.list) && isNew(entry)) late.push({ ...entry, name: profile.name ?? "" });
    yield [];
  }
  return { pages, late };
}

/** Each row that was on the board throughout comes once, in order, as it stood at some moment of the reading. */
export async function* wholeBoard(reading: Reading): AsyncGenerator<Entries> {
  const { lists } = reading;
  const compare = (a: Entry, b: Entry): number =>
    lists.indexOf(a.list) - lists.indexOf(b.list) ||
    a.score - b.score ||
    (memberOf(a) < memberOf(b) ? -1 : 1);
  const { pages, late } = yield* gather(reading);
  const waiting = late.toSorted(compare);
  for (const text of pages) {
    const entries = unpack(lists, text);
    const last = entries.at(-1);
    const after = waiting.findIndex((each) => !last || compare(each, last) > 0);
    const among = waiting.splice(0, after < 0 ? Infinity : after);
    yield among.length > 0 ? [...entries, ...among].sort(compare) : entries;
  }
  yield waiting;
}
