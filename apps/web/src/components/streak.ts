import { DAILY_ID } from "@numberhall/rules";
import { session } from "../app/session.svelte.ts";
import { t } from "../app/text.ts";

/** What giving up the running round would cost, if it is one of today's Daily. */
export function streakWarning(): string | undefined {
  const challenge = session.room?.challenge;
  return challenge?.id === DAILY_ID && !challenge.isUnranked ? t("page.daily.noStreak") : undefined;
}
