// A player's calendar of Dailies. A profile is read at most requests, so each day takes only two characters of it.

/** A little over thirteen months. */
export const DAYS_KEPT = 400;

/** Every round was played to its end on the day, or only some were, or it was played unranked. */
const WAYS = ["whole", "part", "unranked"] as const;
/** It stands for the score of a day that is known only from a streak. */
const NO_SCORE = 301;
const PER_WAY = NO_SCORE + 1;

export interface DailyDay {
  readonly day: number;
  readonly played: (typeof WAYS)[number];
  readonly score?: number;
}

export interface StoredDays {
  readonly first: number;
  /** A number in base 36 for each day from the first on, which is 0 if it was not played. */
  readonly marks: string;
}

/** Oldest first. */
export function readDays({ first, marks }: StoredDays): DailyDay[] {
  return (marks.match(/../g) ?? []).flatMap((mark, index) => {
    const code = parseInt(mark, 36) - 1;
    const [played, score] = [WAYS[Math.floor(code / PER_WAY)], code % PER_WAY];
    return played ? [{ day: first + index, played, ...(score !== NO_SCORE && { score }) }] : [];
  });
}

/** Of two entries for one day, the later counts. */
export function storeDays(days: readonly DailyDay[]): StoredDays {
  const last = Math.max(...days.map(({ day }) => day));
  const kept = new Map(days.filter(({ day }) => day > last - DAYS_KEPT).map((each) => [each.day, each]));
  const first = Math.min(...kept.keys());
  let marks = "";
  for (let day = first; day <= last; day++) {
    const { played, score = NO_SCORE } = kept.get(day) ?? {};
    marks += (played ? 1 + WAYS.indexOf(played) * PER_WAY + score : 0).toString(36).padStart(2, "0");
  }
  return { first, marks };
}
