import { seededRandom } from "@numberhall/rules";
import { accuracyOf, OWN_LIMITS, parseOwnQuestion } from "@numberhall/rules/estimate";
import { describe, expect, test } from "vitest";
import { suggestEnds, type Line } from "./ends.ts";
import type { Quantity } from "./numbers.ts";

const YEAR = 2026;
const SHARES = Array.from({ length: 21 }, (_, step) => step / 20);
type Draw = (share: number) => Quantity;

const plain = (value: number, unit = "m"): Quantity => ({ value, unit });
const ends = (value: number, unit: string, seed: number, given?: Partial<Line>) =>
  suggestEnds({ value, unit }, seed, given, YEAR);

function dealt(draw: Draw, count: number, given?: Partial<Line>) {
  const random = seededRandom(23);
  return Array.from({ length: count }, () => {
    const answer = draw(random(2 ** 32) / 2 ** 32);
    return { truth: answer.value, line: suggestEnds(answer, random(2 ** 32), given, YEAR) };
  });
}

/** The mean accuracy of always answering at each share of the line. */
function earnings(questions: ReturnType<typeof dealt>): number[] {
  const at = (share: number, { line, truth }: (typeof questions)[number]) =>
    accuracyOf(line, truth, line.min + share * (line.max - line.min));
  return SHARES.map((share) => questions.reduce((sum, each) => sum + at(share, each), 0) / questions.length);
}

describe("suggested ends", () => {
  test.each<[string, Draw, Partial<Line>?]>([
    ["counts up to a billion", (share) => plain(Math.round(10 ** (1 + share * 8)), "")],
    ["whole numbers up to 1000", (share) => plain(1 + Math.floor(share * 1000))],
    ["decimals", (share) => plain(Number((10 ** (share * 4 - 3)).toPrecision(3)))],
    ["negative numbers", (share) => plain(-Math.round(10 ** (1 + share * 3)))],
    ["years since 1000", (share) => plain(1000 + Math.floor(share * 1026), "")],
    ["years since 1900", (share) => plain(1900 + Math.floor(share * 126), "")],
    ["percentages", (share) => plain(Math.round(share * 100), "%")],
    ["temperatures", (share) => plain(Math.round(share * 140 - 40), "°C")],
    ["a line that begins at 0", (share) => plain(Math.round(10 ** (1 + share * 4))), { min: 0 }],
  ])("let no fixed share of the line earn much over 25 with %s", (_kind, draw, given) => {
    expect(Math.max(...earnings(dealt(draw, 1_000, given)))).toBeLessThan(30);
  });

  // These have only a few places to lie between two round ends. Four places that are equally likely already give 30.
  test.each<[string, Draw]>([
    ["whole numbers up to 20", (share) => plain(1 + Math.floor(share * 20))],
    ["round numbers", (share) => plain([50, 100, 200, 500, 1000, 5000][Math.floor(share * 6)])],
    ["0 °C", () => plain(0, "°C")],
  ])("let none earn over 34 with %s", (_kind, draw) => {
    expect(Math.max(...earnings(dealt(draw, 1_000)))).toBeLessThan(34);
  });

  test("put the truth in each fifth of the line about as often, and help nobody who learns each line's best share", () => {
    const questions = dealt((share) => plain(Number((10 ** (share * 6 - 1)).toPrecision(3))), 12_000);
    const shareOf = ({ line, truth }: (typeof questions)[number]) =>
      (truth - line.min) / (line.max - line.min);
    for (const fifth of [0, 1, 2, 3, 4]) {
      const count = questions.filter((each) => Math.floor(shareOf(each) * 5) === fifth).length;
      expect(count / questions.length).toBeCloseTo(0.2, 1);
    }
    // Lines such as 2 to 5 and 200 to 500 are learned as one, from one half of the questions, and tried on the other.
    const shapeOf = ({ line }: (typeof questions)[number]) =>
      [line.min, line.max].map((end) => end.toExponential().split("e")[0]).join();
    const [learned, tried] = [questions.slice(0, 6_000), questions.slice(6_000)];
    let total = 0;
    for (const shape of new Set(tried.map(shapeOf))) {
      const [before, now] = [learned, tried].map((half) => half.filter((each) => shapeOf(each) === shape));
      const known = earnings(before);
      total += (earnings(now)[known.indexOf(Math.max(...known))] ?? 0) * now.length;
    }
    expect(total / tried.length).toBeLessThan(27);
  });

  test("are round, and always make a line that the rules take", () => {
    const values = [0, 1, 2, 7, -1, 0.5, -0.003, 3.14159, 1e-9, 100, 999, 1000, 2025, 2029, 2030, 8.1e9];
    for (const value of [...values, OWN_LIMITS.size, -OWN_LIMITS.size])
      for (const unit of ["", "%", "°F", "kg"])
        for (let seed = 0; seed < 8; seed++) {
          const line = ends(value, unit, seed);
          expect(
            parseOwnQuestion({ text: "?", answer: value, ...line }, 1),
            `${value} ${unit}`,
          ).toHaveProperty("ok", true);
          for (const end of [line.min, line.max])
            expect(end.toExponential()).toMatch(
              unit === "" && value >= 1000 ? /^\d(\.\d\d?[05]?)?e/ : /^-?\d(\.\d)?e/,
            );
        }
  });

  test("suit what is asked", () => {
    for (let seed = 0; seed < 50; seed++) {
      expect(ends(35, "%", seed)).toEqual({ min: 0, max: 100 });
      expect(ends(0.04, "%", seed).max).toBeLessThan(100);
      expect(ends(0, "", seed).min).toBe(0);
      expect(ends(3, "", seed).min).toBeGreaterThanOrEqual(0);
      expect(ends(1969, "", seed).max).toBeLessThanOrEqual(2030);
      expect(Object.values(ends(500, "km", seed))).not.toContain(500);
    }
  });

  test("stay as they are when the answer is corrected a little, and keep an end that was given", () => {
    for (let seed = 0; seed < 50; seed++) {
      expect(ends(8848, "m", seed)).toEqual(ends(8849, "m", seed));
      expect(ends(1969, "", seed, { min: 1900 })).toSatisfy(
        ({ min, max }: Line) => min === 1900 && max > 1969,
      );
      expect(ends(-7.5, "", seed, { max: 3 })).toSatisfy(({ min, max }: Line) => min < -7.5 && max === 3);
    }
  });
});
