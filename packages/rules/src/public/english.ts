// The rules give their text as messages. These are the same functions with that text in English.

import { errorText, formatNumber, rulesText } from "@numberhall/messages";
import type { ErrorCode, Refusal } from "../core/decision.ts";
import type { Advice as AdviceMessage } from "../core/game.ts";
import { gradeGuess as grade } from "../games/guess/accuracy.ts";
import * as guess from "../games/guess/index.ts";
import * as sum15 from "../games/sum15/index.ts";
import * as review from "./review.ts";

export interface Advice {
  value: number;
  reason: string;
}

export interface ReviewedGuess extends Omit<review.ReviewedGuess, "trick"> {
  /** For a halfway hint: how to work it backwards. */
  trick?: string;
}

export interface GuessReview {
  steps: ReviewedGuess[];
  /** What halving, with every hint read in full, would have done on the same secret. */
  bisection: ReviewedGuess[];
  verdict: string;
}

export interface ReviewedPick extends Omit<sum15.ReviewedPick, "better"> {
  better?: Advice;
}

export function refuse(code: ErrorCode, message: string): Refusal {
  return { ok: false, error: { code, message } };
}

/** "1 attempt", "4 attempts". */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a, b or c". */
export function listed(items: readonly (string | number)[], conjunction: "and" | "or"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${conjunction} ${String(items.at(-1))}`;
}

/** Groups digits from 10,000 up, in a form that can be typed back as a guess. */
export function formatEnglishNumber(value: number): string {
  return formatNumber(value);
}

export function inEnglish({ value, message }: AdviceMessage): Advice {
  return { value, reason: rulesText(message) };
}

export const FEEDBACK_TEXT: Record<guess.Feedback, string> = {
  low: rulesText(guess.feedbackMessage("low")),
  high: rulesText(guess.feedbackMessage("high")),
  correct: rulesText(guess.feedbackMessage("correct")),
  wrong: rulesText(guess.feedbackMessage("wrong")),
};

export const USED_UP_TEXT = errorText("error.guess.usedUp") as "Your attempts are used up.";

export function attemptText(used: number, maxAttempts: number): string {
  return rulesText(guess.attemptMessage(used, maxAttempts));
}

export function winText(secret: number, attempts: number): string {
  return rulesText(guess.winMessage(secret, attempts));
}

export function hintText(hint: guess.Hint): string {
  return rulesText(guess.hintMessage(hint));
}

export function adviseGuess(sight: guess.Sight): Advice {
  return inEnglish(guess.adviseGuess(sight));
}

export function reviewGuesses(puzzle: guess.Puzzle, secret: number, values: readonly number[]): GuessReview {
  const { steps, bisection, verdict } = review.reviewGuesses(puzzle, secret, values);
  const worded = (step: review.ReviewedGuess): ReviewedGuess => ({
    ...step,
    trick: step.trick && rulesText(step.trick),
  });
  return { steps: steps.map(worded), bisection: bisection.map(worded), verdict: rulesText(verdict) };
}

/** A guess's accuracy from 0 to 100, and the best guess, by what the player had been told before it. */
export function gradeGuess(sight: guess.Sight, value: number): { accuracy: number; best: number } {
  const position = guess.rulesOf(sight).position(sight);
  return { accuracy: 100 * grade(sight, value, position).accuracy, best: position.bestGuess() };
}

export const RULE_TEXT: Record<sum15.Rule, string> = {
  three: rulesText(sum15.ruleMessage("three")),
  any: rulesText(sum15.ruleMessage("any")),
};

/** Under `three`, why a hand that makes 15 some other way has not won. */
export function nearMissText(rule: sum15.Rule, hand: readonly number[]): string | null {
  const message = sum15.nearMissMessage(rule, hand);
  return message && rulesText(message);
}

export function advisePick(rule: sum15.Rule, picks: sum15.Picks): Advice {
  return inEnglish(sum15.advisePick(rule, picks));
}

export function reviewPicks(rule: sum15.Rule, picks: sum15.Picks): ReviewedPick[] {
  return sum15
    .reviewPicks(rule, picks)
    .map(({ better, ...pick }) => (better ? { ...pick, better: inEnglish(better) } : pick));
}
