// The review of a plain race as the first release gave it, with a verdict on skill and luck.

import { message, type Message } from "@numberhall/messages";
import {
  allCandidates,
  candidatesAfter,
  enumerate,
  isCandidate,
  middleCandidate,
  narrow,
} from "../games/guess/candidates.ts";
import { judgeGuess, judgeGuesses, type GuessResult } from "../games/guess/feedback.ts";
import { trickFor } from "../games/guess/review.ts";
import type { Puzzle } from "../games/guess/settings.ts";

export interface ReviewedGuess extends GuessResult {
  /** The span and the number of candidates before this guess, and their number after it. */
  low: number;
  high: number;
  before: number;
  after: number;
  /** The number had already been ruled out. */
  wasted: boolean;
  /** For a halfway hint: how to work it backwards. */
  trick?: Message;
}

export interface GuessReview {
  steps: ReviewedGuess[];
  /** What halving, with every hint read in full, would have done on the same secret. */
  bisection: ReviewedGuess[];
  verdict: Message;
}

function trace(puzzle: Puzzle, guesses: readonly GuessResult[]): ReviewedGuess[] {
  let left = allCandidates(puzzle);
  let after = enumerate(left).count;
  return guesses.map((guess, index) => {
    const [known, before] = [left, after];
    left = narrow(known, guess, guesses[index - 1]?.value, "full");
    after = enumerate(left).count;
    const wasted = !isCandidate(known, guess.value);
    const trick = trickFor(guess, (value) => isCandidate(left, value));
    return { ...guess, low: known.low, high: known.high, before, after, wasted, trick };
  });
}

function bisect(puzzle: Puzzle, secret: number): GuessResult[] {
  const guesses: GuessResult[] = [];
  while (guesses.at(-1)?.feedback !== "correct") {
    const value = middleCandidate(candidatesAfter(puzzle, guesses, "full"));
    guesses.push(judgeGuess(puzzle.hints, secret, guesses, value));
  }
  return guesses;
}

/** Skill is how evenly a guess split what was left, whatever the answer then was. */
function splitsEvenly({ value, low, high, before }: ReviewedGuess): boolean {
  return before <= 3 || Math.abs(value - (low + high) / 2) <= (high - low) / 6 + 0.5;
}

function verdictOn(steps: readonly ReviewedGuess[], par: number, maxAttempts: number): Message {
  const last = steps.at(-1);
  if (!last) return message("rules.guess.verdict.noGuess", { par });
  const wasted = steps.filter((step) => step.wasted).length;
  const uneven = steps.filter((step) => !step.wasted && !splitsEvenly(step)).length;
  const fault = wasted > 0 ? "wasted" : uneven > 0 ? "uneven" : "none";
  const skill = { fault, faults: wasted || uneven, guesses: steps.length };
  if (last.feedback !== "correct") {
    const key = par > maxAttempts ? "rules.guess.verdict.lostUnlucky" : "rules.guess.verdict.lost";
    return message(key, { ...skill, par });
  }
  const luck = last.before === 1 ? "none" : last.before <= 3 ? "little" : "much";
  return message("rules.guess.verdict.won", { ...skill, luck, left: last.before });
}

export function reviewGuesses(puzzle: Puzzle, secret: number, values: readonly number[]): GuessReview {
  const steps = trace(puzzle, judgeGuesses(puzzle.hints, secret, values));
  const bisection = trace(puzzle, bisect(puzzle, secret));
  return { steps, bisection, verdict: verdictOn(steps, bisection.length, puzzle.maxAttempts) };
}
