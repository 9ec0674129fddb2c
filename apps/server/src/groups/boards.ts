// A group's boards. It keeps its own copy of each member's rankings, so that reading them touches nothing shared.

import { PUPILS_SEE, type AnyBoardPage, type BoardQuery } from "@numberhall/protocol";
import { accept, boardNamed, LATEST_WINS_STRIP, rankingsOf, type Calendar } from "@numberhall/rules";
import { latestWinOf, pageOf } from "../boards/pages.ts";
import type { Profiles } from "../players/profiles.ts";
import { memberOf } from "../store/entries.ts";
import type { Sliced } from "../store/store.ts";
import type { GroupDraft, GroupRecords } from "./records.ts";
import { memberIn } from "./state.ts";

/** The profile is read after the group, so an older copy can never replace a newer one. */
export async function publishRankings(
  records: GroupRecords,
  profiles: Profiles,
  playerId: string,
  groupIds: readonly string[],
): Promise<void> {
  const publish = async (draft: GroupDraft): Promise<void> => {
    const member = memberIn(draft.group, playerId);
    if (!member) return;
    const rankings = rankingsOf({ ...(await profiles.get(playerId)), name: member.name });
    const before = (await draft.get(`rankings:${member.key}`)) ?? [];
    if (JSON.stringify(rankings) === JSON.stringify(before)) return;
    draft.put(`rankings:${member.key}`, rankings);
    draft.put("boards", ((await draft.get("boards")) ?? 0) + 1);
  };
  await Promise.all(groupIds.map((id) => records.change(id, async (draft) => accept(await publish(draft)))));
}

/** Each ranked list, in order. */
export type Lists = ReadonlyMap<string, Sliced["entries"]>;

export async function listsOf(draft: GroupDraft): Promise<Lists> {
  const { members } = draft.group;
  const rankings = await draft.getAll(members.map(({ key }) => `rankings:${key}` as const));
  const entries = members.flatMap(({ playerId, name }, index) =>
    (rankings[index] ?? []).map((ranking) => ({ ...ranking, playerId, name })),
  );
  const lists = new Map<string, typeof entries>();
  for (const entry of entries.sort((a, b) => a.score - b.score || (memberOf(a) < memberOf(b) ? -1 : 1))) {
    const list = lists.get(entry.list) ?? [];
    lists.set(entry.list, list);
    list.push(entry);
  }
  return lists;
}

export function groupPage(
  lists: Lists,
  query: BoardQuery,
  calendar: Calendar,
  isPupil: boolean,
): AnyBoardPage {
  // In descending order the top five would be the last five.
  const asked: BoardQuery = isPupil ? { ...query, order: "asc" } : query;
  const all = boardNamed(query.board)
    .lists(asked, calendar.dayAt(Date.now()))
    .flatMap((list) => lists.get(list) ?? [])
    .slice(0, isPupil ? PUPILS_SEE : undefined);
  const own = all.findIndex(({ playerId }) => playerId === query.around);
  const offset = own < 0 ? query.offset : Math.max(0, own - Math.floor(query.limit / 2));
  const wins = isPupil ? [] : (lists.get(LATEST_WINS_STRIP.list) ?? []);
  const entries = all.slice(offset, offset + query.limit);
  return pageOf(
    query,
    { total: all.length, offset, entries },
    wins.slice(0, LATEST_WINS_STRIP.shown).map(latestWinOf),
    calendar,
  );
}
