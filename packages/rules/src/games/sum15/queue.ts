// Winner stays on: two play, and the rest wait in line.

import type { Entrant } from "../../core/player.ts";
import type { Pasts } from "./pairing.ts";
import type { Tables } from "./tables.ts";

/** The line as it was left, without those who have gone, and with newcomers at its end. */
export function lineUp(entrants: readonly Entrant[], pasts: Pasts): Entrant[] {
  const placeOf = ({ id }: Entrant): number => pasts[id]?.inLine ?? Number.MAX_SAFE_INTEGER;
  return entrants.toSorted((a, b) => placeOf(a) - placeOf(b));
}

export function hasQueue({ line = [] }: Tables): boolean {
  return line.length > 2;
}

/** The loser goes to the back. With no loser, so does whoever has sat longer. */
export function lineAfter({ line = [], tables }: Tables): string[] {
  const [holder, challenger, ...waiting] = line;
  if (holder === undefined || challenger === undefined) return [];
  return tables[0]?.outcome?.winnerId === holder
    ? [holder, ...waiting, challenger]
    : [challenger, ...waiting, holder];
}
