// Exact counts of candidates. A range can hold two billion numbers, so none of this lists them.

import { isCandidate, knownFactor, within, type Candidates } from "./candidates.ts";

/** The smallest primes repeat their pattern every 30,030 numbers at most, so a table stands in for them. */
const LARGEST_WHEEL_PRIME = 13;

/** For each length up to a whole turn, how many numbers from 0 on no prime of the wheel divides. */
const wheels = new Map<number, Uint16Array>();

function wheelOf(primes: readonly number[]): Uint16Array {
  const turn = primes.reduce((product, prime) => product * prime, 1);
  let wheel = wheels.get(turn);
  if (wheel) return wheel;
  wheel = new Uint16Array(turn + 1).fill(1, 1);
  for (const prime of primes)
    for (let multiple = 0; multiple < turn; multiple += prime) wheel[multiple + 1] = 0;
  for (let length = 1; length <= turn; length++)
    wheel[length] = (wheel[length] ?? 0) + (wheel[length - 1] ?? 0);
  wheels.set(turn, wheel);
  return wheel;
}

/** How many numbers from `first` to `last` none of these rising primes divides, by inclusion and exclusion. */
function countCoprime(first: number, last: number, primes: readonly number[]): number {
  const wheel = wheelOf(primes.filter((prime) => prime <= LARGEST_WHEEL_PRIME));
  const larger = primes.filter((prime) => prime > LARGEST_WHEEL_PRIME);
  const turn = wheel.length - 1;
  const before = (end: number): number => {
    const turns = Math.floor(end / turn);
    return turns * (wheel[turn] ?? 0) + (wheel[end - turns * turn] ?? 0);
  };
  const count = (low: number, high: number, primesLeft: number): number => {
    let sum = before(high + 1) - before(low);
    for (let index = 0; index < primesLeft; index++) {
      const prime = larger[index] ?? 1;
      if (prime > high) break;
      const [from, to] = [Math.ceil(low / prime), Math.floor(high / prime)];
      if (from <= to) sum -= count(from, to, index);
    }
    return sum;
  };
  // Every prime divides 0, and a negative number has the divisors of its opposite.
  const positive = (low: number, high: number): number =>
    high < Math.max(low, 1) ? 0 : count(Math.max(low, 1), high, larger.length);
  return positive(first, last) + positive(-last, -first);
}

export function countCandidates({ low, high, allowed, divisors }: Candidates): number {
  if (low > high) return 0;
  if (divisors.length === 0) return allowed === "any" ? high - low + 1 : (high - low) / 2 + 1;
  const parity = allowed === "any" ? [] : [{ value: 2, divides: allowed === "even" }];
  const known = [...parity, ...divisors.filter(({ value }) => value > 2 || parity.length === 0)];
  const factor = knownFactor(known);
  const excluded = known.flatMap(({ value, divides }) => (divides ? [] : [value]));
  const [first, last] = [Math.ceil(low / factor), Math.floor(high / factor)];
  return excluded.length === 0 ? last - first + 1 : countCoprime(first, last, excluded);
}

/** The middle one of `count` candidates, or the lower of two. They lie so evenly that it is near the middle of the range. */
export function medianCandidate(candidates: Candidates, count: number): number {
  const { low, high, divisors } = candidates;
  const step = knownFactor(divisors);
  const wanted = Math.ceil(count / 2);
  let value = Math.floor((low + high) / 2 / step) * step;
  let upToHere = countCandidates(within(candidates, -Infinity, value));
  while (upToHere < wanted) upToHere += Number(isCandidate(candidates, (value += step)));
  for (; upToHere > wanted || !isCandidate(candidates, value); value -= step)
    upToHere -= Number(isCandidate(candidates, value));
  return value + 0;
}
