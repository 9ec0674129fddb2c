// What a check of a finished round found.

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

/** A round with several secrets is as fair as its worst. Null if it has none to check. */
export function worstOf(
  checks: readonly Pick<Fairness, "verdict" | "input" | "commitment">[],
  checked: string,
): Fairness | null {
  const [worst, ...others] = [...checks].sort(
    (a, b) => WORST_FIRST.indexOf(a.verdict) - WORST_FIRST.indexOf(b.verdict),
  );
  return worst ? { ...worst, others, checked } : null;
}
