import { isFair, type Question, type Reveal } from "@numberhall/rules/estimate";
import { t } from "../../../app/text.ts";
import { worstOf, type Fairness } from "../../../components/fairness/fairness.ts";

/**
 * Checks each truth that was drawn. `seen` gives the commitment to hold it against, and the verdict if that holds.
 * Null when the round drew none, or there is nothing to check them against.
 */
export function checkTruths(
  { proofId, number, reveals }: { proofId?: string; number: number; reveals: readonly Reveal[] },
  seen: (question: Question) => { commitment?: string; verdict: Fairness["verdict"] },
): Fairness | null {
  if (!proofId) return null;
  const checks = reveals.flatMap((reveal) => {
    const { commitment, verdict } = seen(reveal.question);
    if (!commitment) return [];
    const input = [proofId, number, reveal.truth, reveal.salt].join(":");
    return { input, commitment, verdict: isFair(proofId, number, reveal, commitment) ? verdict : "broken" };
  });
  return worstOf(checks, t("page.estimate.checked"));
}
