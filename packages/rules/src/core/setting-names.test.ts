import { expect, test } from "vitest";
import { withMoreTime } from "./calm.ts";
import { authoredTexts } from "./setting-names.ts";

test("every text that a host wrote is found, and no other setting's", () => {
  const own = [{ text: "How tall?", answer: 3, unit: "m" }, { text: "How many?" }];
  expect(authoredTexts({ topic: "decimals", own })).toEqual(["How tall?", "m", "How many?"]);
  expect(authoredTexts({ secrets: "own" })).toEqual([]);
});

test("calm mode doubles each clock but the countdown", () => {
  expect(withMoreTime({ level: 2, roundSeconds: 60, lastCallSeconds: 0, countdownSeconds: 3 })).toEqual({
    level: 2,
    roundSeconds: 120,
    lastCallSeconds: 0,
    countdownSeconds: 3,
  });
});
