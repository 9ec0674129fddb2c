// Who meets whom, round after round, in a game that is played in pairs.

import type { Entrant, Finish, Pair } from "../core/player.ts";
import { orderPair, pairAll, type Past, type Pasts, type Sides } from "./pairing.ts";

/** The first two players meet, everyone is paired up, or the winner stays on while the rest queue. */
export type SeatingRule = "one" | "all" | "winner";

export interface Seating {
  /** Empty if there are too few players. */
  readonly pairs: readonly Pair[];
  /** When the winner stays on: whoever has sat longer, their challenger, and then those who wait. */
  readonly line?: readonly string[];
}

/** Who met whom matters only within a match; who started matters across rematches too. */
function pastsFor(pasts: Pasts, firstOfMatch: boolean): Pasts {
  if (!firstOfMatch) return pasts;
  return Object.fromEntries(Object.entries(pasts).map(([id, past]) => [id, { ...past, met: [] }]));
}

export function seat(
  rule: SeatingRule,
  entrants: readonly Entrant[],
  points: ReadonlyMap<string, number>,
  earlier: Pasts,
  firstOfMatch: boolean,
  sides?: Sides,
): Seating {
  const pasts = pastsFor(earlier, firstOfMatch);
  if (rule === "all") return { pairs: pairAll(entrants, points, pasts, sides) };
  // The line stays as it was left, with newcomers at its end.
  const placeOf = ({ id }: Entrant): number => pasts[id]?.inLine ?? Number.MAX_SAFE_INTEGER;
  const line = rule === "winner" ? entrants.toSorted((a, b) => placeOf(a) - placeOf(b)) : undefined;
  const [first, second, third] = line ?? entrants;
  if (!first || !second) return { pairs: [] };
  // Starting is an advantage, and it goes to the challenger.
  const pair: Pair = line && third ? [second, first] : orderPair(first, second, pasts, true);
  return { pairs: [pair], line: line?.map(({ id }) => id) };
}

export function hasQueue(line: Seating["line"]): line is readonly string[] {
  return line !== undefined && line.length > 2;
}

/** The loser goes to the back. With no loser, so does whoever has sat longer. */
export function lineAfter(line: Seating["line"], finishes: readonly Finish[]): string[] {
  const [holder, challenger, ...waiting] = line ?? [];
  if (holder === undefined || challenger === undefined) return [];
  return finishes.some(({ playerId, outcome }) => playerId === holder && outcome === "won")
    ? [holder, ...waiting, challenger]
    : [challenger, ...waiting, holder];
}

/** What the next seating should know of a finished round and of those before it. */
export function pastsAfter(
  earlier: Pasts,
  firstOfMatch: boolean,
  { pairs, line }: Seating,
  finishes: readonly Finish[],
): Pasts {
  const before = pastsFor(earlier, firstOfMatch);
  // Those who sat this round out are kept only within a match, so that this cannot grow for ever.
  const after: Record<string, Past> = firstOfMatch ? {} : { ...before };
  const note = ({ id }: Entrant, rival: Entrant, started: boolean): void => {
    const { met = [], starts = 0 } = before[id] ?? {};
    after[id] = { met: [...met, rival.id], starts: starts + (started ? 1 : -1), startedLast: started };
  };
  for (const [first, second] of pairs) {
    note(first, second, true);
    note(second, first, false);
  }
  lineAfter(line, finishes).forEach((id, inLine) => {
    after[id] = { met: [], starts: 0, startedLast: false, ...after[id], inLine };
  });
  return after;
}
