// What a Party match's podium says of those who stood out. A title that nobody earned outright is not given.

import type { RoundFinish } from "../core/player.ts";

export interface Title {
  /** `comeback`, `sharpest`, or a feat that a game reports. */
  title: string;
  playerId: string;
  /** Places climbed, mean accuracy, or the sum of the feat. */
  value: number;
}

/** Early places are mostly chance, so a comeback is counted from this round on. */
const COMEBACK_FROM = 3;

type ByPlayer = Map<string, number>;

function add(values: ByPlayer, id: string, value: number): void {
  values.set(id, (values.get(id) ?? 0) + value);
}

function placesIn(totals: ByPlayer): ByPlayer {
  const sorted = [...totals.values()].sort((a, b) => a - b);
  const placeOf = new Map(sorted.map((points, index) => [points, sorted.length - index]));
  return new Map([...totals].map(([id, points]) => [id, placeOf.get(points) ?? 0]));
}

function climbs(rounds: readonly (readonly RoundFinish[])[]): ByPlayer {
  const [totals, worst]: [ByPlayer, ByPlayer] = [new Map<string, number>(), new Map<string, number>()];
  for (const [index, finishes] of rounds.entries()) {
    for (const { playerId, points } of finishes) add(totals, playerId, points);
    if (index + 1 < COMEBACK_FROM) continue;
    for (const [id, place] of placesIn(totals)) worst.set(id, Math.max(place, worst.get(id) ?? 0));
  }
  return new Map([...placesIn(totals)].map(([id, place]) => [id, (worst.get(id) ?? place) - place]));
}

/** Only for those who played out at least half of the graded rounds. */
function meanAccuracies(rounds: readonly (readonly RoundFinish[])[]): ByPlayer {
  const [sums, counts]: [ByPlayer, ByPlayer] = [new Map<string, number>(), new Map<string, number>()];
  for (const { playerId, accuracy, incomplete } of rounds.flat()) {
    if (accuracy === undefined || incomplete) continue;
    add(sums, playerId, accuracy);
    add(counts, playerId, 1);
  }
  const most = Math.max(...counts.values());
  return new Map(
    [...counts].flatMap(([id, count]) => (count * 2 >= most ? [[id, (sums.get(id) ?? 0) / count]] : [])),
  );
}

export function titlesOf(rounds: readonly (readonly RoundFinish[])[]): Title[] {
  const byTitle = new Map<string, ByPlayer>();
  for (const { playerId, feats = {} } of rounds.flat()) {
    for (const [title, value] of Object.entries(feats)) {
      const values = byTitle.get(title) ?? new Map<string, number>();
      add(values, playerId, value);
      byTitle.set(title, values);
    }
  }
  byTitle.set("sharpest", meanAccuracies(rounds)).set("comeback", climbs(rounds));
  return [...byTitle].flatMap(([title, values]) => {
    const [first, second] = [...values].sort((a, b) => b[1] - a[1]);
    return first && first[1] > (second?.[1] ?? 0)
      ? [{ title, playerId: first[0], value: Math.round(first[1]) }]
      : [];
  });
}
