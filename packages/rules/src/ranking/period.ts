export const PERIODS = ["all", "week", "day"] as const;
export type Period = (typeof PERIODS)[number];

export const DAY_MS = 86_400_000;
/** 1 January 1970 was a Thursday, and weeks begin on Monday. */
const DAYS_SINCE_MONDAY = 3;

/** Which UTC day or week a time is in, and when that ends. All time is period 0, and never ends. */
export function periodAt(period: Period, at: number): { index: number; endsAt: number | null } {
  if (period === "all") return { index: 0, endsAt: null };
  const day = Math.floor(at / DAY_MS);
  if (period === "day") return { index: day, endsAt: (day + 1) * DAY_MS };
  const week = Math.floor((day + DAYS_SINCE_MONDAY) / 7);
  return { index: week, endsAt: ((week + 1) * 7 - DAYS_SINCE_MONDAY) * DAY_MS };
}
