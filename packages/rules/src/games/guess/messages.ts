import { counted, formatNumber } from "../../words.ts";
import type { Feedback, Hint } from "./feedback.ts";

export const FEEDBACK_TEXT: Record<Feedback, string> = {
  low: "Too low!",
  high: "Too high!",
  correct: "Correct!",
};

export function attemptText(used: number, maxAttempts: number): string {
  return `Attempt ${Math.min(used + 1, maxAttempts)}/${maxAttempts}`;
}

export function winText(secret: number, attempts: number): string {
  return `Congratulations! You found ${formatNumber(secret)} in ${counted(attempts, "attempt")}.`;
}

export const USED_UP_TEXT = "Your attempts are used up.";

export function hintText(hint: Hint): string {
  switch (hint.kind) {
    case "above":
    case "below": {
      const side = hint.kind === "above" ? "greater" : "less";
      return `The number is ${side} than ${formatNumber(hint.value)}, which is about halfway from your guess to the secret.`;
    }
    case "warmer":
      return "Warmer: this guess is closer than the one before.";
    case "colder":
      return "Colder: this guess is farther than the one before.";
    case "same":
      return "This guess is exactly as close as the one before.";
    case "divisible":
      return `The number is divisible by ${hint.value}.`;
    case "indivisible":
      return `The number is not divisible by ${hint.value}.`;
  }
}
