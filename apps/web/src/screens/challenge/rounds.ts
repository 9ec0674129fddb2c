import type { Room, RoomChallenge } from "@numberhall/protocol";
import { topicTitle, type DailyKind } from "@numberhall/rules";
import { t } from "../../app/text.ts";
import { GAMES, partsOf } from "../../games/registry.ts";

/** A round's name, such as "One lie". */
export function kindTitle({ game, settings }: DailyKind): string {
  return t(partsOf(game, "play").examples(settings)[0]?.title ?? GAMES[game].title);
}

export function challengeTitle({ title, practice }: RoomChallenge): string {
  return title ?? (practice ? t(topicTitle(practice.topic)) : t("page.daily.title"));
}

/** What is being played and how far it has got, for the top bar. */
export function progressText({ match, group }: Room, { rounds, practice }: RoomChallenge): string {
  const progress = { round: match.round, rounds: rounds.length };
  if (practice) return t("page.practise.progress", progress);
  if (group) return t("page.challenges.progress", { ...progress, kind: group.kind });
  return t("page.daily.progress", match.over ? { ...progress, round: 0 } : progress);
}
