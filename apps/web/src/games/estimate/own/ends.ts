// Suggests the ends of a line that say as little as they can about where on it the answer lies.
//
// One is drawn from all the round lines that hold the answer, and a line twice as long is half as likely. Large answers
// are rarer than small ones by just that much, so whoever sees a line finds every part of it about equally likely.

import { seededRandom } from "@numberhall/rules";
import { OWN_LIMITS } from "@numberhall/rules/estimate";
import type { Quantity } from "./numbers.ts";

export interface Line {
  readonly min: number;
  readonly max: number;
}

const ROUND = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8];
/** How many times as far from zero one end may be as the other. A narrower line would nearly name the answer. */
const RATIO = { least: 2, most: 6 };
/** A whole answer is one of at least three whole numbers between the ends. */
const SHORTEST_WHOLE = 4;
const FIRST_YEAR = 1000;
const TEMPERATURE = { unit: /^(?:[°º] ?[CF]|℃|℉)$/i, most: 150, spans: [40, 50, 60, 80, 100] };

const tidy = (value: number): number => Number(value.toPrecision(12)) + 0;
const mirrored = ({ min, max }: Line): Line => ({ min: 0 - max, max: 0 - min });

/** From about a tenth of the size to a hundred times it. */
function roundNumbersNear(size: number): number[] {
  const power = Math.floor(Math.log10(size));
  return [-1, 0, 1, 2].flatMap((step) => ROUND.map((digits) => Number(`${digits}e${power + step}`)));
}

function linesBetween(marks: readonly number[]): Line[] {
  return marks.flatMap((max) =>
    [0, ...marks.filter((min) => min * RATIO.least <= max && min * RATIO.most >= max)].map((min) => ({
      min,
      max,
    })),
  );
}

function linesForSize(size: number): Line[] {
  const lines = linesBetween(roundNumbersNear(size));
  if (!Number.isInteger(size)) return lines;
  return lines.filter(
    ({ min, max }) => Number.isInteger(min) && Number.isInteger(max) && max - min >= SHORTEST_WHOLE,
  );
}

/** What is round about a year is how long ago it was. A line into the future would have an end that is plainly wrong. */
function linesForYear(year: number, latest: number): Line[] {
  const yearAt = (age: number): number => {
    const step = age < 30 ? 5 : age < 150 ? 10 : age < 500 ? 50 : 100;
    return Math.max(0, Math.round((latest - age) / step) * step);
  };
  return linesBetween(roundNumbersNear(latest - year).filter((age) => age >= 5))
    .map(({ min, max }) => ({ min: yearAt(max), max: yearAt(min) }))
    .filter(({ min, max }) => max - min >= 10);
}

/** Zero is no natural end of a temperature, so the line is as likely to lie anywhere around it. */
function linesForTemperature(degrees: number): Line[] {
  const below = Math.floor(degrees / 10) * 10;
  return TEMPERATURE.spans.flatMap((span) =>
    Array.from({ length: span / 10 }, (_, step) => ({
      min: below - step * 10,
      max: below - step * 10 + span,
    })),
  );
}

function linesFor({ value, unit }: Quantity, thisYear: number): Line[] {
  if (TEMPERATURE.unit.test(unit) && Math.abs(value) <= TEMPERATURE.most) return linesForTemperature(value);
  if (unit === "%" && (value === 0 || (value >= 1 && value <= 100))) return [{ min: 0, max: 100 }];
  // A line that went below zero would be asked for by nothing else, and so would give it away.
  if (value === 0) return [10, 20, 50, 100].map((max) => ({ min: 0, max }));
  const latest = Math.ceil((thisYear + 1) / 5) * 5;
  if (unit === "" && Number.isInteger(value) && value >= FIRST_YEAR && value < latest)
    return linesForYear(value, latest);
  return value > 0 ? linesForSize(value) : linesForSize(-value).map(mirrored);
}

/** The lines that begin where the host has said. */
function linesFrom(min: number, value: number): Line[] {
  const isWhole = Number.isInteger(min) && Number.isInteger(value);
  return roundNumbersNear(value - min || Math.abs(value) || 10)
    .filter((span) => !isWhole || span >= SHORTEST_WHOLE)
    .map((span) => {
      const step = Math.max(isWhole ? 1 : 0, 10 ** Math.floor(Math.log10(span)) / 2);
      return { min, max: tidy(Math.ceil(tidy((min + span) / step)) * step) };
    });
}

/** Each line has its own luck under a seed, so a corrected answer keeps its line for as long as that fits best. */
function drawn(lines: readonly Line[], seed: number): Line | undefined {
  const waitOf = ({ min, max }: Line): number => {
    let mixed = seed;
    for (const letter of `${min} ${max}`) mixed = seededRandom(mixed + letter.charCodeAt(0))(2 ** 32);
    return -Math.log((mixed + 0.5) / 2 ** 32) * (max - min);
  };
  return lines.map((line) => ({ line, wait: waitOf(line) })).sort((a, b) => a.wait - b.wait)[0]?.line;
}

/** An end that is `given` stays, and the other is suggested to suit it. */
export function suggestEnds(
  answer: Quantity,
  seed: number,
  given: Partial<Line> = {},
  thisYear = new Date().getFullYear(),
): Line {
  const { value, unit } = answer;
  const [{ min, max }, usual] = [given, linesFor(answer, thisYear)];
  let lines = usual;
  if (min !== undefined && min <= value) lines = linesFrom(min, value);
  else if (max !== undefined && max >= value) lines = linesFrom(-max, -value).map(mirrored);
  if (unit === "%" && usual.length === 1) lines = usual;
  const holding = lines.filter(
    (line) => line.min <= value && value <= line.max && Math.max(-line.min, line.max) <= OWN_LIMITS.size,
  );
  const around = holding.filter((line) => line.min < value && value < line.max);
  const line = drawn(around.length > 0 ? around : holding, seed);
  return { min: min ?? line?.min ?? Math.min(0, value), max: max ?? line?.max ?? Math.max(0, value) };
}
