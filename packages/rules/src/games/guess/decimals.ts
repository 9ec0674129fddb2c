// A decimal race holds each number as the double nearest to it, which compares and prints exactly.
// Only arithmetic could spoil that, so all of it is done on whole tenths, hundredths or thousandths.

export const PLACES = [0, 1, 2, 3] as const;
export type DecimalPlaces = (typeof PLACES)[number];

/** 0.35 with two places is 35. Adding zero turns -0 into 0. */
export function scaled(value: number, places: DecimalPlaces = 0): number {
  return Math.round(value * 10 ** places) + 0;
}

/** One division of whole numbers gives the same double as reading the decimal does. */
export function unscaled(whole: number, places: DecimalPlaces = 0): number {
  return whole / 10 ** places;
}

export function fitsPlaces(value: number, places: DecimalPlaces): boolean {
  return unscaled(scaled(value, places), places) === value;
}

/** The next number that a race with these places has, above or below. */
export function neighbour(value: number, way: 1 | -1, places?: DecimalPlaces): number {
  return unscaled(scaled(value, places) + way, places);
}
