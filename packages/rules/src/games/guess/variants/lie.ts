// One of the first five answers is false. A possibility is a secret together with the place of the lie.

import { message } from "@numberhall/messages";
import { pick } from "../../../core/random.ts";
import { checkNumber, type GuessResult } from "../feedback.ts";
import { LIE_WITHIN, type Puzzle } from "../settings.ts";
import { leavingLeast, ruledOut, type Position, type Sight, type Variant } from "./variant.ts";

/** A medium bot picks among the guesses that are at least this accurate. */
const MEDIUM_ACCURACY = 0.8;

function numbersOf({ min, max }: Puzzle): number[] {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** The places where the lie can be, if this is the secret. */
function liePlaces(secret: number, guesses: readonly GuessResult[]): { first: number; last: number } | null {
  let told: number | undefined;
  for (const { value, attempt, feedback } of guesses) {
    if ((value === secret) !== (feedback === "correct")) return null;
    if (value === secret || value < secret === (feedback === "low")) continue;
    if (told !== undefined || attempt > LIE_WITHIN) return null;
    told = attempt;
  }
  if (told !== undefined) return { first: told, last: told };
  const misses = guesses.filter(({ feedback }) => feedback !== "correct").length;
  return misses < LIE_WITHIN ? { first: misses + 1, last: LIE_WITHIN } : null;
}

function position(sight: Sight): Position {
  const { guesses, min } = sight;
  const numbers = numbersOf(sight);
  // For the secrets below each number: the possibilities in which the next answer is true, and those in which it is false.
  const [truthful, lying] = [[0], [0]];
  let [truths, lies] = [0, 0];
  for (const secret of numbers) {
    const places = liePlaces(secret, guesses);
    const liesNext = Number(places?.first === guesses.length + 1);
    truthful.push((truths += places ? places.last - places.first + 1 - liesNext : 0));
    lying.push((lies += liesNext));
  }
  const count = truths + lies;
  const groupsOf = (value: number): [low: number, high: number] => [
    truths - (truthful[value - min + 1] ?? 0) + (lying[value - min] ?? 0),
    lies - (lying[value - min + 1] ?? 0) + (truthful[value - min] ?? 0),
  ];
  const squaresOf = (value: number): number => groupsOf(value).reduce((sum, size) => sum + size ** 2, 0);
  const allows = (value: number): boolean => liePlaces(value, guesses) !== null;
  const best = leavingLeast(numbers, squaresOf, allows);
  return {
    count,
    rulesOut: (value) => ruledOut(count, squaresOf(value)),
    mostRuledOut: () => ruledOut(count, best.squares),
    bestGuess: () => best.guess,
    allows,
  };
}

export const lie: Variant = {
  secrets: ({ min, max }) => ({ count: max - min + 1, at: (index) => min + index }),
  // Asking again is how a player can test an answer.
  check: (puzzle, _earlier, input) => checkNumber(puzzle, [], input),
  judge(_puzzle, { value: secret, lieAt }, earlier, value) {
    const attempt = earlier.length + 1;
    if (value === secret) return { value, attempt, feedback: "correct" };
    return { value, attempt, feedback: value < secret !== (attempt === lieAt) ? "low" : "high" };
  },
  position,
  choose(sight, level, random, known) {
    if (level === "perfect") return known.bestGuess();
    const isGood = (value: number): boolean =>
      level === "easy"
        ? known.allows(value)
        : known.rulesOut(value) >= MEDIUM_ACCURACY * known.mostRuledOut();
    return pick(numbersOf(sight).filter(isGood), random);
  },
  advise(sight) {
    const known = position(sight);
    const value = known.bestGuess();
    const left = numbersOf(sight).filter((secret) => known.allows(secret));
    if (left.length === 1) return { value, message: message("rules.guess.advice.one", { first: value }) };
    const [first = value, ...others] = left.map((secret) => liePlaces(secret, sight.guesses)?.first);
    const isCaught = first <= sight.guesses.length && others.every((place) => place === first);
    const count = left.length;
    return isCaught
      ? { value, message: message("rules.guess.advice.lieCaught", { attempt: first, count }) }
      : { value, message: message("rules.guess.advice.lieLoose", { count }) };
  },
};
