import fc from "fast-check";
import { expect, it } from "vitest";
import { STAND_IN, type Pair } from "../core/player.ts";
import { seededRandom } from "../core/random.ts";
import { range } from "../testing/numbers.ts";
import { entrant } from "../testing/play.ts";
import { pairAll, type Pasts } from "./pairing.ts";
import { pastsAfter, seat } from "./seating.ts";

const idsUpTo = (size: number) => range(1, size).map((n) => `p${n}`);
const named = (pairs: Pair[]) => pairs.map(([a, b]) => [a.id, b.id].sort().join());

function pastsOf(ids: string[], meetings: string[][]): Pasts {
  const met = (id: string) => meetings.flatMap(([a, b]) => (a === id ? [b] : b === id ? [a] : []));
  return Object.fromEntries(ids.map((id) => [id, { met: met(id), starts: 0, startedLast: false }]));
}

/** The fewest repeats in any pairing, found by trying them all. */
function fewestRepeats([first, ...rest]: string[], pasts: Pasts): number {
  if (!first) return 0;
  const repeats = (rival: string) =>
    Number(pasts[first].met.includes(rival)) +
    fewestRepeats(
      rest.filter((id) => id !== rival),
      pasts,
    );
  return Math.min(...rest.map(repeats));
}

/** Plays a match with random results, and counts how often pairing looks up a player's past. */
function playMatch(size: number, rounds: number, seed = 1) {
  const [random, points, pairs] = [seededRandom(seed), new Map<string, number>(), [] as Pair[]];
  let memory: Pasts = {};
  let lookups = 0;
  for (const number of range(1, rounds)) {
    const counted = new Proxy(memory, { get: (pasts, id: string) => (lookups++, pasts[id]) });
    const seating = seat("all", idsUpTo(size).map(entrant), points, counted, number === 1);
    memory = pastsAfter(memory, number === 1, seating, []);
    for (const seats of seating.pairs) {
      const earned = random(3);
      seats.forEach(({ id }, seat) => points.set(id, (points.get(id) ?? 0) + (seat ? 2 - earned : earned)));
      pairs.push(seats);
    }
  }
  return { pairs, memory, lookups };
}

it("similar scores meet, and the computer takes the lowest in an odd room", () => {
  const points = new Map(Object.entries({ a: 0, b: 6, c: 2, d: 5, e: 3 }));
  expect(named(pairAll([..."abcde"].map(entrant), points, {}))).toEqual(["b,d", "c,e", `a,${STAND_IN.id}`]);
});

it("seats everyone once, with as few repeats as brute force finds", () => {
  const room = fc.constantFrom(2, 4, 6, 8, 10).chain((size) => {
    const ids = idsUpTo(size);
    const possible = ids.flatMap((a, index) => ids.slice(index + 1).map((b) => [a, b]));
    return fc.tuple(fc.constant(ids), fc.subarray(possible, { minLength: possible.length >> 1 }));
  });
  const property = fc.property(room, ([ids, meetings]) => {
    const pasts = pastsOf(ids, meetings);
    const pairs = pairAll(ids.map(entrant), new Map(), pasts);
    expect(pairs.flatMap(([a, b]) => [a.id, b.id]).sort()).toEqual([...ids].sort());
    expect(pairs.filter(([a, b]) => pasts[a.id].met.includes(b.id))).toHaveLength(fewestRepeats(ids, pasts));
  });
  fc.assert(property, { seed: 10, numRuns: 1000 });
});

it("four players all meet once before any meet twice", () => {
  const pairs = named(playMatch(4, 6).pairs);
  expect([new Set(pairs.slice(0, 6)).size, new Set(pairs.slice(6)).size]).toEqual([6, 6]);
});

it("whoever has started less starts", () => {
  const past = (starts: number, startedLast: boolean) => ({ met: [], starts, startedLast });
  const starter = (pasts: Pasts) => pairAll([..."ab"].map(entrant), new Map(), pasts)[0][0].id;
  expect(starter({ a: past(1, false), b: past(-1, true) })).toBe("b");
  expect(starter({ a: past(0, true), b: past(0, false) })).toBe("b");
});

it.each([3, 6, 35])("%i players each start 8 to 12 of 20 games", (size) => {
  for (const seed of range(1, 10)) {
    const { pairs } = playMatch(size, 20, seed);
    for (const id of idsUpTo(size)) {
      expect(Math.abs(pairs.filter(([first]) => first.id === id).length - 10)).toBeLessThanOrEqual(2);
    }
  }
});

it("a new match forgets who met", () => {
  const { pairs } = seat("all", idsUpTo(4).map(entrant), new Map(), playMatch(4, 1).memory, true);
  expect(named(pairs)).toEqual(["p1,p2", "p3,p4"]);
});

it("1,000 players play 20 rounds with no repeat, at a few look-ups per player per round", () => {
  const { pairs, lookups } = playMatch(1000, 20);
  expect(new Set(named(pairs)).size).toBe(500 * 20);
  expect(lookups / (1000 * 20)).toBeLessThan(10);
});
