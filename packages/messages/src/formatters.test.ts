import { expect, test } from "vitest";
import { formatExpression } from "./expressions.ts";
import { formatValue, formatValues, withoutMarks } from "./formatters.ts";
import { t } from "./index.ts";

/** Shows each isolate as a pair of brackets. */
const visible = (text: string) => text.replaceAll("\u2068", "[").replaceAll("\u2069", "]");

test.each([
  ["en-GB", "Ana", "Ana"],
  ["en-GB", "ليلى", "[ليلى]"],
  ["de", "Ana נועה", "[Ana נועה]"],
  ["de", -7, "−7"],
  ["de", 0.35, "0,35"],
  ["fr", 0.1 + 0.2, "0,3"],
  ["ar-u-nu-latn", "Ana", "[Ana]"],
  ["ar-u-nu-latn", "2 + 4 + 9", "[2 + 4 + 9]"],
  ["ar-u-nu-latn", -7, "[−7]"],
  ["ar-u-nu-latn", -12_500, "[−12,500]"],
  ["ar-u-nu-latn", "", ""],
])("in %s, the parameter %j is %j", (locale, value, shown) => {
  expect(visible(formatValue(value, locale))).toBe(shown);
});

test.each([
  ["de", "0.1 + 0.5 + 0.9", "0,1 + 0,5 + 0,9"],
  ["en-GB", "-3 + (-1) + 4", "−3 + (−1) + 4"],
  ["en-GB", "0 + 1/3", "0 + 1/3"],
  ["en-GB", "1+3/4", "1\u00a03/4"],
  ["de", "12500-7*2", "12.500\u00a0−\u00a07\u00a0×\u00a02"],
  ["ar-u-nu-latn", "-4 + 4", "[−4 + 4]"],
])("in %s, the expression %j is %j", (locale, expression, shown) => {
  expect(visible(formatExpression(expression, locale))).toBe(shown);
});

test("each name in a list is isolated by itself", () => {
  expect(visible(formatValues(["ليلى", "عمر", "Ana"], "en-GB", "and"))).toBe("[ليلى], [عمر] and Ana");
});

test("the marks come off again, and a Persian name keeps its joiner", () => {
  expect(withoutMarks(formatValue(-7, "ar-u-nu-latn"))).toBe("−7");
  expect(withoutMarks(formatValue("علی\u200cرضا", "de"))).toBe("علی\u200cرضا");
});

test("the server and the terminal print no marks", () => {
  expect(t("error.field.oneOf", { field: "ليلى", values: ["عمر", -3] })).toBe("ليلى must be عمر or -3.");
});
