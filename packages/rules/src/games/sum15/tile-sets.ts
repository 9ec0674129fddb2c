// The classic board under other labels. A tile's value is the number that is written on it.

export const RELABELLED = ["tenths", "negatives", "fractions", "products"] as const;
export type Relabelled = (typeof RELABELLED)[number];

interface TileSet {
  /** What the classic tiles 1 to 9 become. */
  readonly values: readonly number[];
  readonly target: number;
  /** Every value times this is a whole number, so that sums are exact. */
  readonly parts: number;
}

export const SETS: Record<Relabelled, TileSet> = {
  tenths: { values: [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9], target: 1.5, parts: 10 },
  negatives: { values: [-4, -3, -2, -1, 0, 1, 2, 3, 4], target: 0, parts: 1 },
  fractions: { values: [0, 1 / 12, 1 / 6, 1 / 4, 1 / 3, 5 / 12, 1 / 2, 7 / 12, 2 / 3], target: 1, parts: 12 },
  // A classic tile less one, in base three, has the powers of 3 and of 2 as its digits.
  products: { values: [1, 2, 4, 3, 6, 12, 9, 18, 36], target: 216, parts: 1 },
};

export function isRelabelled(tiles: unknown): tiles is Relabelled {
  return RELABELLED.includes(tiles as Relabelled);
}

/** Some twelfths in lowest terms, as in "1/4". */
export function twelfthsText(value: number): string {
  const twelfths = Math.round(value * 12);
  const common = [12, 6, 4, 3, 2].find((factor) => twelfths % factor === 0) ?? 1;
  return common === 12 ? String(twelfths / 12) : `${twelfths / common}/${12 / common}`;
}
