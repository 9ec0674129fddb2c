// Higher or lower, with or without hints.

import { message } from "@numberhall/messages";
import type { Advice } from "../../../core/game.ts";
import { between } from "../../../core/random.ts";
import {
  allCandidates,
  candidatesAfter,
  enumerate,
  isCandidate,
  middleCandidate,
  within,
  type Candidates,
  type Reading,
} from "../candidates.ts";
import { countCandidates, medianCandidate } from "../counting.ts";
import { unscaled, type DecimalPlaces } from "../decimals.ts";
import { checkNumber, judgeGuess } from "../feedback.ts";
import { ruledOut, type Position, type Sight, type Variant } from "./variant.ts";

export function candidatesIn(sight: Sight, reading: Reading): Candidates {
  const own = candidatesAfter(sight, sight.guesses, reading);
  return sight.bounds ? within(own, sight.bounds.low, sight.bounds.high) : own;
}

function position(sight: Sight): Position {
  const candidates = candidatesIn(sight, "full");
  const count = countCandidates(candidates);
  const split = (below: number, hits: number): number =>
    ruledOut(count, below ** 2 + (count - below - hits) ** 2);
  return {
    count,
    rulesOut(value) {
      if (value < candidates.low || value > candidates.high) return 0;
      const below = countCandidates(within(candidates, -Infinity, value - 1));
      const hits = Number(isCandidate(candidates, value));
      // Squares of counts near a billion are rounded, and a guess that splits nothing must come to exactly 0.
      return hits === 0 && (below === 0 || below === count) ? 0 : split(below, hits);
    },
    mostRuledOut: () => split(Math.floor((count - 1) / 2), 1),
    bestGuess: () => medianCandidate(candidates, count),
    allows: (value) => isCandidate(candidates, value),
  };
}

/** With `places`, the candidates are scaled, and the advice is in decimals. */
export function adviceAmong(candidates: Candidates, places?: DecimalPlaces): Advice {
  const { count, at } = enumerate(candidates);
  const value = unscaled(middleCandidate(candidates), places);
  const [first, last] = [unscaled(at(0), places), unscaled(at(count - 1), places)];
  if (count === 1) return { value, message: message("rules.guess.advice.one", { first }) };
  if (count === 2) return { value, message: message("rules.guess.advice.two", { first, last }) };
  return { value, message: message("rules.guess.advice.middle", { count, first, last }) };
}

export const plain: Variant = {
  secrets: (puzzle) => enumerate(allCandidates(puzzle)),
  check: checkNumber,
  judge: ({ hints }, secret, earlier, value) => judgeGuess(hints, secret.value, earlier, value),
  position,
  choose(sight, level, random) {
    if (level === "perfect") return middleCandidate(candidatesIn(sight, "full"));
    if (level === "easy") {
      // A careless bot guesses anywhere that its own guesses leave, whatever the hints and rivals showed.
      const { count, at } = enumerate(candidatesAfter(sight, sight.guesses, "ignore"));
      return at(random(count));
    }
    const { count, at } = enumerate(candidatesIn(sight, "bound"));
    const quarter = Math.floor(count / 4);
    return at(between(quarter, count - 1 - quarter, random));
  },
  advise: (sight) => adviceAmong(candidatesIn(sight, "full")),
};
