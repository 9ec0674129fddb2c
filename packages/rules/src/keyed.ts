// Immutable lists of things with ids. They are plain arrays, so state stays JSON,
// and a long one gets an index on the side, so a lookup does not grow with the room.

interface Keyed {
  readonly id: string;
}

const SHORT_ENOUGH_TO_SCAN = 16;
const indexes = new WeakMap<readonly Keyed[], Map<string, number>>();

function positionOf(list: readonly Keyed[], id: string): number {
  if (list.length <= SHORT_ENOUGH_TO_SCAN) return list.findIndex((item) => item.id === id);
  let index = indexes.get(list);
  if (!index) {
    index = new Map(list.map((item, position) => [item.id, position]));
    indexes.set(list, index);
  }
  return index.get(id) ?? -1;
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
  if (index) indexes.set(changed, index);
  return changed;
}
