import { session } from "../app/session.svelte.ts";
import { t } from "../app/text.ts";

/** What giving up the running round would cost, if it is one of today's Daily. */
export function streakWarning(): string | undefined {
  const { challenge, group } = session.room ?? {};
  return challenge && !group && !challenge.isUnranked ? t("page.daily.noStreak") : undefined;
}
