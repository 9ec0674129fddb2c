// The review of a player's own race, in a line for each guess.

import { formatNumber, t } from "@numberhall/messages";
import {
  accuracyOf,
  answerMessage,
  gradePuzzles,
  roundLessonOf,
  shortHintMessage,
  type GradedGuess,
  type GradedPuzzle,
  type Played,
} from "@numberhall/rules/guess";
import { table, type Cell } from "../../terminal/output.ts";

function accuracyCell(steps: readonly GradedGuess[]): Cell {
  return { quantity: t("terminal.guess.review.percent", { accuracy: accuracyOf(steps) ?? 0 }) };
}

function answerText(step: GradedGuess): string {
  const parts = [
    t(answerMessage(step)),
    step.hint && t("terminal.guess.hint", { hint: t(shortHintMessage(step.hint)) }),
    step.lie && t("terminal.guess.review.lie"),
  ];
  return parts.filter(Boolean).join(" ");
}

function guessTable(steps: readonly GradedGuess[]): string[] {
  return table(
    [
      t("terminal.guess.column.guess"),
      t("terminal.guess.column.accuracy"),
      t("terminal.guess.column.best"),
      t("terminal.guess.column.answer"),
    ],
    steps.map((step) => [
      { quantity: formatNumber(step.value) },
      accuracyCell([step]),
      { quantity: formatNumber(step.best.value) },
      answerText(step),
    ]),
  );
}

/** A sprint has too many guesses for a line each, so it has one for each secret. */
function secretTable(puzzles: readonly GradedPuzzle[]): string[] {
  return table(
    [
      "",
      t("terminal.guess.column.range"),
      t("terminal.guess.column.secret"),
      t("terminal.guess.column.accuracy"),
      t("terminal.guess.column.guesses"),
    ],
    puzzles.map(({ puzzle: { min, max }, hidden, values, steps }, index) => [
      index + 1,
      t("terminal.guess.review.range", { min, max }),
      hidden.value,
      accuracyCell(steps),
      t("terminal.guess.review.guesses", { values, hit: values.at(-1) === hidden.value }),
    ]),
  );
}

export function reviewLines(played: readonly Played[]): string[] {
  const puzzles = gradePuzzles(played);
  const steps = puzzles.flatMap((puzzle) => puzzle.steps);
  const accuracy = accuracyOf(steps);
  if (accuracy === undefined) return [];
  const lesson = roundLessonOf(puzzles, true).map((sentence) => t(sentence));
  const verdict = t("terminal.guess.review.accuracy", { accuracy, lesson: lesson.join(" ") });
  if (puzzles[0]?.puzzle.variant === "sprint") return [verdict, ...secretTable(puzzles)];
  // A flawless round has nothing to compare.
  return [verdict, ...(accuracy === 100 && !puzzles[0]?.hidden.lieAt ? [] : guessTable(steps))];
}
