/** Each different item with how often it occurs, the commonest first. Ties go by their keys, so the order of `items` is lost. */
export function tallied<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
): { item: Item; count: number }[] {
  const rows = new Map<string, { item: Item; count: number }>();
  for (const item of items) rows.set(keyOf(item), { item, count: (rows.get(keyOf(item))?.count ?? 0) + 1 });
  return [...rows]
    .sort(([a, one], [b, other]) => other.count - one.count || (a < b ? -1 : 1))
    .map(([, row]) => row);
}
