// What a pupil reads is for an eight-year-old. No test can judge that, but this one catches the usual slips in English.

import { parse } from "@messageformat/parser";
import { expect, test } from "vitest";
import { pageMessages } from "./translations.mjs";

const GAMES = "guess|sum15|bluff|estimate|target|clues";
const READ_BY_PUPILS = new RegExp(
  `^(rules|page)\\.(${GAMES}|daily|match|flow|backing|results|round|teams|fairness|practice|calm|intro|lesson|exercise|lanes)\\.`,
);
/** These are for a host or a teacher, or are behind a "How?" that is there for adults. */
const READ_BY_ADULTS =
  /\.(settings|report|habit|record|fairness\.(\w+\.)?(detail|salt|formula))\b|\.checked$|inClass/;

const MOST_WORDS = 20;
const HARD_WORDS =
  /\b(on average|rules? out|ruled out|possibilit\w+|divisible|fingerprint|optimal|eliminat\w+|resign\w*|forfeit\w*|invalid|approximate\w*|probabilit\w+)\b/i;

/** Every way that a message can read, with one word for each parameter. */
function readings(tokens): string[] {
  return tokens.reduce(
    (starts, token) => {
      const ends = token.cases?.flatMap((each) => readings(each.tokens)) ?? [token.value ?? "X"];
      return starts.flatMap((start) => ends.map((end) => start + end));
    },
    [""],
  );
}

const texts = pageMessages("en")
  .filter(([key]) => READ_BY_PUPILS.test(key) && !READ_BY_ADULTS.test(key))
  .flatMap(([key, text]) => readings(parse(text)).map((reading) => ({ key, reading })));

test("a pupil reads short sentences", () => {
  expect(texts.length).toBeGreaterThan(1_000);
  const isLong = (sentence: string) => sentence.split(" ").length > MOST_WORDS;
  expect(texts.filter(({ reading }) => reading.split(/[.!?:]”? /).some(isLong))).toEqual([]);
});

test("a pupil reads none of the words that we use among ourselves", () => {
  expect(texts.filter(({ reading }) => HARD_WORDS.test(reading))).toEqual([]);
});
