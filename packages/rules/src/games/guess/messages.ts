import { message, type Message } from "@numberhall/messages";
import type { Feedback, GuessResult, Hint } from "./feedback.ts";

export function feedbackMessage(feedback: Feedback): Message {
  return message("rules.guess.feedback", { feedback });
}

/** The whole answer to a guess, short of its hint. */
export function answerMessage({ feedback, placed = 0, misplaced = 0 }: GuessResult): Message {
  return feedback === "wrong"
    ? message("rules.guess.pegs", { placed, misplaced })
    : feedbackMessage(feedback);
}

export function attemptMessage(used: number, maxAttempts: number): Message {
  return message("rules.guess.attempt", { attempt: Math.min(used + 1, maxAttempts), max: maxAttempts });
}

export function winMessage(secret: number, attempts: number): Message {
  return message("rules.guess.win", { secret, attempts });
}

export function hintMessage(hint: Hint): Message {
  switch (hint.kind) {
    case "above":
      return message("rules.guess.hint.above", { value: hint.value });
    case "below":
      return message("rules.guess.hint.below", { value: hint.value });
    case "warmer":
      return message("rules.guess.hint.warmer");
    case "colder":
      return message("rules.guess.hint.colder");
    case "same":
      return message("rules.guess.hint.same");
    case "divisible":
      return message("rules.guess.hint.divisible", { value: hint.value });
    case "indivisible":
      return message("rules.guess.hint.indivisible", { value: hint.value });
  }
}
