export const PERIODS = ["all", "week", "day"] as const;
export type Period = (typeof PERIODS)[number];

export const DAY_MS = 86_400_000;
/** 1 January 1970 was a Thursday, and weeks begin on Monday. */
const DAYS_SINCE_MONDAY = 3;
/** A period's lists last until it has ended in every time zone, and an hour more for servers whose clocks differ. */
const LINGER_MS = 13 * 3_600_000;

export function utcDay(at: number): number {
  return Math.floor(at / DAY_MS);
}

export function mondayOf(day: number): number {
  return day - ((day + DAYS_SINCE_MONDAY) % 7);
}

/** Which day or week a day is in, and the first day of the next. All time is period 0, and never ends. */
export function periodOn(period: Period, day: number): { index: number; nextDay: number | null } {
  if (period === "all") return { index: 0, nextDay: null };
  if (period === "day") return { index: day, nextDay: day + 1 };
  const week = Math.floor((day + DAYS_SINCE_MONDAY) / 7);
  return { index: week, nextDay: (week + 1) * 7 - DAYS_SINCE_MONDAY };
}

/** When the ranked lists of the period that holds this day may go. */
export function listsExpireAt(period: Period, day: number): number | undefined {
  const { nextDay } = periodOn(period, day);
  return nextDay === null ? undefined : nextDay * DAY_MS + LINGER_MS;
}
