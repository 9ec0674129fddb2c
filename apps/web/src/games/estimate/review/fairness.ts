import { isFair, type Question, type Reveal } from "@numberhall/rules/estimate";
import { t } from "../../../app/text.ts";
import { checkSecrets, type Fairness } from "../../../components/fairness/fairness.ts";

/** Checks each truth that was drawn. `seen` gives the commitment to hold it against, and the verdict if that holds. */
export function checkTruths(
  round: { proofId?: string; number: number; reveals: readonly Reveal[] },
  seen: (question: Question) => { commitment?: string; verdict: Fairness["verdict"] },
): Fairness | null {
  return checkSecrets(
    round,
    round.reveals.map((reveal) => ({
      secret: reveal.truth,
      salt: reveal.salt,
      ...seen(reveal.question),
      holds: ({ proofId, number }, commitment) => isFair(proofId, number, reveal, commitment),
    })),
    t("page.estimate.checked"),
  );
}
