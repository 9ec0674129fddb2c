import { expect, it } from "vitest";
import { errorText, message, t } from "./index.ts";

it("a message says the same after a trip through JSON", () => {
  const sent = JSON.parse(JSON.stringify(message("rules.guess.win", { secret: 5, attempts: 1 })));
  expect(t(sent)).toBe("Congratulations! You found 5 in 1 attempt.");
});

it("numbers are grouped from 10,000 up, and lists have no comma before their last item", () => {
  expect(t("error.guess.outOfRange", { value: 0, min: 1000, max: 10_000 })).toContain("from 1000 to 10,000.");
  expect(t("error.field.oneOf", { field: "x", values: ["a", "b", 3] })).toBe("x must be a, b or 3.");
});

it("a parameter stays text, whatever it holds", () => {
  expect(t("error.field.text", { field: "{max} # <b>'" })).toBe("{max} # <b>' must be text.");
});

it.each(["error.fromALaterRelease", "constructor"])("the unknown key %s is shown as it is", (key) => {
  expect([errorText.has(key), errorText({ key })]).toEqual([false, key]);
});
