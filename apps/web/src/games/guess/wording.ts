import { FEEDBACK_TEXT, formatNumber, hintText, type GuessResult } from "@numberhall/rules";

export function rangeText(low: number, high: number): string {
  return `${formatNumber(low)} to ${formatNumber(high)}`;
}

export function feedbackText({ value, feedback, hint }: GuessResult): string {
  return `${formatNumber(value)}: ${FEEDBACK_TEXT[feedback]}${hint ? ` ${hintText(hint)}` : ""}`;
}

export const FEEDBACK_LOOK = {
  low: { tone: "sky", icon: "up" },
  high: { tone: "coral", icon: "down" },
  correct: { tone: "mint", icon: "check" },
} as const;
