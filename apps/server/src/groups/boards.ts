// A group's boards. It keeps its own copy of each member's rankings, so that reading them touches nothing shared.

import type { AnyBoardPage, BoardQuery } from "@numberhall/protocol";
import { boardNamed, LATEST_WINS_STRIP, rankingsOf, type Calendar } from "@numberhall/rules";
import { z } from "zod";
import { latestWinOf, pageOf } from "../boards/pages.ts";
import type { StoredProfile } from "../players/profiles.ts";
import { part, type Part } from "../store/records.ts";
import { memberOf, type Sliced } from "../store/store.ts";
import type { GroupDraft, Member } from "./group.ts";

const ranking = z.object({ list: z.string(), score: z.number(), detail: z.string() });

/** Counts the changes to any member's rankings. */
export const BOARDS_REVISION = part("boards", z.number().default(0));

export function rankingsPart(playerId: string): Part<z.infer<typeof ranking>[]> {
  return part(`rankings:${playerId}`, z.array(ranking).default([]));
}

/** Someone whom the operator has hidden is on no board, not even their friends'. */
export async function putRankings(draft: GroupDraft, member: Member, profile: StoredProfile): Promise<void> {
  const own = rankingsPart(member.playerId);
  const rankings = own.schema.parse(
    profile.hiddenAt || draft.policyFor(member).isVisitor
      ? []
      : rankingsOf({ ...profile, name: member.name }),
  );
  if (JSON.stringify(rankings) === JSON.stringify(await draft.get(own))) return;
  draft.put(own, rankings);
  draft.put(BOARDS_REVISION, (await draft.get(BOARDS_REVISION)) + 1);
}

/** Each ranked list, in order. */
export type Lists = ReadonlyMap<string, Sliced["entries"]>;

export async function listsOf(draft: GroupDraft): Promise<Lists> {
  const members = draft.regulars;
  const rankings = await draft.getAll(members.map(({ playerId }) => rankingsPart(playerId)));
  const entries = members.flatMap((member, index) =>
    (rankings[index] ?? []).map((each) => ({
      ...each,
      playerId: member.playerId,
      name: draft.nameOf(member),
    })),
  );
  const lists = new Map<string, typeof entries>();
  for (const entry of entries.sort((a, b) => a.score - b.score || (memberOf(a) < memberOf(b) ? -1 : 1))) {
    const list = lists.get(entry.list) ?? [];
    lists.set(entry.list, list);
    list.push(entry);
  }
  return lists;
}

export function groupPage(lists: Lists, query: BoardQuery, calendar: Calendar, places: number): AnyBoardPage {
  const seesAll = places === Infinity;
  // In descending order the top five would be the last five.
  const asked: BoardQuery = seesAll ? query : { ...query, order: "asc" };
  const board = boardNamed(query.board);
  const all = board
    .lists(asked, calendar.dayAt(Date.now()))
    .flatMap((list) => lists.get(list) ?? [])
    .slice(0, places);
  const own = all.findIndex(({ playerId }) => playerId === query.around);
  const offset = own < 0 ? query.offset : Math.max(0, own - Math.floor(query.limit / 2));
  const wins = seesAll ? (lists.get(LATEST_WINS_STRIP.list) ?? []) : [];
  const entries = all.slice(offset, offset + query.limit);
  const from = entries[0] && board.tiesFrom?.(entries[0]);
  const rank = 1 + (from === undefined ? offset : all.findIndex(({ score }) => score >= from));
  return pageOf(
    query,
    { total: all.length, offset, entries, rank },
    wins.slice(0, LATEST_WINS_STRIP.shown).map(latestWinOf),
    calendar,
  );
}
