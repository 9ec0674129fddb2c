// Calm mode, as far as a game has to know of it: more time, no blame for the clock, and places that leave some out.

import type { RoundFinish } from "./player.ts";
import { isClock } from "./setting-names.ts";

/** Who has calm mode: `all` of a class, or the pupils with these ids. */
export interface Calm {
  readonly all: boolean;
  readonly ids: readonly string[];
}

/** Whether a player takes a place in a ranking. */
export type IsPlaced = (playerId: string) => boolean;

const MORE_TIME = 2;

export function hasCalm(calm: Calm | null | undefined, playerId: string): boolean {
  return calm ? calm.all || calm.ids.includes(playerId) : false;
}

/** The countdown hurries nobody, and stays as it is. */
export function withMoreTime<Settings extends object>(settings: Settings): Settings {
  const longer = Object.entries(settings).flatMap(([name, value]) =>
    isClock(name) && name !== "countdownSeconds" && typeof value === "number"
      ? [[name, value * MORE_TIME] as const]
      : [],
  );
  return { ...settings, ...Object.fromEntries(longer) };
}

/** The finish of a round that was cut short by something that its player could not help. It says nothing about them. */
export function withoutBlame<Finish extends RoundFinish>(finish: Finish): Finish {
  return { ...finish, incomplete: "interrupted", accuracy: undefined, habit: undefined, metAim: undefined };
}

/** The rows, best first, of those who are placed. The places close up, since a gap would show that someone is missing. */
export function onlyPlaced<Row extends { readonly place: number }>(
  rows: Iterable<Row>,
  isPlaced: (row: Row) => boolean,
): Row[] {
  const kept: Row[] = [];
  let [above, place] = [NaN, 0];
  for (const row of rows) {
    if (!isPlaced(row)) continue;
    if (row.place !== above) [above, place] = [row.place, kept.length + 1];
    kept.push({ ...row, place });
  }
  return kept;
}

/** The same for rows by player. */
export function placedIn<Row extends { readonly place: number }>(
  rows: ReadonlyMap<string, Row>,
  isPlaced?: IsPlaced,
): ReadonlyMap<string, Row> {
  if (!isPlaced) return rows;
  const listed = [...rows].map(([id, row]) => ({ id, row, place: row.place }));
  const kept = onlyPlaced(listed, ({ id }) => isPlaced(id));
  return new Map(kept.map(({ id, row, place }) => [id, { ...row, place }]));
}
