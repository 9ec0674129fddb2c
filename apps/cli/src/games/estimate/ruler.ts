// A number line in text. A place on it is typed as the letter below it, or as two neighbours for the place between them.

import type { Question } from "@numberhall/rules/estimate";

type Line = Pick<Question, "min" | "max">;

/** There is no q, which quits. */
const LETTERS = "abcdefghijklmnoprstuvwxyz";
const LAST_COLUMN = 2 * (LETTERS.length - 1);

export const RULER = Array.from(LETTERS).join(" ");

/** The labels of the two ends, and below them the line with a sign at each value. A later sign covers an earlier one. */
export function lineWith(
  { min, max }: Line,
  [low, high]: readonly [string, string],
  marks: readonly { value: number; sign: string }[],
): string[] {
  const cells = Array.from(`|${"-".repeat(LAST_COLUMN - 1)}|`);
  for (const { value, sign } of marks) cells[Math.round(((value - min) / (max - min)) * LAST_COLUMN)] = sign;
  return [`${low} ${high.padStart(LAST_COLUMN - low.length)}`, cells.join("")];
}

export function valueAt({ min, max }: Line, typed: string): number | null {
  const places = Array.from(typed.toLowerCase().replace(/[\s,-]/g, ""), (letter) => LETTERS.indexOf(letter));
  const [first = -1, second = first, third] = places;
  if (first < 0 || second < 0 || third !== undefined || Math.abs(first - second) > 1) return null;
  return Math.min(max, min + ((first + second) / LAST_COLUMN) * (max - min));
}
