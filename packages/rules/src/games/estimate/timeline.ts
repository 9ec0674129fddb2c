// When each part of a reveal happens. The server's clock and every screen follow the same times.

/** The things of a `dots` question are shown for `LOOK_MS`, after a moment in which to look up. */
export const LOOK_MS = 3_000;
export const LOOK_UP_MS = 1_500;

/** In milliseconds from the start of the reveal. */
export interface Timeline {
  /** The gap between two markers. After bets they are on the line already, and the bets land instead. */
  readonly gapMs: number;
  readonly sweepAt: number;
  readonly truthAt: number;
  readonly callsAt: number;
  readonly endsAt: number;
}

export function revealTimeline(markers: number, hadBets: boolean): Timeline {
  const dropsMs = hadBets ? 1_800 : Math.min(650 * markers, 4_000);
  const sweepAt = dropsMs + 400;
  const truthAt = sweepAt + (markers > 1 ? 1_800 : 900);
  const callsAt = truthAt + 700;
  const endsAt = callsAt + (markers > 1 ? 4_000 : 2_500) + (hadBets ? 1_000 : 0);
  return { gapMs: dropsMs / Math.max(1, markers), sweepAt, truthAt, callsAt, endsAt };
}
