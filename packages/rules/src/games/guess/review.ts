import { counted, formatNumber } from "../../words.ts";
import {
  allCandidates,
  candidatesAfter,
  enumerate,
  halfwaySolutions,
  isCandidate,
  middleCandidate,
  narrow,
} from "./candidates.ts";
import { judgeGuess, judgeGuesses, type GuessResult } from "./feedback.ts";
import type { Puzzle } from "./settings.ts";

export interface ReviewedGuess extends GuessResult {
  /** The span and the number of candidates before this guess, and their number after it. */
  low: number;
  high: number;
  before: number;
  after: number;
  /** The number had already been ruled out. */
  wasted: boolean;
  /** For a halfway hint: how to work it backwards. */
  trick?: string;
}

export interface GuessReview {
  steps: ReviewedGuess[];
  /** What halving, with every hint read in full, would have done on the same secret. */
  bisection: ReviewedGuess[];
  verdict: string;
}

function trickFor({ value, hint }: GuessResult): string | undefined {
  if (hint?.kind !== "above" && hint?.kind !== "below") return undefined;
  const gap = formatNumber(Math.abs(hint.value - value));
  const [from, half] = [formatNumber(value), formatNumber(hint.value)];
  const solutions = halfwaySolutions(value, hint).filter((solution) => solution !== value);
  const answer = solutions.map(formatNumber).join(" or ");
  if (hint.value === value) {
    return `The hint is your own ${from}, so half the way is less than 1: the number had to be ${answer}.`;
  }
  return `From your ${from} to the hint's ${half} is ${gap}. That is half the way, so go ${gap} further: the number had to be ${answer}.`;
}

function trace(puzzle: Puzzle, guesses: readonly GuessResult[]): ReviewedGuess[] {
  let left = allCandidates(puzzle);
  let after = enumerate(left).count;
  return guesses.map((guess, index) => {
    const [known, before] = [left, after];
    left = narrow(known, guess, guesses[index - 1]?.value, "full");
    after = enumerate(left).count;
    const wasted = !isCandidate(known, guess.value);
    return { ...guess, low: known.low, high: known.high, before, after, wasted, trick: trickFor(guess) };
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

function verdictOn(steps: readonly ReviewedGuess[], par: number, maxAttempts: number): string {
  const last = steps.at(-1);
  if (!last) return `You made no guess; halving would have found it in ${counted(par, "attempt")}.`;
  const wasted = steps.filter((step) => step.wasted).length;
  const uneven = steps.filter((step) => !step.wasted && !splitsEvenly(step)).length;
  const ofAll = (count: number): string =>
    steps.length === 1 ? "Your guess" : `${count} of your ${steps.length} guesses`;
  let skill = "Every guess split what was left evenly, which is skill";
  if (wasted > 0) skill = `${ofAll(wasted)} went on a number already ruled out`;
  else if (uneven > 0) skill = `${ofAll(uneven)} strayed from the middle of what was left`;

  if (last.feedback !== "correct") {
    if (par > maxAttempts)
      return `${skill}, and this secret was bad luck: even halving needs ${par} attempts.`;
    return `${skill}, and it took no luck to win: halving finds this secret in ${counted(par, "attempt")}.`;
  }
  if (last.before === 1) return `${skill}, and the hit took no luck, since only one number was left.`;
  const luck = last.before <= 3 ? "a little luck" : "luck";
  return `${skill}, and the hit was ${luck}: a 1 in ${formatNumber(last.before)} chance.`;
}

export function reviewGuesses(puzzle: Puzzle, secret: number, values: readonly number[]): GuessReview {
  const steps = trace(puzzle, judgeGuesses(puzzle.hints, secret, values));
  const bisection = trace(puzzle, bisect(puzzle, secret));
  return { steps, bisection, verdict: verdictOn(steps, bisection.length, puzzle.maxAttempts) };
}
