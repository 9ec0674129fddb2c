import { expect, test } from "vitest";
import { expressionText } from "../../app/numbers.ts";
import { inWords, voiceFor } from "./speech.ts";

test.each([
  ["0.35", "0 point 3 5"],
  ["-0.05", "minus 0 point 0 5"],
  ["1+3/4", "1 and 3 quarters"],
  ["47*21", "47 times 21"],
  ["1250000", "1250000"],
  ["12-5", "12 minus 5"],
])("%s is read as %s", (expression, said) => {
  expect(inWords(`Where does ${expressionText(expression)} go?`)).toBe(`Where does ${said} go?`);
});

test("a list and the end of a sentence are not taken for parts of a number", () => {
  expect(inWords("Make 24. Your tiles are 3, 100 and 8. 24 ÷ 3 = 8")).toBe(
    "Make 24. Your tiles are 3, 100 and 8. 24 divided by 3 equals 8",
  );
});

test("only a voice on the device is used, in the page's language and the reader's accent", () => {
  const voices = ["en-US", "en_GB", "zh-HK", "fr-FR"].map((lang) => ({
    lang,
    localService: lang !== "fr-FR",
    default: lang === "en-US",
  }));
  const chosen = (language, wanted = []) => voiceFor(voices, language, wanted)?.lang;
  expect([
    chosen("en"),
    chosen("en", ["de", "en-GB"]),
    chosen("fr", ["fr-FR"]),
    chosen("zh"),
    chosen("ar"),
  ]).toEqual(["en-US", "en_GB", undefined, undefined, undefined]);
});
