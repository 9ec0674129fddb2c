import type { Run } from "../plan.ts";

export function runWith(figures: Run["figures"], rest: Partial<Run> = {}): Run {
  return { row: "small", system: "numberhall", repeat: 0, tookSeconds: 1, problems: [], figures, ...rest };
}
