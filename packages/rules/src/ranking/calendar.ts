// Where days turn. A day is counted from 1 January 1970, by the date on the wall in one time zone.

import { DAY_MS } from "./period.ts";

/** No zone is further from UTC than this. */
const FURTHEST_MS = 15 * 3_600_000;

export class Calendar {
  readonly #dates: Intl.DateTimeFormat;
  /** The latest day that was asked for, since nearly every question is about today. */
  #known = { day: 0, from: 0, until: 0 };

  /** Throws a RangeError for a zone that does not exist. */
  constructor(timeZone = "UTC") {
    this.#dates = new Intl.DateTimeFormat("en-US", { timeZone });
  }

  dayAt(at: number): number {
    if (at < this.#known.from || at >= this.#known.until) {
      const day = this.#dayOnWall(at);
      this.#known = { day, from: this.#search(day), until: this.#search(day + 1) };
    }
    return this.#known.day;
  }

  startOf(day: number): number {
    return day === this.#known.day + 1 && this.#known.until > 0 ? this.#known.until : this.#search(day);
  }

  #dayOnWall(at: number): number {
    const parts = this.#dates.formatToParts(at);
    const part = (name: string): number => Number(parts.find(({ type }) => type === name)?.value);
    return Date.UTC(part("year"), part("month") - 1, part("day")) / DAY_MS;
  }

  /** Some zones skip midnight when their clocks change, so the first minute of a day is searched for. */
  #search(day: number): number {
    let [before, after] = [day * DAY_MS - FURTHEST_MS, day * DAY_MS + FURTHEST_MS];
    while (after - before > 60_000) {
      const middle = Math.floor((before + after) / 120_000) * 60_000;
      if (this.#dayOnWall(middle) < day) before = middle;
      else after = middle;
    }
    return after;
  }
}
