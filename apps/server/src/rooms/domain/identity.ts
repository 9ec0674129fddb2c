// What a room does when a player is renamed, erased or put in a group somewhere else.

import { findById } from "@numberhall/rules";
import { noteOwnCalm } from "./calm.ts";
import type { Draft } from "./draft.ts";
import { isSeated, seatedMember } from "./members.ts";
import { policyOf } from "./policy.ts";
import type { Recorded } from "./results.ts";
import { depart, holdName } from "./seats.ts";
import type { Invite, RoomGroup } from "./state.ts";

/** A name that the host gave, or that the room generated, stays. */
export function followName(draft: Draft, id: string, name: string, namedAt: number): void {
  const { room } = draft;
  const member = seatedMember(room, id);
  if (!member || member.namedByHost || room.options.names === "generated") return;
  if (member.namedAt >= namedAt || member.name === name) return;
  holdName(draft, id);
  draft.emit({ type: "follow-name", id, name, namedAt });
}

/** A group's owner has renamed them. Someone who has left is renamed too, since they may come back. */
export function takeGroupName(draft: Draft, id: string, name: string, byHost: boolean): void {
  const member = findById(draft.room.members, id);
  if (!member || member.erased || member.name === name || draft.room.options.names === "generated") return;
  if (!byHost) holdName(draft, id);
  draft.emit({ type: "rename", id, name, byHost });
}

/** Someone who came in after their erasure is a new player, and stays. */
export function eraseMember(draft: Draft, id: string, erasedAt: number): void {
  const member = draft.state && !draft.state.expired ? findById(draft.state.members, id) : undefined;
  if (!member || member.erased || member.joinedAt > erasedAt) return;
  draft.emit({ type: "erase", id });
  if (isSeated(member)) depart(draft, id, "left");
  noteOwnCalm(draft, id, false);
}

/** Makes the room a group's. Those who are here are only invited, and keep their seats whether or not they accept. */
export function keepAsGroup(draft: Draft, group: RoomGroup, { code, name }: Omit<Invite, "guestIds">): void {
  if (draft.room.group) return;
  const { members, screenIds, hostId } = draft.room;
  const guestIds = [...members.filter(isSeated).map(({ id }) => id), ...screenIds];
  draft.emit({ type: "group", group, invite: { code, name, guestIds } });
  if (policyOf(draft.room).followsRoster) draft.emit({ type: "teacher", id: hostId });
}

/** Takes in what became of results that were sent to be stored outside the room. */
export function noteRecorded(draft: Draft, { ids, remarks, erased }: Recorded): void {
  if (!draft.state?.unrecorded.some(({ id }) => ids.includes(id))) return;
  const current = remarks
    .filter(({ replayId }) => replayId === draft.room.round?.replayId)
    .map(({ id, message }) => ({ id, message }));
  draft.emit({ type: "recorded", ids, remarks: current.length > 0 ? current : undefined });
  for (const { id, at } of erased) eraseMember(draft, id, at);
}
