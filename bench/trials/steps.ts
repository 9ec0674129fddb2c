// Timing the rules by themselves, one step at a time.

import type { Decision } from "../../packages/rules/src/index.ts";

/** What every deal is told, besides who plays and the source of chance. */
export const TERMS = {
  proofId: "BENCH",
  number: 1,
  points: new Map<string, number>(),
  turnsOwed: new Map<string, number>(),
  company: "friends" as const,
  memory: null,
  sides: [],
  seen: [],
  pairs: [],
  unranked: null,
};

export function valueOf<T>(decision: Decision<T>): T {
  if (!decision.ok) throw new Error(decision.error.message);
  return decision.value;
}

/** `slowest` keeps each kind of step's longest time in milliseconds, and under `cpu:` its longest CPU time. */
export function stopwatch(): {
  slowest: Record<string, number>;
  timed: <T>(step: string, work: () => T) => T;
} {
  const slowest: Record<string, number> = {};
  const timed = <T>(step: string, work: () => T): T => {
    const [before, began] = [process.cpuUsage(), performance.now()];
    const result = work();
    const [ms, { user, system }] = [performance.now() - began, process.cpuUsage(before)];
    slowest[step] = Math.max(slowest[step] ?? 0, ms);
    // The process's other threads count too, so it can be more than the time that passed.
    slowest[`cpu:${step}`] = Math.max(slowest[`cpu:${step}`] ?? 0, Math.min(ms, (user + system) / 1000));
    return result;
  };
  return { slowest, timed };
}
