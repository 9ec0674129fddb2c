export const OVERDUE_MS = 2_000;
export const EXTENSION_MS = 10_000;

export interface Clock {
  readonly endsAt: number;
  readonly extended?: true;
}

export interface Time {
  readonly now: number;
  /** When this server last came into service: its start, or the end of a store outage. */
  readonly servingSince: number;
}

export function startClock(at: number, seconds: number): Clock | null {
  return seconds === 0 ? null : { endsAt: at + seconds * 1000 };
}

/** Whether a deadline passed before players could have come back from a known outage. */
export function fellInOutage(deadline: number, { servingSince }: Time): boolean {
  return deadline <= servingSince + OVERDUE_MS;
}

/**
 * The replacement for a clock that ran out while nobody could move, or null if it ran out fairly.
 * Lateness alone extends it only once, so that a round on an overloaded server still ends.
 */
export function extendClock(clock: Clock, time: Time): Clock | null {
  const late = time.now - clock.endsAt > OVERDUE_MS && !clock.extended;
  if (!late && !fellInOutage(clock.endsAt, time)) return null;
  return { endsAt: time.now + EXTENSION_MS, extended: true };
}

export function earliest(a: number | null | undefined, b: number | null | undefined): number | null {
  if (a == null) return b ?? null;
  return b == null ? a : Math.min(a, b);
}
