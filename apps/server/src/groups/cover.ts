// A cover link lets another adult run a class's lessons for some days. A class has one at a time.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, DAY_MS, DONE, refuse, type Decision } from "@numberhall/rules";
import { hashOfKey, isKeyOf } from "./codes.ts";
import type { GroupDraft, GroupRecords } from "./group.ts";
import { addDepartures, addMember } from "./members.ts";

/** One refusal for a link that is wrong, revoked or over, so that it says nothing of the class. */
const ENDED = refuse("not_found", "error.group.coverEnded");

/** Its holders have no results in the class, so all that is left is to take them out of its rooms. */
export function endCover(draft: GroupDraft): void {
  const { cover, members } = draft.group;
  if (!cover) return;
  addDepartures(
    draft,
    members.flatMap((member) => (member.cover ? [member.playerId] : [])),
    "left",
  );
  draft.update({ cover: undefined, members: draft.regulars });
}

/** Opens the group, after ending a cover that has run out. */
export async function openPastCover(records: GroupRecords, id: string): Promise<GroupDraft> {
  const draft = await records.open(id);
  if (!draft.hasCoverRunOut) return draft;
  await records.change(id, (latest) => accept(latest.hasCoverRunOut && endCover(latest)));
  return records.open(id);
}

export function makeCover(draft: GroupDraft, key: string, days: number): void {
  endCover(draft);
  draft.update({ cover: { keyHash: hashOfKey(key), until: Date.now() + days * DAY_MS } });
}

/** When the cover ends, if this key opens it. */
export function coverUntil({ group: { cover }, hasCoverRunOut }: GroupDraft, key: string): Decision<number> {
  return cover && !hasCoverRunOut && isKeyOf(cover.keyHash, key) ? accept(cover.until) : ENDED;
}

/** Whoever is a member already stays what they are. */
export function admitCover(draft: GroupDraft, playerId: string, name: string): Decision<undefined> {
  const [{ members, removed }, max] = [draft.group, GROUP_LIMITS.coverHolders];
  if (draft.member(playerId)) return DONE;
  if (removed.includes(playerId)) return refuse("removed", "error.group.removed");
  if (members.filter(({ cover }) => cover).length >= max)
    return refuse("room_full", "error.group.coverFull", { max });
  addMember(draft, { playerId, name, cover: true });
  return DONE;
}
