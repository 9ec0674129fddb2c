/** The rows in order, each with its place. Equals share one, and the places after them are skipped. */
export function inPlaces<Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  const placed: (Row & { place: number })[] = [];
  for (const row of rows.toSorted(compare)) {
    const above = placed.at(-1);
    placed.push({ ...row, place: above && compare(above, row) === 0 ? above.place : placed.length + 1 });
  }
  return placed;
}
