import { expect, it } from "vitest";
import { accepted, refusal } from "../../testing/decisions.ts";
import { isRanked, parseGuessSettings } from "./settings.ts";

it("fills in every default", () => {
  expect(accepted(parseGuessSettings({}))).toEqual({
    variant: "plain",
    difficulty: "medium",
    min: 1,
    max: 100,
    maxAttempts: 7,
    hints: "none",
    allowed: "any",
    board: "private",
    secrets: "shared",
    win: "fastest",
    roundSeconds: 120,
    lastCallSeconds: 20,
    countdownSeconds: 3,
  });
});

it.each([
  ["easy", 10, 5, "none", true],
  ["medium", 100, 7, "none", true],
  ["hard", 1000, 5, "halfway", true],
  ["classic", 100, 10, "none", false],
] as const)("%s is 1 to %i in %i attempts", (difficulty, max, maxAttempts, hints, ranked) => {
  expect(accepted(parseGuessSettings({ difficulty }))).toMatchObject({ min: 1, max, maxAttempts, hints });
  expect(isRanked(difficulty)).toBe(ranked);
});

it.each(Object.entries({ min: 1, max: 100, maxAttempts: 7, hints: "none", allowed: "any" }))(
  "a preset refuses %s",
  (name, value) => {
    expect(refusal(parseGuessSettings({ [name]: value })).message).toBe(
      `${name} can be set only when difficulty is custom.`,
    );
  },
);

it.each([
  ["min", [-1e9, 99], [-1e9 - 1, 100, 1.5]],
  ["max", [2, 1e9], [1, 1e9 + 1, "50"]],
  ["maxAttempts", [1, 100], [0, 101, null]],
  ["roundSeconds", [0, 10, 3600], [9, 3601, -1]],
  ["lastCallSeconds", [0, 3600], [-1, 3601]],
  ["countdownSeconds", [0, 10], [-1, 11, NaN]],
  ["hints", ["halfway", "warmth", "divisor"], ["some", true]],
  ["allowed", ["even", "odd"], ["prime"]],
])("%s takes %j, and names itself when refusing %j", (name, good, bad) => {
  const parse = (value) => parseGuessSettings({ difficulty: "custom", [name]: value });
  for (const value of good) expect(accepted(parse(value))[name]).toBe(value);
  for (const value of bad) expect(refusal(parse(value)).message).toContain(name);
});

it("refuses own secrets on an open board", () => {
  expect(refusal(parseGuessSettings({ secrets: "own", board: "open" })).message).toMatch(/private board/);
});

it.each(["rule", "__proto__", "constructor"])(
  "answers the unknown setting %s with the known ones",
  (name) => {
    expect(refusal(parseGuessSettings({ [name]: 1 }))).toEqual({
      code: "invalid_request",
      message: expect.stringMatching(`"${name}" is not a setting. This game has difficulty, min`),
    });
  },
);
