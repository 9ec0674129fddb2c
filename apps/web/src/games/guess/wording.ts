import {
  answerMessage,
  hintMessage,
  placesMessage,
  type GuessResult,
  type Puzzle,
} from "@numberhall/rules/guess";
import { formatNumber, sentences, t } from "../../app/text.ts";

/** Only the answer to a code counts digits. */
export function feedbackText(result: GuessResult): string {
  const { hint } = result;
  return sentences(
    t("page.guess.answer", { value: formatNumber(result.value), feedback: t(answerMessage(result)) }),
    hint && t(hintMessage(hint)),
  );
}

/** What the players are after, for those who only watch. */
export function goalText({ variant = "plain", length = 3, min, max, places }: Puzzle): string {
  const goal = t("page.guess.hunt", { variant, length, min, max });
  return places ? `${goal} · ${t("page.guess.summary.places", { places })}` : goal;
}

export function placesText(puzzle: Puzzle): string | undefined {
  const places = placesMessage(puzzle);
  return places && t(places);
}
