import { expect, test } from "vitest";
import { markShownBy, readNumber, typedOf } from "./numbers.ts";

test.each<[string, number, string?]>([
  ["1,5", 1.5],
  ["1.5", 1.5],
  ["1 200", 1200],
  ["1\u202f200,500", 1200.5],
  ["1'200", 1200],
  ["1,200.5", 1200.5],
  ["1.200,5", 1200.5],
  ["1.200.000", 1_200_000],
  ["12,34,567", 1_234_567],
  ["0,125", 0.125],
  ["1234.567", 1234.567],
  [",5", 0.5],
  ["42.", 42],
  ["35%", 35, "%"],
  ["12,5 %", 12.5, "%"],
  ["٣٥٪", 35, "%"],
  ["١٬٢٠٠", 1200],
  ["١٫٢٠٠", 1.2],
  ["१२.५", 12.5],
  ["１２．５％", 12.5, "%"],
  ["−89,2 °C", -89.2, "°C"],
  ["\u200e-7", -7],
  ["-0", 0],
  ["-$4.50", -4.5, "$"],
  ["R$ -4,50", -4.5, "R$"],
  ["5,- €", 5, "€"],
  ["EUR 12", 12, "EUR"],
  ["~300 km/h", 300, "km/h"],
  ["17 km2", 17, "km2"],
  ["3 million", 3, "million"],
  ["8849米", 8849, "米"],
  ["3/4", 0.75],
  ["-1 1/2 cups", -1.5, "cups"],
  ["2½", 2.5],
  ["1,200E+03", 1200],
  ["2.5e-7", 2.5e-7],
])("%s is %d", (text, value, unit = "") => {
  expect(readNumber({ text })).toMatchObject({ value, unit });
  for (const mark of [".", ","] as const)
    expect(readNumber(typedOf({ value, unit }, mark))).toMatchObject({ value, unit });
});

test.each([
  ["1,200", "ambiguous", [1200, 1.2]],
  ["1.200", "ambiguous", [1200, 1.2]],
  ["-3.142 km", "ambiguous", [-3142, -3.142]],
  ["(45)", "ambiguous", [-45, 45]],
  ["45-", "ambiguous", [-45, 45]],
  ["1969-07-20", "date", [1969]],
  ["20.07.1969", "date", [1969]],
  ["1/2/24", "date", []],
  [" ", "empty", []],
])("%s is not guessed at", (text, problem, values) => {
  expect(readNumber({ text })).toMatchObject({ problem, choices: values.map((value) => ({ value })) });
});

test.each([
  "Paris",
  "10-20",
  "3:45",
  "1h30",
  "5 ft 3",
  "4²",
  "10^3",
  "1,2,3",
  "12 34",
  "1/0",
  "2-Jan",
  "01. Mai",
  "3万5千",
  "--5",
  "=1+1",
  "#DIV/0!",
  "500 m in km?",
])("%s is no number", (text) => expect(readNumber({ text }).problem).toBe("words"));

test("a file's decimal mark is known only if its numbers agree on it", () => {
  expect(markShownBy(["1,200", "1,5"])).toBe(",");
  expect(markShownBy(["1,200", "3,000,000"])).toBe(".");
  expect(markShownBy(["1,200", "1,5", "1.5"])).toBeUndefined();
  expect(markShownBy(["1,200", "1 200", "35%", "3/4", "١٫٥"])).toBeUndefined();
});
