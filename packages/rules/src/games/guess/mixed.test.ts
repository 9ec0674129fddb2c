import { rulesText } from "@numberhall/messages";
import { expect, it } from "vitest";
import { seededRandom } from "../../core/random.ts";
import { accepted } from "../../testing/decisions.ts";
import { range } from "../../testing/numbers.ts";
import { MIXED_ROUNDS, mixedRound } from "./mixed.ts";
import { parseGuessSettings } from "./settings.ts";

const match = (settings: object, rounds = MIXED_ROUNDS) =>
  range(0, rounds - 1)
    .map((index) => mixedRound(accepted(parseGuessSettings(settings)), index, seededRandom(index)))
    .map(({ settings, intro }) => ({ settings, intro: rulesText(intro) }));

it("changes something in each of five rounds, and says what", () => {
  expect(match({ difficulty: "easy" })).toMatchObject([
    { settings: { difficulty: "custom", maxAttempts: 7 }, intro: expect.stringMatching(/between/) },
    { settings: { allowed: "even", min: 2, max: 200 }, intro: expect.stringMatching(/Even/) },
    { settings: { hints: "warmth", allowed: "any" }, intro: expect.stringMatching(/warmer/) },
    { settings: { board: "open", hints: "none" }, intro: expect.stringMatching(/Open board/) },
    { settings: { difficulty: "hard", max: 1000, maxAttempts: 5 }, intro: expect.stringMatching(/Hard/) },
  ]);
});

it("moves a range of 100 numbers up or below zero", () => {
  const openers = match({}, 100).filter((_, index) => index % MIXED_ROUNDS === 0);
  for (const { settings, intro } of openers) {
    expect(settings.max - settings.min).toBe(99);
    expect(intro).toContain(`${settings.min} and ${settings.max}`);
  }
  expect(new Set(openers.map(({ settings }) => Math.sign(settings.min)))).toEqual(new Set([-1, 1]));
});

it("keeps the room's other settings, but shares the secret on the open board", () => {
  const rounds = match({ secrets: "own", win: "fewest", roundSeconds: 45 }).map(({ settings }) => settings);
  expect(rounds.map(({ secrets }) => secrets)).toEqual(["own", "own", "own", "shared", "own"]);
  for (const round of rounds) expect(round).toMatchObject({ win: "fewest", roundSeconds: 45 });
});
