/** A uniform whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from.");
  return item;
}

export function between(low: number, high: number, random: Random): number {
  return low + random(high - low + 1);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  return items
    .map((item) => ({ item, order: random(2 ** 32) }))
    .sort((a, b) => a.order - b.order)
    .map(({ item }) => item);
}

/** 128 random bits. */
export function randomHex(random: Random): string {
  let hex = "";
  while (hex.length < 32)
    hex += random(2 ** 32)
      .toString(16)
      .padStart(8, "0");
  return hex;
}

/** A repeatable generator for tests and simulations. Never draw a real secret from it. */
export function seededRandom(seed: number): Random {
  let state = seed >>> 0;
  return (below) => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32) * below);
  };
}
