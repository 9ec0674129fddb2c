// Dates and words that the Daily's screens share.

import { DAILY_ID, DAY_MS, pointsOf, ROUND_SCORE, type DailyDay, type PlayedRound } from "@numberhall/rules";
import { session } from "../../app/session.svelte.ts";
import { dateText, t } from "../../app/text.ts";
import { arrive, type Entry } from "../home/entrances.ts";

const SQUARES = 5;

export function dateOf(day: number, format: Intl.DateTimeFormatOptions): string {
  return dateText(day * DAY_MS, { ...format, timeZone: "UTC" });
}

export function longDate(day: number): string {
  return dateOf(day, { weekday: "long", day: "numeric", month: "long" });
}

/** How a day went, for its cell's label and its dialog. */
export function howText(played: DailyDay | undefined): string {
  if (!played) return t("page.daily.calendar.notPlayed");
  const { score, played: how } = played;
  return score === undefined
    ? t("page.daily.calendar.played")
    : t("page.daily.calendar.scored", { score, how });
}

/** They show only what the round scored, and so give nothing away. */
export function squaresOf(round: PlayedRound): string {
  const filled = Math.round((pointsOf(round) / ROUND_SCORE) * SQUARES);
  return "🟩".repeat(filled) + "⬜".repeat(SQUARES - filled);
}

export async function playDay(day: number, name: string): Promise<Entry> {
  return arrive(await session.client.request("challenge:start", { id: DAILY_ID, name, day }));
}
