// Where days turn. A day is counted from 1 January 1970, by the date on the wall in the installation's time zone.

import { DAY_MS } from "./period.ts";

/** No zone is further from UTC than this. */
const FURTHEST_MS = 15 * 3_600_000;
/** A streak never hangs on a day that is further back than a few changes of zone reach. */
const EXCUSED_KEPT = 10;

/** All that servers must share to agree on the day. */
export interface Zoning {
  readonly timeZone: string;
  /** The latest change: when it was made, the day that was under way, and the zone before. */
  readonly change?: { readonly at: number; readonly day: number; readonly from: string };
  /** Days that a change cut short or passed over. Missing one breaks no streak. */
  readonly excusedDays?: readonly number[];
}

/** The dates on the wall in one time zone. */
class Zone {
  readonly #dates: Intl.DateTimeFormat;
  /** The latest day that was asked for, since nearly every question is about today. */
  #known = { day: 0, from: 0, until: 0 };

  /** Throws a RangeError for a zone that does not exist. */
  constructor(timeZone: string) {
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

/** The installation's days. They never run backwards: after a move west, the day under way lasts until the new zone has ended it. */
export class Calendar {
  #zoning: Zoning;
  #zone: Zone;
  #zoneBefore: Zone;

  constructor(timeZone = "UTC") {
    this.#zoning = { timeZone };
    this.#zone = this.#zoneBefore = new Zone(timeZone);
  }

  get timeZone(): string {
    return this.#zoning.timeZone;
  }

  get excusedDays(): readonly number[] {
    return this.#zoning.excusedDays ?? [];
  }

  follow(zoning: Zoning): this {
    const { timeZone, change } = (this.#zoning = zoning);
    [this.#zone, this.#zoneBefore] = [new Zone(timeZone), new Zone(change?.from ?? timeZone)];
    return this;
  }

  dayAt(at: number): number {
    const { change } = this.#zoning;
    return change && at < change.at
      ? Math.min(change.day, this.#zoneBefore.dayAt(at))
      : Math.max(change?.day ?? -Infinity, this.#zone.dayAt(at));
  }

  startOf(day: number): number {
    const { change } = this.#zoning;
    return change && day <= change.day
      ? Math.min(change.at, this.#zoneBefore.startOf(day))
      : Math.max(change?.at ?? -Infinity, this.#zone.startOf(day));
  }

  /** What to follow so that days turn in this zone from `at` on. */
  movedTo(timeZone: string, at: number): Zoning {
    if (timeZone === this.timeZone) return this.#zoning;
    const [zone, day] = [new Zone(timeZone), this.dayAt(at)];
    const dayThere = zone.dayAt(at);
    // Eastwards, today ends early. Westwards, a day that is not over there may have gone already.
    const isCutShort = zone.startOf(day + 1) < this.startOf(day + 1);
    const [first, last] = isCutShort ? [day, dayThere] : [dayThere, day - 1];
    const excused = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    return {
      timeZone,
      change: { at, day, from: this.timeZone },
      excusedDays: [...new Set([...this.excusedDays, ...excused])].slice(-EXCUSED_KEPT),
    };
  }
}
