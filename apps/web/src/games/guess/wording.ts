import { feedbackMessage, hintMessage, type GuessResult } from "@numberhall/rules/guess";
import { sentences, t } from "../../app/text.ts";

export function feedbackText({ value, feedback, hint }: GuessResult): string {
  return sentences(
    t("page.guess.answer", { value, feedback: t(feedbackMessage(feedback)) }),
    hint && t(hintMessage(hint)),
  );
}

export const FEEDBACK_LOOK = {
  low: { tone: "sky", icon: "up" },
  high: { tone: "coral", icon: "down" },
  correct: { tone: "mint", icon: "check" },
} as const;
