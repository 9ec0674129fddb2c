import { isFair, type Reveal } from "@numberhall/rules/bluff";
import { t } from "../../../app/text.ts";
import type { Fairness } from "../../../components/fairness/commitments.ts";

/** `verdict` is the one to give if the check holds. Null when there is nothing to check it against. */
export function checkReveal(
  { code, number, commitment, ...reveal }: Reveal & { code?: string; number?: number },
  verdict: Fairness["verdict"],
): Fairness | null {
  if (!code || !number || !commitment) return null;
  return {
    verdict: isFair(code, number, reveal, commitment) ? verdict : "broken",
    input: [code, number, reveal.secret, reveal.salt].join(":"),
    commitment,
    checked: t("page.bluff.checked"),
  };
}
