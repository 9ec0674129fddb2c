import { isFair, type Reveal } from "@numberhall/rules/bluff";
import { t } from "../../../app/text.ts";
import { checkSecrets, type Fairness } from "../../../components/fairness/fairness.ts";

/** `verdict` is the one to give if the check holds. */
export function checkReveal(
  round: Reveal & { proofId?: string; number?: number },
  verdict: Fairness["verdict"],
): Fairness | null {
  return checkSecrets(
    round,
    [
      {
        ...round,
        verdict,
        holds: ({ proofId, number }, commitment) => isFair(proofId, number, round, commitment),
      },
    ],
    t("page.bluff.checked"),
  );
}
