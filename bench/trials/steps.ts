// Timing the rules by themselves, one step at a time.

import type { Decision } from "../../packages/rules/src/index.ts";

export function valueOf<T>(decision: Decision<T>): T {
  if (!decision.ok) throw new Error(decision.error.message);
  return decision.value;
}

/** `slowest` keeps each kind of step's longest time, in milliseconds. */
export function stopwatch(): {
  slowest: Record<string, number>;
  timed: <T>(step: string, work: () => T) => T;
} {
  const slowest: Record<string, number> = {};
  const timed = <T>(step: string, work: () => T): T => {
    const began = performance.now();
    const result = work();
    slowest[step] = Math.max(slowest[step] ?? 0, performance.now() - began);
    return result;
  };
  return { slowest, timed };
}
