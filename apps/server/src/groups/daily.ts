// How a group's members did in a Daily.

import type { GroupDaily } from "@numberhall/protocol";
import { inPlaces, DAILY_BOARD, dailyRankings, NO_DAILIES, tryOn } from "@numberhall/rules";
import { maySeeDaily } from "../boards/daily.ts";
import type { BaseContext } from "../players/context.ts";
import type { StoredProfile } from "../players/profiles.ts";
import { listsOf } from "./boards.ts";
import type { GroupDraft, Member } from "./group.ts";

/** A whole class, for its teacher. */
const ROWS = 40;

/** `own` is the profile of the browser that asks, which for an owner need not be the member's. */
export async function groupDaily(
  { profiles, calendar, turns }: BaseContext,
  draft: GroupDraft,
  { member, own }: { member: Member; own: StoredProfile },
  day: number,
): Promise<GroupDaily> {
  const [{ places, moves }, names] = [draft.policyFor(member).sees, DAILY_BOARD.lists({}, day)];
  const lists = await listsOf(draft);
  // The group hears of a result a moment after the profile does.
  const latest = dailyRankings(own.daily ?? NO_DAILIES)
    .filter(({ list }) => names.includes(list))
    .map((ranking) => ({ ...ranking, playerId: member.playerId, name: draft.nameOf(member) }));
  const entries = [
    ...latest,
    ...names
      .flatMap((list) => lists.get(list) ?? [])
      .filter(({ playerId }) => latest.length === 0 || playerId !== member.playerId),
  ].sort((a, b) => a.score - b.score || Number(a.detail > b.detail) - Number(a.detail < b.detail));
  const placed = inPlaces(
    entries.map((entry) => ({
      playerId: entry.playerId,
      name: entry.name,
      score: DAILY_BOARD.row(entry).score,
    })),
    (a, b) => b.score - a.score,
  );
  const rows = placed.filter(
    ({ playerId }, index) => index < Math.min(places, ROWS) || (places > 0 && playerId === member.playerId),
  );
  const seesWays = moves === "all" && maySeeDaily(own, day, calendar);
  const others = await profiles.read(seesWays ? rows.map(({ playerId }) => playerId) : [], turns.next);
  return {
    players: placed.length,
    members: draft.regulars.length,
    rows: rows.map((row, index) => {
      const you = row.playerId === member.playerId || undefined;
      const { daily = NO_DAILIES } = (you ? own : others[index]) ?? {};
      return { ...row, you, played: tryOn(daily, day)?.rounds };
    }),
  };
}
