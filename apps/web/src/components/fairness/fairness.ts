// What a check of a finished round found.

import { committedText } from "@numberhall/rules";

export interface Fairness {
  /**
   * `unwitnessed`: the secret matches, but this page did not see the commitment before the first guess.
   * `recorded`: it matches the commitment that a replay holds.
   */
  verdict: "fair" | "unwitnessed" | "recorded" | "broken";
  /** The text that was hashed. */
  input: string;
  /** What the check covered, and anything else about how. */
  checked: string;
  note?: string;
  commitment: string;
  /** The round's other secrets, if it has several. */
  others?: readonly { input: string; commitment: string }[];
}

/** A round without a secret is checked by working its results out again. */
export interface Recheck {
  verdict: "fair" | "broken";
  title: string;
  detail: string;
}

const WORST_FIRST = ["broken", "unwitnessed", "recorded", "fair"] as const;

/** A secret as it was revealed, with the commitment to hold it against and the verdict if that holds. */
interface Revealed {
  secret?: number;
  salt?: string;
  commitment?: string;
  verdict: Fairness["verdict"];
  holds: (round: { proofId: string; number: number }, commitment: string) => boolean;
}

/** A round is as fair as its worst secret. Null if it has none, or nothing to check them against. */
export function checkSecrets(
  { proofId, number }: { proofId?: string; number?: number },
  secrets: readonly Revealed[],
  checked: string,
): Fairness | null {
  if (!proofId || !number) return null;
  const [worst, ...others] = secrets
    .flatMap(({ secret, salt, commitment, verdict, holds }) => {
      if (!commitment) return [];
      const input = committedText(proofId, number, secret, salt);
      return { input, commitment, verdict: holds({ proofId, number }, commitment) ? verdict : "broken" };
    })
    .sort((a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict));
  return worst ? { ...worst, others, checked } : null;
}
