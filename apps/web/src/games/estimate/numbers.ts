// The values on a question's line, and which of them a marker can stop at.
import type { Question } from "@numberhall/rules/estimate";
import { fractionIn, type Fraction } from "../../app/numbers.ts";

export type Line = Pick<Question, "kind" | "min" | "max">;

/** Keys move a marker that shows no value in this many steps. It is no power of ten, so a position does not read as an answer. */
export const POSITIONS = 120;
const MOST_STEPS = 400;
const MOST_PARTS = { decimal: 10, fraction: 24 };

/** Drops the last digits, which hold the errors of binary fractions. */
export function tidy(value: number): number {
  return Number(value.toPrecision(15)) + 0;
}

/** On a `line` the value is the answer, and on a `scale` it means nothing. */
export function showsValue({ kind }: Line): boolean {
  return kind !== "line" && kind !== "scale";
}

export function shareOf({ min, max }: Line, value: number): number {
  return (value - min) / (max - min);
}

export function positionOf(line: Line, value: number): number {
  return Math.round(shareOf(line, value) * POSITIONS);
}

/** The least of these digits, times a power of ten, that is at least `size`. */
function roundSize(size: number, digits: readonly number[]): number {
  const power = Math.floor(Math.log10(size) + 1e-9);
  const sizes = digits.map((digit) => Number(`${digit}e${power}`));
  return sizes.find((each) => each >= size * (1 - 1e-9)) ?? Number(`1e${power + 1}`);
}

/** It follows from the line's ends alone, so it says nothing about the answer. */
export function stepOf(line: Line): number {
  const span = line.max - line.min;
  if (!showsValue(line)) return roundSize(span / 1000, [1]);
  const step = roundSize(span / MOST_STEPS, span > MOST_STEPS ? [1, 2, 5] : [1]);
  return line.kind === "own" ? step : Math.max(1, step);
}

function multipleOf(step: number, count: number): number {
  return tidy(count * step);
}

export function within({ min, max }: Line, value: number): number {
  return Math.min(max, Math.max(min, value));
}

/** The value that a marker stops at, this share of the way along. The ends can always be reached. */
export function valueAt(line: Line, share: number): number {
  const { min, max } = line;
  if (share <= 0 || share >= 1) return share <= 0 ? min : max;
  const step = stepOf(line);
  return within(line, multipleOf(step, Math.round((min + share * (max - min)) / step)));
}

/** The values that keys step through, from the lowest. */
export function stopsOf(line: Line): number[] {
  const { min, max } = line;
  if (!showsValue(line))
    return Array.from({ length: POSITIONS + 1 }, (_, index) =>
      within(line, tidy(min + (index * (max - min)) / POSITIONS)),
    );
  return [min, ...ticksOf(line, stepOf(line)), max];
}

/** The multiples of `step` that lie between the ends. */
export function ticksOf({ min, max }: Line, step: number): number[] {
  const [first, last] = [Math.floor(tidy(min / step)) + 1, Math.ceil(tidy(max / step)) - 1];
  return Array.from({ length: last - first + 1 }, (_, index) => multipleOf(step, first + index));
}

/** Whether there is something to work out, and not only a number to place. */
export function isSum(expression: string): boolean {
  return !fractionIn(expression) && /.[*+-]/.test(expression);
}

/** The marks that would have helped: a fraction's own parts if they are few enough, or else round numbers. */
export function guideOf(question: Line & Pick<Question, "expression">): {
  step: number;
  fraction?: Fraction;
} {
  const span = question.max - question.min;
  const fraction = fractionIn(question.expression ?? "");
  if (fraction && fraction.below * span <= MOST_PARTS.fraction) return { step: 1 / fraction.below, fraction };
  return { step: roundSize(span / MOST_PARTS.decimal, [1, 5]) };
}
