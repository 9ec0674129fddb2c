import { isFair, type Reveal } from "@numberhall/rules/bluff";
import { t } from "../../../app/text.ts";
import type { Fairness } from "../../../components/fairness/fairness.ts";

/** `verdict` is the one to give if the check holds. Null when there is nothing to check it against. */
export function checkReveal(
  { proofId, number, commitment, ...reveal }: Reveal & { proofId?: string; number?: number },
  verdict: Fairness["verdict"],
): Fairness | null {
  if (!proofId || !number || !commitment) return null;
  return {
    verdict: isFair(proofId, number, reveal, commitment) ? verdict : "broken",
    input: [proofId, number, reveal.secret, reveal.salt].join(":"),
    commitment,
    checked: t("page.bluff.checked"),
  };
}
