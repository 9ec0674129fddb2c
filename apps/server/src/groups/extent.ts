// How much history a group holds, and when some of it must go. It is kept up to date as results arrive.

import { GROUP_LIMITS, type GroupStorage } from "@numberhall/protocol";
import { DAY_MS } from "@numberhall/rules";
import { z } from "zod";
import { part } from "../store/records.ts";

/** At most what a round takes besides its own JSON: its name, its wrapping and its place in the order. */
const ROUND_OVERHEAD = 200;
/** Owners are warned once less than this is free, which is about a school year of a class of 30. */
export const WARNING_BYTES = GROUP_LIMITS.historyBytes / 5;
export const NOTICE_MS = 30 * DAY_MS;
const WEEKS_KEPT = 57;

const count = z.number().default(0);
const optional = z.number().optional();

const extent = z.object({
  /** Rounds are numbered as they are stored, so that the oldest can make way. */
  first: count,
  next: count,
  firstAt: optional,
  /** The bytes of the rounds' JSON, and those of the pupils' lists. */
  size: count,
  listsSize: count,
  /** The oldest week that any pupil has totals for, and the oldest whose rounds are listed. */
  firstWeek: optional,
  firstListedWeek: optional,
  /** Earlier formats did not count the lists, so they are measured once. */
  isCounted: z.boolean().optional(),
  /** Nor did they know of topics, so their rounds are given them once. */
  hasTopics: z.boolean().optional(),
  /** What a group that was then found too large may hold beyond the limit, until its owner has had notice. */
  excess: optional,
  excessUntil: optional,
  forgottenUntil: optional,
});
export type Extent = z.infer<typeof extent>;

export const EXTENT = part("history", extent.prefault({}));

export function bytesIn({ first, next, size, listsSize }: Extent): number {
  return size + (next - first) * ROUND_OVERHEAD + listsSize;
}

/** Negative past the limit. */
export function bytesFree(held: Extent): number {
  return GROUP_LIMITS.historyBytes + (held.excess ?? 0) - bytesIn(held);
}

export function weekExpiresAt(monday = Infinity): number {
  return (monday + 7 * WEEKS_KEPT) * DAY_MS;
}

function expiresAt({ firstAt = Infinity, firstWeek }: Extent): number {
  return Math.min(firstAt + GROUP_LIMITS.keptMs, weekExpiresAt(firstWeek));
}

/** When the history next needs tidying. */
export function tidyAt(held: Extent): number {
  const isDue = held.isCounted && held.hasTopics ? bytesFree(held) < 0 : bytesIn(held) > 0;
  return isDue ? 0 : Math.min(expiresAt(held), held.excessUntil ?? Infinity);
}

export function storageOf(held: Extent): GroupStorage {
  const [bytes, expiry] = [bytesIn(held), expiresAt(held)];
  const nearlyFull = bytes > GROUP_LIMITS.historyBytes - WARNING_BYTES || undefined;
  return {
    megabytes: Math.ceil(bytes / 1e6),
    nearlyFull,
    limitedFrom: bytes > GROUP_LIMITS.historyBytes ? held.excessUntil : undefined,
    forgottenUntil: held.forgottenUntil,
    expiresAt: expiry <= Date.now() + NOTICE_MS ? expiry : undefined,
  };
}
