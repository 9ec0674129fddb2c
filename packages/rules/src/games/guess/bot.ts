import { message } from "@numberhall/messages";
import type { Advice } from "../../core/game.ts";
import type { Level } from "../../core/player.ts";
import { between, type Random } from "../../core/random.ts";
import {
  candidatesAfter,
  enumerate,
  middleCandidate,
  within,
  type Candidates,
  type Reading,
} from "./candidates.ts";
import type { GuessResult } from "./feedback.ts";
import type { Puzzle } from "./settings.ts";

/** The part of a player's view that a guess is chosen from. */
export interface Sight extends Puzzle {
  readonly guesses: readonly GuessResult[];
  /** On an open board, what everyone's guesses have left. */
  readonly bounds?: { low: number; high: number };
}

function candidatesIn(sight: Sight, reading: Reading): Candidates {
  const own = candidatesAfter(sight, sight.guesses, reading);
  return sight.bounds ? within(own, sight.bounds.low, sight.bounds.high) : own;
}

export function chooseGuess(sight: Sight, level: Level, random: Random): number {
  if (level === "perfect") return middleCandidate(candidatesIn(sight, "full"));
  if (level === "easy") {
    // A careless bot guesses anywhere that its own guesses leave, whatever the hints and rivals showed.
    const { count, at } = enumerate(candidatesAfter(sight, sight.guesses, "ignore"));
    return at(random(count));
  }
  const { count, at } = enumerate(candidatesIn(sight, "bound"));
  const quarter = Math.floor(count / 4);
  return at(between(quarter, count - 1 - quarter, random));
}

export function adviseGuess(sight: Sight): Advice {
  const candidates = candidatesIn(sight, "full");
  const { count, at } = enumerate(candidates);
  const value = middleCandidate(candidates);
  const [first, last] = [at(0), at(count - 1)];
  if (count === 1) return { value, message: message("rules.guess.advice.one", { first }) };
  if (count === 2) return { value, message: message("rules.guess.advice.two", { first, last }) };
  return { value, message: message("rules.guess.advice.middle", { count, first, last }) };
}
