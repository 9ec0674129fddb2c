import { parseWholeNumber } from "@numberhall/rules";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { typedNumber } from "./numbers.ts";
import { followLanguage, formatNumber, languageFor, refusalText, sentences } from "./text.ts";

beforeEach(() => void vi.stubGlobal("navigator", { languages: [] }));
afterEach(() => followLanguage(() => "en"));

const refusal = { code: "invalid_move", message: "The server's own words." } as const;

test("a refusal is worded by the page's catalogue", () => {
  expect(refusalText({ ...refusal, reason: "error.name.tooLong", params: { max: 24 } })).toBe(
    "A name can have at most 24 characters.",
  );
});

test.each([undefined, "error.from.aNewerServer"])(
  "the reason %s falls back on the server's words",
  (reason) => {
    expect(refusalText({ ...refusal, reason })).toBe(refusal.message);
  },
);

test.each(["en", "es", "fr", "de", "pt", "ar", "hi", "zh"])(
  "any number shown in %s can be typed back",
  (code) => {
    followLanguage(() => code);
    for (const value of [0, 7, -7, 1000, -9999, 10_000, -12_345, 100_000, 1_234_567, -1_000_000_000]) {
      expect(parseWholeNumber(typedNumber(formatNumber(value)))).toEqual({ ok: true, value });
    }
  },
);

test.each([
  ["de", "1.000", 1000],
  ["de", " -12.500 ", -12_500],
  ["de", "1,000", undefined],
  ["de", "1.5", undefined],
  ["fr", "12 500", 12_500],
  ["en", "1.500", undefined],
  ["en", "1,500", 1500],
])("in %s, %j is read as %s", (code, typed, value) => {
  followLanguage(() => code);
  expect(parseWholeNumber(typedNumber(typed)).value).toBe(value);
});

test.each([
  [["", "sw-KE", "pt-PT", "en"], "pt"],
  [["de", "pt"], "de"],
  [["sw"], "en"],
])("someone who wants %j gets %s", (wanted, code) => {
  expect(languageFor(wanted, ["de", "en", "pt"])).toBe(code);
});

test("Chinese sentences follow one another with no space", () => {
  expect([sentences("好。", false, "对！"), sentences("Good.", "Yes!")]).toEqual(["好。对！", "Good. Yes!"]);
});

test("a Mexican browser can type thousands as the page shows them, or in its own way", () => {
  vi.stubGlobal("navigator", { languages: ["es-MX"] });
  followLanguage(() => "es");
  expect(["50.000", "50,000"].map((typed) => parseWholeNumber(typedNumber(typed)).value)).toEqual([
    50_000, 50_000,
  ]);
});
