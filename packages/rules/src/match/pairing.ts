// Pairing a whole room, as a Swiss tournament does.

import { STAND_IN, type Entrant, type Pair } from "../core/player.ts";

/** What pairing remembers of each player. */
export interface Past {
  /** Opponents in this match. */
  readonly met: readonly string[];
  /** Games started less games not started. */
  readonly starts: number;
  readonly startedLast: boolean;
  /** Their place in the line when the winner stays on. The first two play. */
  readonly inLine?: number;
}

export type Pasts = Readonly<Record<string, Past>>;

/** The entrants by team. */
export type Sides = readonly (readonly Entrant[])[];

/** The first mover first: whoever has started less, then whoever did not start last, then a person. */
export function orderPair(a: Entrant, b: Entrant, pasts: Pasts, alternate: boolean): Pair {
  const [pastA, pastB] = [pasts[a.id], pasts[b.id]];
  const byCount = alternate ? 0 : (pastA?.starts ?? 0) - (pastB?.starts ?? 0);
  const byLast = Number(pastA?.startedLast ?? false) - Number(pastB?.startedLast ?? false);
  const byKind = Number(a.kind !== "person") - Number(b.kind !== "person");
  return (byCount || byLast || byKind) > 0 ? [b, a] : [a, b];
}

/**
 * Fills in `partner`, where -1 is unpaired: first neighbours who may meet, then those left over along
 * augmenting paths (Edmonds' blossom search), so it pairs as many as can be paired.
 */
function matchNeighbours(partner: number[], mayMeet: (a: number, b: number) => boolean): void {
  const size = partner.length;
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b < size && partner[a] === -1; b++) {
      if (partner[b] === -1 && mayMeet(a, b)) [partner[a], partner[b]] = [b, a];
    }
  }
  for (let root = 0; root < size; root++) if (partner[root] === -1) augment(root, partner, mayMeet);
}

function augment(root: number, partner: number[], mayMeet: (a: number, b: number) => boolean): void {
  const seats = partner.map((_, seat) => seat);
  const base = [...seats];
  const parent = seats.map(() => -1);
  const at = (list: number[], seat: number): number => list[seat] ?? -1;
  const queue = new Set([root]);

  const basesToRoot = (from: number): number[] => {
    const path = [at(base, from)];
    for (let seat = at(base, from); seat !== root; path.push(seat))
      seat = at(base, at(parent, at(partner, seat)));
    return path;
  };
  const shrink = (a: number, b: number): void => {
    const above = basesToRoot(a);
    const stem = basesToRoot(b).find((seat) => above.includes(seat)) ?? root;
    const blossom = new Set<number>();
    for (let [seat, child] of [
      [a, b],
      [b, a],
    ] as [number, number][]) {
      while (at(base, seat) !== stem) {
        blossom.add(at(base, seat)).add(at(base, at(partner, seat)));
        parent[seat] = child;
        child = at(partner, seat);
        seat = at(parent, child);
      }
    }
    for (const seat of seats.filter((other) => blossom.has(at(base, other)))) {
      base[seat] = stem;
      queue.add(seat);
    }
  };

  for (const from of queue) {
    // Nearest first, so that a repair disturbs the order by score as little as it can.
    for (const to of [...seats].sort((a, b) => Math.abs(a - from) - Math.abs(b - from))) {
      if (base[from] === base[to] || partner[from] === to || !mayMeet(from, to)) continue;
      if (to === root || at(parent, at(partner, to)) !== -1) shrink(from, to);
      else if (parent[to] === -1) {
        parent[to] = from;
        if (partner[to] !== -1) {
          queue.add(at(partner, to));
          continue;
        }
        for (let seat = to; seat !== -1;) {
          const mate = at(parent, seat);
          const freed = at(partner, mate);
          [partner[seat], partner[mate]] = [mate, seat];
          seat = freed;
        }
        return;
      }
    }
  }
}

/**
 * For each seat, a side that it must not meet. A team that is more than half of the room has to play itself, so
 * just enough of its members are set free, beginning with those who have met it least.
 */
function sidesOf(ranked: readonly Entrant[], sides: Sides, pasts: Pasts): unknown[] {
  const sideOf = new Map(sides.flatMap((side) => side.map(({ id }) => [id, side])));
  const largest = sides.find((side) => side.length * 2 > ranked.length) ?? [];
  const metOwn = ({ id }: Entrant): number =>
    pasts[id]?.met.filter((other) => sideOf.get(other) === largest).length ?? 0;
  const free = largest.toSorted((a, b) => metOwn(a) - metOwn(b)).slice(0, largest.length - ranked.length / 2);
  for (const { id } of free) sideOf.delete(id);
  return ranked.map(({ id }) => sideOf.get(id) ?? id);
}

/**
 * Seats everyone: teams meet other teams, similar scores meet, and nobody meets again while that can be avoided.
 * It looks at this round alone, and does not plan for later ones.
 */
export function pairAll(
  entrants: readonly Entrant[],
  points: ReadonlyMap<string, number>,
  pasts: Pasts,
  sides: Sides = [],
): Pair[] {
  const ranked = [...entrants].sort((a, b) => (points.get(b.id) ?? 0) - (points.get(a.id) ?? 0));
  if (ranked.length % 2 === 1) ranked.push(STAND_IN);
  const meetings = (a: number, b: number): number =>
    pasts[ranked[a]?.id ?? ""]?.met.filter((id) => id === ranked[b]?.id).length ?? 0;

  // Each pass keeps the pairs of the one before, so that one forced repeat does not let in others.
  const partner = ranked.map(() => -1);
  const side = sidesOf(ranked, sides.length > 1 ? sides : [], pasts);
  for (let repeats = 0; partner.includes(-1); repeats++) {
    matchNeighbours(partner, (a, b) => side[a] !== side[b] && meetings(a, b) <= repeats);
  }
  return ranked.flatMap((entrant, seat) => {
    const other = partner[seat] ?? -1;
    const rival = ranked[other];
    return rival && other > seat ? [orderPair(entrant, rival, pasts, false)] : [];
  });
}
