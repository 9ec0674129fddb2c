import { message, type Message } from "@numberhall/messages";
import type { Exercise } from "../../core/game.ts";

function graded(name: string, title: Message, settings: object): Exercise {
  const own = { ...settings, secrets: "own", win: "accuracy" };
  return {
    name,
    title,
    together: { ...own, roundSeconds: 180, lastCallSeconds: 0 },
    alone: { ...own, roundSeconds: 0, countdownSeconds: 0 },
  };
}

function upTo(max: number, maxAttempts: number): object {
  return { difficulty: "custom", max, maxAttempts };
}

export const RACE_EXERCISES: readonly Exercise[] = [
  graded("ten", message("rules.exercise.upTo", { max: 10 }), { difficulty: "easy" }),
  graded("thirty", message("rules.exercise.upTo", { max: 30 }), upTo(30, 6)),
  graded("hundred", message("rules.exercise.upTo", { max: 100 }), { difficulty: "medium" }),
  graded("thousand", message("rules.exercise.upTo", { max: 1000 }), upTo(1000, 11)),
  graded("below-zero", message("rules.exercise.belowZero"), { ...upTo(50, 8), min: -50 }),
  graded("warmth", message("rules.exercise.warmth"), { ...upTo(100, 7), hints: "warmth" }),
  graded("divisor", message("rules.exercise.divisor"), { ...upTo(100, 7), hints: "divisor" }),
  graded("halfway", message("rules.exercise.halfway"), { ...upTo(100, 6), hints: "halfway" }),
  graded("hard", message("rules.exercise.hard"), { difficulty: "hard" }),
  graded("lie", message("rules.exercise.lie"), { variant: "lie" }),
  graded("digits", message("rules.exercise.digits"), { variant: "digits" }),
  { name: "sprint", title: message("rules.exercise.sprint"), together: { variant: "sprint" } },
];
