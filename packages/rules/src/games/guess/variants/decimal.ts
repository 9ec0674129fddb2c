// Higher or lower with decimal places. It is the plain race on whole tenths, hundredths or thousandths.

import { refuse, type Decision } from "../../../core/decision.ts";
import { parseNumber, plainNumber } from "../../../core/typed-input.ts";
import { fitsPlaces, scaled, unscaled } from "../decimals.ts";
import { checkValue, convertResult, type GuessResult } from "../feedback.ts";
import type { Puzzle } from "../settings.ts";
import { adviceAmong, candidatesIn, plain } from "./plain.ts";
import type { Sight, Variant } from "./variant.ts";

function wholeSight(puzzle: Puzzle, guesses: readonly GuessResult[], bounds?: Sight["bounds"]): Sight {
  const { maxAttempts, hints, allowed, places } = puzzle;
  const whole = (value: number): number => scaled(value, places);
  return {
    min: whole(puzzle.min),
    max: whole(puzzle.max),
    maxAttempts,
    hints,
    allowed,
    guesses: guesses.map((guess) => convertResult(guess, whole)),
    bounds: bounds && { low: whole(bounds.low), high: whole(bounds.high) },
  };
}

function inWholes(sight: Sight): Sight {
  return wholeSight(sight, sight.guesses, sight.bounds);
}

/** The comma of "1,250" separates thousands only if the range reaches that far. */
function parseGuess({ min, max }: Puzzle, input: unknown): Decision<number> {
  if (typeof input !== "string") return parseNumber(input);
  const text = plainNumber(input).replace(/(\d)[.,]$/, "$1");
  const read = parseNumber(text);
  if (!read.ok || (read.value >= min && read.value <= max)) return read;
  const withPoint = parseNumber(text.replace(",", "."));
  return withPoint.ok ? withPoint : read;
}

export const decimal: Variant = {
  secrets(puzzle) {
    const { count, at } = plain.secrets(wholeSight(puzzle, []));
    return { count, at: (index) => unscaled(at(index), puzzle.places) };
  },
  check(puzzle, earlier, input) {
    const parsed = parseGuess(puzzle, input);
    if (!parsed.ok) return parsed;
    const [{ value }, { places = 0 }] = [parsed, puzzle];
    if (Math.abs(value) > Number.MAX_SAFE_INTEGER) return refuse("invalid_move", "error.number.tooLarge");
    return Number.isInteger(value) || fitsPlaces(value, places)
      ? checkValue(puzzle, earlier, value)
      : refuse("invalid_move", "error.guess.tooManyPlaces", { places });
  },
  judge(puzzle, secret, earlier, value) {
    const [{ places }, whole] = [puzzle, wholeSight(puzzle, earlier)];
    const result = plain.judge(
      whole,
      { value: scaled(secret.value, places) },
      whole.guesses,
      scaled(value, places),
    );
    return convertResult(result, (each) => unscaled(each, places));
  },
  position(sight) {
    const [{ places }, known] = [sight, plain.position(inWholes(sight))];
    return {
      ...known,
      rulesOut: (value) => known.rulesOut(scaled(value, places)),
      bestGuess: () => unscaled(known.bestGuess(), places),
      allows: (value) => known.allows(scaled(value, places)),
    };
  },
  choose(sight, level, random) {
    const whole = inWholes(sight);
    return unscaled(plain.choose(whole, level, random, plain.position(whole)), sight.places);
  },
  advise: (sight) => adviceAmong(candidatesIn(inWholes(sight), "full"), sight.places),
};
