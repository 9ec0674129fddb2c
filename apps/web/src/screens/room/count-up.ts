// The standings on their way from before a round to after it.

import type { Placed } from "./match-places.ts";

export interface Counted extends Placed {
  /** Places gained in the round, once the count is over. */
  climbed: number;
}

function placeAmong(all: readonly number[], points: number): number {
  return all.filter((other) => other > points).length + 1;
}

/**
 * `rows` are the standings after the round, and `share` is how far the count has got. Everyone counts at the same
 * speed, so those who gained less stop sooner and are passed. Unless the rows are `whole`, no earlier place can be told.
 */
export function countUp(rows: readonly Placed[], share: number, whole: boolean): Counted[] {
  const earlier = ({ points, gained = 0 }: Placed): number => points - gained;
  if (share >= 1) {
    const before = rows.map(earlier);
    const climbOf = (row: Placed): number =>
      whole && earlier(row) > 0 ? placeAmong(before, earlier(row)) - row.place : 0;
    return rows.map((row) => ({ ...row, climbed: climbOf(row) }));
  }
  const added = Math.floor(share * Math.max(...rows.map(({ gained = 0 }) => gained)));
  // The order among equals must not give away how the count will end.
  const counted = [...rows]
    .sort((a, b) => earlier(b) - earlier(a) || a.player.id.localeCompare(b.player.id))
    .map((row) => ({ ...row, points: Math.min(row.points, earlier(row) + added), climbed: 0 }))
    .sort((a, b) => b.points - a.points);
  const points = counted.map((row) => row.points);
  return counted.map((row, index) => ({
    ...row,
    place: whole ? placeAmong(points, row.points) : (rows[index]?.place ?? row.place),
  }));
}
