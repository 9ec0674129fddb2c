import { formatNumber } from "@numberhall/messages";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { accepted, refusal } from "../testing/decisions.ts";
import samples from "./typed-input.samples.json";
import { parseName, parseRoomCode, parseWholeNumber } from "./typed-input.ts";

describe.each([
  ["guess", parseWholeNumber, "invalid_move"],
  ["roomCode", parseRoomCode, "invalid_request"],
  ["name", parseName, "invalid_name"],
] as const)("a sample %s", (kind, parse, code) => {
  it.each(samples[kind])("%j means %j", (typed, meant) => {
    expect(parse(typed)).toMatchObject(meant === null ? { error: { code } } : { value: meant });
  });
});

describe("a whole number", () => {
  it.each([
    ["\u0967\u0968", 12],
    ["\u06f4\u06f2", 42],
    ["\u{1d7dc}\u{1d7da}", 42],
    ["\u200f42\u200e", 42],
    ["\u20135", -5],
    ["- 5", -5],
    ["-0", 0],
    ["1\u202f000\u202f000", 1_000_000],
    ["1\u2019000", 1000],
    ["12,34,567", 1_234_567],
  ])("can be typed as %j", (typed, meant) => {
    expect(accepted(parseWholeNumber(typed))).toBe(meant);
  });

  it.each([["4²"], ["½"], ["--5"], ["5-"], ["1,00"], ["0,500"], ["1,000 000"], [4.5], [NaN], [null], [[4]]])(
    "is not %j",
    (typed) => {
      expect(refusal(parseWholeNumber(typed)).message).toBe("Invalid input. Please enter a whole number.");
    },
  );

  it("is refused as too large before it could be rounded", () => {
    expect(refusal(parseWholeNumber("9007199254740993")).message).toMatch(/too large/);
  });

  it("can be typed back as it is shown", () => {
    const property = fc.property(fc.integer({ min: -1e9, max: 1e9 }), (value) => {
      expect(accepted(parseWholeNumber(formatNumber(value)))).toBe(value);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a room code", () => {
  it.each([
    "ＢＫＴＲＷ",
    "B.K.T.R.W.",
    "http://192.168.1.20:3000/games/r/bktrw/?from=chat#top",
    "Join us at https://play.example.org/r/BKTRW!",
    "play.example.org/screen/BKTRW",
  ])("is found in %j", (typed) => {
    expect(accepted(parseRoomCode(typed))).toBe("BKTRW");
  });

  it.each([
    ["", /Enter/],
    ["BKTR0", /only letters/],
    ["BKTRWBKTR", /has 9/],
  ])("%j is refused with its cause", (typed, cause) => {
    expect(refusal(parseRoomCode(typed)).message).toMatch(cause);
  });
});

describe("a name", () => {
  const family = "👨‍👩‍👧‍👦";

  it("has up to 24 characters as a reader counts them, and 200 bytes", () => {
    expect(accepted(parseName("👍🏽".repeat(24)))).toBe("👍🏽".repeat(24));
    expect(refusal(parseName("👍🏽".repeat(25))).message).toMatch(/24 characters/);
    expect(accepted(parseName(family.repeat(8)))).toBe(family.repeat(8));
    expect(refusal(parseName(`${family.repeat(8)}a`)).message).toMatch(/200 bytes/);
  });

  it("loses what could steer a terminal or reverse a line", () => {
    expect(accepted(parseName("\u202eAna\u001b\u0000\r\nMaria\ud800"))).toBe("Ana Maria");
  });

  it.each(["\u3164", "\u2800", "\u200d", "\u0301"])("cannot be only the unseen %j", (typed) => {
    expect(refusal(parseName(typed)).message).toBe("Enter a name.");
  });

  it("stays the same when it is read again", () => {
    const property = fc.property(fc.string({ unit: "binary" }), (typed) => {
      const name = parseName(typed);
      if (name.ok) expect(parseName(name.value)).toEqual(name);
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
  });
});
