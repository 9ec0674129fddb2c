// Immutable lists of things with ids. They are plain arrays, so that state stays JSON. A long one gets an index
// on the side, because scanning it would make the views of a room of 1,000 cost the square of its size.
// The index depends only on the order of the ids, which `changeById` keeps.

interface Keyed {
  readonly id: string;
}

const SHORT_ENOUGH_TO_SCAN = 16;
const indexes = new WeakMap<readonly Keyed[], Map<string, number>>();

function newIndex(list: readonly Keyed[]): Map<string, number> {
  const index = new Map(list.map((item, position) => [item.id, position]));
  indexes.set(list, index);
  return index;
}

function positionOf(list: readonly Keyed[], id: string): number {
  if (list.length > SHORT_ENOUGH_TO_SCAN) return (indexes.get(list) ?? newIndex(list)).get(id) ?? -1;
  // A move looks up a dozen things, and `findIndex` would allocate a closure for each.
  for (let position = 0; position < list.length; position++) if (list[position]?.id === id) return position;
  return -1;
}

export function findById<T extends Keyed>(list: readonly T[], id: string): T | undefined {
  const position = positionOf(list, id);
  return position < 0 ? undefined : list[position];
}

/** The list with one item changed, or the same list if it has no such item. */
export function changeById<T extends Keyed>(
  list: readonly T[],
  id: string,
  change: (item: T) => T,
): readonly T[] {
  const position = positionOf(list, id);
  if (position < 0) return list;
  const changed = list.slice();
  changed[position] = change(list[position] as T);
  const index = list.length > SHORT_ENOUGH_TO_SCAN && indexes.get(list);
  if (index && changed[position].id === id) indexes.set(changed, index);
  return changed;
}
