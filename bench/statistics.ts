/** By nearest rank, so it is always a value that was measured. NaN when there are none. */
export function percentile(values: readonly number[], percent: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? NaN;
}

export function median(values: readonly number[]): number {
  const sorted = Float64Array.from(values).sort();
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? NaN) + (sorted[Math.ceil(middle)] ?? NaN)) / 2;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The last third of a series as a multiple of its first third, by their medians. */
export function drift(series: readonly number[]): number {
  const third = Math.floor(series.length / 3);
  return third === 0 ? NaN : median(series.slice(-third)) / median(series.slice(0, third));
}

/** Lehmer's generator: the same numbers between 0 and 1 for every system. */
export function seeded(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = ((seed + 1) * 1_000_003) % modulus;
  return () => (state = (state * 48_271) % modulus) / modulus;
}

/** One offset in each of `count` equal parts of a period, in a random order. */
export function spreadPhases(count: number, period: number, random: () => number): number[] {
  return Array.from({ length: count }, (_, part) => ({
    phase: ((part + random()) * period) / count,
    key: random(),
  }))
    .sort((a, b) => a.key - b.key)
    .map(({ phase }) => phase);
}
