// A finished puzzle, guess by guess, and the one thing to learn from it.

import { message, type Message } from "@numberhall/messages";
import { gradeGuess, percentOf, sightAfter, type Grade } from "./accuracy.ts";
import { halfwaySolutions } from "./candidates.ts";
import { scaled, unscaled } from "./decimals.ts";
import type { Bounds, GuessResult } from "./feedback.ts";
import type { Puzzle } from "./settings.ts";
import { candidatesIn } from "./variants/plain.ts";
import { answersTo, rulesOf } from "./variants/registry.ts";
import type { Hidden } from "./variants/variant.ts";

export interface GradedGuess extends GuessResult, Grade, Bounds {
  /** The possibilities before this guess, and after it. For higher or lower, `low` and `high` span those before. */
  before: number;
  after: number;
  rulesOut: number;
  best: { value: number; rulesOut: number };
  /** Its answer was the lie. */
  lie: boolean;
  /** For a halfway hint: how to work it backwards. */
  trick?: Message;
}

/** One secret, and the guesses that were made at it. */
export interface Played {
  readonly puzzle: Puzzle;
  readonly hidden: Hidden;
  readonly values: readonly number[];
  /** On an open board, what all players' guesses had left before each of these. */
  readonly seen?: readonly (Bounds | undefined)[];
}

/** `allows` says which numbers the secret can be once the hint is read, so that no other is named. */
function trickFor(
  { value: guess, hint }: GuessResult,
  { places }: Puzzle,
  allows: (value: number) => boolean,
): Message | undefined {
  if (hint?.kind !== "above" && hint?.kind !== "below") return undefined;
  const [from, to] = [scaled(guess, places), scaled(hint.value, places)];
  const solutions = halfwaySolutions(from, { kind: hint.kind, value: to })
    .map((whole) => unscaled(whole, places))
    .filter(allows);
  if (from === to)
    return message("rules.guess.trick.adjacent", { guess, step: unscaled(1, places), solutions });
  const gap = unscaled(Math.abs(to - from), places);
  return message("rules.guess.trick.mirrored", { guess, hint: hint.value, gap, solutions });
}

export function gradeGuesses({ puzzle, hidden, values, seen }: Played): GradedGuess[] {
  const rules = rulesOf(puzzle);
  const hasRange = puzzle.variant !== "lie" && puzzle.variant !== "digits";
  const answers = answersTo(puzzle, hidden, values);
  return answers.map((answer, index) => {
    const sight = sightAfter(puzzle, answers.slice(0, index), seen?.[index]);
    const known = rules.position(sight);
    const next = rules.position({ ...sight, guesses: answers.slice(0, index + 1) });
    const { low, high } = hasRange ? candidatesIn(sight, "full") : { low: puzzle.min, high: puzzle.max };
    const isHit = answer.feedback === "correct";
    return {
      ...answer,
      ...gradeGuess(sight, answer.value, known),
      low,
      high,
      before: known.count,
      after: isHit ? 1 : next.count,
      rulesOut: known.rulesOut(answer.value),
      best: { value: known.bestGuess(), rulesOut: known.mostRuledOut() },
      lie: answer.attempt === hidden.lieAt && !isHit,
      trick: trickFor(answer, puzzle, (value) => next.allows(value)),
    };
  });
}

export interface GradedPuzzle extends Played {
  readonly steps: readonly GradedGuess[];
}

export function gradePuzzles(puzzles: readonly Played[]): GradedPuzzle[] {
  return puzzles.map((played) => ({ ...played, steps: gradeGuesses(played) }));
}

/** The guesses of someone who always makes the most accurate one, however many attempts that takes. */
export function bestPlay(puzzle: Puzzle, hidden: Hidden): number[] {
  const rules = rulesOf(puzzle);
  const answers: GuessResult[] = [];
  while (answers.at(-1)?.feedback !== "correct") {
    const value = rules.position(sightAfter(puzzle, answers, undefined)).bestGuess();
    answers.push(rules.judge(puzzle, hidden, answers, value));
  }
  return answers.map(({ value }) => value);
}

export function accuracyOf(steps: readonly Grade[]): number | undefined {
  return percentOf({ moves: steps.length, accuracy: steps.reduce((sum, step) => sum + step.accuracy, 0) });
}

/** The first of the least accurate guesses. */
export function worstOf<Step extends Grade>(steps: readonly Step[]): Step | undefined {
  return steps.reduce<Step | undefined>(
    (worst, step) => (worst && worst.accuracy <= step.accuracy ? worst : step),
    undefined,
  );
}

/** The puzzle that has the most to teach. */
export function weakestOf(puzzles: readonly GradedPuzzle[]): GradedPuzzle | undefined {
  const worst = worstOf(puzzles.flatMap(({ steps }) => steps));
  return puzzles.find(({ steps }) => worst && steps.includes(worst)) ?? puzzles[0];
}

/** One short remark on one guess. `own` says whether the reader made it. */
export function remarkOn(step: GradedGuess, { variant = "plain" }: Puzzle, own: boolean): Message {
  const { fault, low, high, before } = step;
  const [value, best] = [step.value, step.best.value];
  if (accuracyOf([step]) === 100) return message("rules.guess.lesson.best", { own, value });
  if (before === 1) return message("rules.guess.lesson.oneLeft", { own, value, left: best });
  if (fault === "hint" && step.value >= low && step.value <= high)
    return message("rules.guess.lesson.hintRuledOut", { own, value });
  if (fault === "hint") return message("rules.guess.lesson.hint", { own, value, low, high, count: before });
  if (fault && (variant === "plain" || variant === "sprint"))
    return message("rules.guess.lesson.ruledOut", {
      own,
      value,
      way: step.value < step.best.value ? "low" : "high",
    });
  if (fault) return message("rules.guess.lesson.nothingNew", { own, value, best });
  // A possibility in One lie is a number and a lie together, which is more than one sentence can explain.
  if (variant === "lie") return message("rules.guess.lesson.toldLess", { own, value, best });
  if (Math.round(step.rulesOut) === Math.round(step.best.rulesOut))
    return message("rules.guess.lesson.close", { own, value, best });
  return message("rules.guess.lesson.compared", { own, variant, value, best });
}

/** The one thing to learn from one secret. */
export function lessonOf(steps: readonly GradedGuess[], puzzle: Puzzle, own: boolean): Message {
  const worst = worstOf(steps);
  if (!worst) return message("rules.guess.lesson.noGuess", { own });
  if (accuracyOf([worst]) === 100) return message("rules.guess.lesson.flawless");
  return accuracyOf(steps) === 100
    ? message("rules.guess.lesson.nearlyFlawless")
    : remarkOn(worst, puzzle, own);
}

/** The same for a whole round, in one or two sentences. Of several secrets, the first says which one is meant. */
export function roundLessonOf(puzzles: readonly GradedPuzzle[], own: boolean): Message[] {
  const [weakest, steps] = [weakestOf(puzzles), puzzles.flatMap((each) => each.steps)];
  if (!weakest) return [];
  const lesson = lessonOf(steps, weakest.puzzle, own);
  if (puzzles.length === 1 || accuracyOf(steps) === 100) return [lesson];
  return [message("rules.guess.lesson.whichSecret", { secret: weakest.hidden.value }), lesson];
}
