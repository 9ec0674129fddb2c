import { setTimeout as sleep } from "node:timers/promises";

/** Runs `work` on every item, `width` at a time, and keeps their order. */
export async function inLanes<T, R>(
  items: readonly T[],
  width: number,
  work: (item: T) => Promise<R>,
): Promise<R[]> {
  const [waiting, results] = [items.entries(), new Array<R>(items.length)];
  const lane = async (): Promise<void> => {
    for (const [index, item] of waiting) results[index] = await work(item);
  };
  await Promise.all(Array.from({ length: width }, lane));
  return results;
}

export function range(count: number, from = 0): number[] {
  return Array.from({ length: Math.max(0, count) }, (_, index) => from + index);
}

/**
 * Fires step 0, 1, 2… each at `offsetOf(step)` ms from now, however late the ones before it ran or were
 * answered. Returns what stops it.
 */
export function atFixedRate(
  offsetOf: (step: number) => number,
  fire: (step: number, due: number) => void,
): () => void {
  const began = performance.now();
  let step = 0;
  const catchUp = (): void => {
    const now = performance.now();
    for (; began + offsetOf(step) <= now; step++) fire(step, began + offsetOf(step));
    timer = setTimeout(catchUp, Math.ceil(began + offsetOf(step) - performance.now()));
  };
  let timer = setTimeout(catchUp);
  return () => clearTimeout(timer);
}

/** Gives up quietly after `ms`: the caller counts what is still missing. */
export async function waitUntil(condition: () => boolean, ms: number): Promise<void> {
  const deadline = performance.now() + ms;
  while (!condition() && performance.now() < deadline) await sleep(25);
}
