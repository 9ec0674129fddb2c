// Prompts and other things of which there are only so many. A list of those that were seen holds each id once, the latest last.

import { pick, type Random } from "./random.ts";

export function withSeen(before: readonly string[], ids: readonly string[]): readonly string[] {
  const latest = new Set(ids);
  return latest.size === 0 ? before : [...before.filter((id) => !latest.has(id)), ...latest];
}

/** One that has not been seen. Once all have, one of the third that was seen longest ago, so that their order changes. */
export function pickUnseen<T extends { readonly id: string }>(
  items: readonly T[],
  seen: readonly string[],
  random: Random,
): T {
  const order = new Map(seen.map((id, index) => [id, index]));
  const unseen = items.filter(({ id }) => !order.has(id));
  if (unseen.length > 0) return pick(unseen, random);
  const oldestFirst = items.toSorted((a, b) => (order.get(a.id) ?? 0) - (order.get(b.id) ?? 0));
  return pick(oldestFirst.slice(0, Math.ceil(items.length / 3)), random);
}
