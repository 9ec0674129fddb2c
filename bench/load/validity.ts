/** Past any of these, a run says more about the generator than about the server. */
const MOST_GENERATOR_CORES = 0.9;
const MOST_LAG_MS = 50;
const LEAST_SHARE_OF_RATE = 0.97;

export type Health = Record<
  "generatorCores" | "lagP99" | "rate" | "offeredRate" | "refused" | "unanswered" | "unseen",
  number
>;

/** Each test is written so that a figure that is not a number fails it. */
export function problemsOf({
  generatorCores,
  lagP99,
  rate,
  offeredRate,
  refused,
  unanswered,
  unseen,
}: Health): string[] {
  const checks: [boolean, string][] = [
    [
      generatorCores <= MOST_GENERATOR_CORES,
      `the generator used ${Math.round(generatorCores * 100)}% of a core`,
    ],
    [lagP99 <= MOST_LAG_MS, `the generator ran ${Math.round(lagP99)} ms late`],
    [
      rate >= offeredRate * LEAST_SHARE_OF_RATE,
      `${Math.round(rate)} of ${Math.round(offeredRate)} a second were done`,
    ],
    [refused === 0, `${refused} refused`],
    [unanswered === 0, `${unanswered} unanswered`],
    [unseen === 0, `${unseen} never seen by others`],
  ];
  return checks.filter(([holds]) => !holds).map(([, problem]) => problem);
}
