import { expect, test } from "vitest";
import { expressionText, spokenText } from "./numbers.ts";

test.each([
  ["1/2", "1 half"],
  ["5/12", "5 twelfths"],
  ["1+3/4", "1 and 3 quarters"],
  ["2/7", "2 over 7"],
  ["0 + 1/3 + 2/3", "0 + 1 third + 2 thirds"],
  ["-0.5", "−0.5"],
  ["35%", "35%"],
])("%s is said as %s", (expression, said) => {
  expect(spokenText(expressionText(expression))).toBe(said);
});
