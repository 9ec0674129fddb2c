// Today's Daily, and where one player stands in it.

import { message } from "@numberhall/messages";
import type { ChallengeStatus } from "@numberhall/protocol";
import {
  DAILY_BAND,
  DAILY_BOARD,
  DAILY_ID,
  dailyClosesAt,
  dailyRounds,
  isTooQuick,
  NO_DAILIES,
  QUICK_MS,
  streakOn,
  totalsOf,
  tryOn,
  type Calendar,
  type Challenge,
} from "@numberhall/rules";
import { entriesOf, type StoredProfile } from "../players/profiles.ts";
import type { Boards } from "../store/store.ts";

export function dailyOn(calendar: Calendar, day: number): Challenge {
  return { id: DAILY_ID, day, closesAt: dailyClosesAt(calendar, day), rounds: dailyRounds(day) };
}

export async function dailyStatus(
  store: Boards,
  calendar: Calendar,
  profile: StoredProfile,
  day: number,
): Promise<ChallengeStatus> {
  const now = Date.now();
  const today = calendar.dayAt(now);
  const record = profile.daily ?? NO_DAILIES;
  const own = tryOn(record, day) ?? { rounds: [], pace: { gaps: 0, quick: 0 } };
  const lists = DAILY_BOARD.lists({}, day);
  const around = entriesOf(profile).find(({ list }) => lists.includes(list));
  const [near, ...bands] = await Promise.all([
    store.slice({ lists, offset: 0, limit: 1, around }),
    ...lists.toReversed().map((list) => store.slice({ lists: [list], offset: 0, limit: 1 })),
  ]);
  return {
    ...dailyOn(calendar, day),
    nextInMs: calendar.startOf(today + 1) - now,
    played: own.rounds,
    ...totalsOf(own),
    streak: streakOn(record, today, calendar.excusedDays),
    bestStreak: record.bestStreak,
    place: near.entries[0]?.playerId === profile.id ? near.offset + 1 : undefined,
    unranked: isTooQuick(own.pace) ? message("rules.tooQuick", { seconds: QUICK_MS / 1000 }) : undefined,
    players: near.total,
    spread: bands.map(({ total }, band) => ({ from: band * DAILY_BAND, players: total })),
  };
}
