// Which ways the reveal plays, and for how long. A match waits for it, so the server and every screen work it out alike.

import type { FoundWay, SharedTarget } from "./views.ts";

/** One picture of the reveal: a way, of which this many steps are taken. */
export interface Frame {
  readonly way: FoundWay;
  readonly isShortest: boolean;
  readonly taken: number;
  readonly ms: number;
}

const FOUND_MS = { before: 500, step: 700, after: 600 };
const SHORTEST_MS = { before: 1_500, step: 850, after: 1_300 };
/** Ways that do not fit into this are only listed, afterwards. */
const MOST_FOUND_MS = 9_000;

function framesOf(way: FoundWay, isShortest: boolean): Frame[] {
  const { before, step, after } = isShortest ? SHORTEST_MS : FOUND_MS;
  const times = [before, ...way.steps.map((_, index) => step + (index === way.steps.length - 1 ? after : 0))];
  return times.map((ms, taken) => ({ way, isShortest, taken, ms }));
}

export function lengthOf(frames: readonly Frame[]): number {
  return frames.reduce((sum, { ms }) => sum + ms, 0);
}

/** The best of the ways that were found, from the weakest up, and then a shortest one: a player's, if anyone found one. */
export function revealOf({ ways = [], best, target, playing, ending }: SharedTarget): Frame[] {
  if (!best || target === null || ending === "stopped") return [];
  const [first] = ways;
  const found = first?.value === target && first.steps.length === best.length ? first : undefined;
  const finale = framesOf(found ?? { steps: best, value: target, count: 0, playerIds: [] }, true);
  // Someone who played alone has just seen their own way.
  if (playing === 1) return found ? [] : finale;
  const frames: Frame[] = [];
  for (const way of ways.slice(found ? 1 : 0)) {
    const more = framesOf(way, false);
    if (lengthOf(frames) + lengthOf(more) > MOST_FOUND_MS) break;
    frames.unshift(...more);
  }
  return [...frames, ...finale];
}
