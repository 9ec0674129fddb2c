// Each day's Daily, who may see its answers, and where one player stands in it.

import { createHmac } from "node:crypto";
import { message, type Message } from "@numberhall/messages";
import type { ChallengeStatus } from "@numberhall/protocol";
import {
  accept,
  DAILY_BAND,
  DAILY_BOARD,
  DAILY_ID,
  DAILY_ROUNDS,
  dailyClosesAt,
  dailyKinds,
  dailyRounds,
  daysOf,
  isTooQuick,
  mondayOf,
  NO_DAILIES,
  NO_TRY,
  QUICK_MS,
  randomHex,
  rankingScoreOf,
  streakOn,
  totalsOf,
  tryOn,
  type Calendar,
  type Challenge,
  type Profile,
  type Random,
} from "@numberhall/rules";
import { z } from "zod";
import { entriesOf, type StoredProfile } from "../players/profiles.ts";
import { Documents, part } from "../store/records.ts";
import type { Store } from "../store/store.ts";

export const DAILY_SECRET_ID = "document:daily";

const storedSecret = z.object({ secret: z.string() });

/**
 * Whether someone may be shown another player's rounds of this day, or anything else that holds its answers.
 * Until nobody can play it for a place any more, that takes having played it to its last round.
 */
export function maySeeDaily({ daily = NO_DAILIES }: Profile, day: number, calendar: Calendar): boolean {
  return (
    Date.now() >= dailyClosesAt(calendar, day) ||
    tryOn(daily, day)?.rounds.length === DAILY_ROUNDS ||
    daysOf(daily).some((each) => each.day === day && each.played === "unranked")
  );
}

/** An erasure forgets whether they have seen the day's answers, so it must not bring them another ranked try. */
export function wasErasedOn({ erasedAt }: Profile, day: number, calendar: Calendar): boolean {
  return erasedAt !== undefined && calendar.dayAt(erasedAt) === day;
}

export class Dailies {
  readonly #store: Store;
  readonly #calendar: Calendar;
  readonly #random: Random;
  readonly #document: Documents<z.infer<typeof storedSecret> | undefined>;
  /** A store that loses the secret in a failover gets this one back, so that the day keeps its puzzles. */
  #known: z.infer<typeof storedSecret> | undefined;

  constructor(store: Store, calendar: Calendar, random: Random) {
    [this.#store, this.#calendar, this.#random] = [store, calendar, random];
    this.#document = new Documents(store.records, random, part("document", storedSecret.optional()));
  }

  /** The secret is made as the first server starts, so that every backup has it. */
  async start(): Promise<void> {
    await this.#secret();
  }

  /** Each day has a seed of its own, which tells nothing of the secret or of any other day. */
  async on(day: number): Promise<Challenge> {
    const secret = await this.#secret();
    const seed = createHmac("sha256", secret).update(`daily:${day}`).digest("hex");
    const closesAt = dailyClosesAt(this.#calendar, day);
    return { id: DAILY_ID, day, closesAt, rounds: dailyRounds(day, seed), seed };
  }

  /** The calendar begins with the day `from`. */
  async status(profile: StoredProfile, day: number, from?: number): Promise<ChallengeStatus> {
    const [{ boards }, calendar, now] = [this.#store, this.#calendar, Date.now()];
    const [today, record] = [calendar.dayAt(now), profile.daily ?? NO_DAILIES];
    const [own, days] = [tryOn(record, day) ?? NO_TRY, daysOf(record)];
    const { score = 0 } = days.find((each) => each.day === day) ?? {};
    const lists = DAILY_BOARD.lists({}, day);
    const [{ id, closesAt, rounds }, ahead, notBeaten, ...bands] = await Promise.all([
      this.on(day),
      boards.countBelow(lists, rankingScoreOf(score)),
      boards.countBelow(lists, rankingScoreOf(score - 1)),
      ...lists.toReversed().map((list) => boards.slice({ lists: [list], offset: 0, limit: 1 })),
    ]);
    const players = bands.reduce((sum, { total }) => sum + total, 0);
    const isListed = ahead < notBeaten && entriesOf(profile).some(({ list }) => lists.includes(list));
    let unranked: Message | undefined;
    if (isTooQuick(own.pace)) unranked = message("rules.tooQuick", { seconds: QUICK_MS / 1000 });
    if (wasErasedOn(profile, day, calendar)) unranked = message("rules.daily.erased");
    return {
      ...{ id, day, closesAt, rounds, today },
      tomorrow: dailyKinds(today + 1),
      nextInMs: calendar.startOf(today + 1) - now,
      played: own.rounds,
      score,
      timeMs: totalsOf(own).timeMs,
      streak: streakOn(record, today, calendar.excusedDays),
      bestStreak: record.bestStreak,
      days: days.filter((each) => each.day >= (from ?? mondayOf(today))),
      place: isListed ? ahead + 1 : undefined,
      unranked,
      players,
      beaten: Math.max(0, players - notBeaten),
      spread: bands.map(({ total }, band) => ({ from: band * DAILY_BAND, players: total })),
    };
  }

  async #secret(): Promise<string> {
    let stored = await this.#document.read(DAILY_SECRET_ID);
    if (!stored) {
      const own = this.#known ?? { secret: randomHex(this.#random) + randomHex(this.#random) };
      const made = await this.#document.change(DAILY_SECRET_ID, (before) => accept(before ?? own));
      stored = (made.ok && made.value) || own;
    }
    return (this.#known = stored).secret;
  }
}
