// A group's own rooms: which are open, who is in them, what they have seen, and removing someone who is a member no more.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, DONE, refuse, withSeen, type Decision } from "@numberhall/rules";
import { z } from "zod";
import { noteClassCalm, noteOwnCalm, switchCalm, type ClassCalm } from "../rooms/domain/calm.ts";
import type { Draft } from "../rooms/domain/draft.ts";
import { closeRoom } from "../rooms/domain/due.ts";
import { takeGroupName } from "../rooms/domain/identity.ts";
import { presentMembers } from "../rooms/domain/members.ts";
import { shutOut, type Seat } from "../rooms/domain/seats.ts";
import { lessonName, type RoomState } from "../rooms/domain/state.ts";
import type { Lease } from "../rooms/runtime/lease.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import { part } from "../store/records.ts";
import {
  NOT_MEMBER,
  PRESENCE,
  type Departure,
  type GroupDraft,
  type GroupRecords,
  type Member,
  type OpenRoom,
} from "./group.ts";

/** The ids of the prompts that the group's rooms have shown, the latest last. */
export const SEEN = part("seen", z.array(z.string()).readonly().default([]));

function summaryOf(room: RoomState): Omit<OpenRoom, "openedAt" | "version"> {
  const present = presentMembers(room);
  return {
    game: room.game,
    party: room.options.party || undefined,
    lesson: lessonName(room),
    hostId: room.hostId,
    hasBegun: room.roundsDealt > 0,
    isOver: (room.lesson !== null && room.match.over && room.phase === "results") || undefined,
    presentIds: present.map(({ id }) => id),
    servers: [...new Set(present.flatMap(({ servers }) => servers))],
  };
}

/** Whether the room has changed in a way that its group lists. */
export function hasNews(room: RoomState, before: RoomState | null): boolean {
  const mayDiffer =
    room.members !== before?.members ||
    room.options !== before.options ||
    room.phase !== before.phase ||
    room.match.over !== before.match.over ||
    room.roundsDealt !== before.roundsDealt;
  return (
    room.expired ||
    (mayDiffer && JSON.stringify(summaryOf(room)) !== JSON.stringify(before && summaryOf(before)))
  );
}

export function presentIn({ presentIds, servers }: OpenRoom, lease: Lease): string[] {
  return servers.some((server) => !lease.hasLapsed(server)) ? presentIds : [];
}

function putRoom(draft: GroupDraft, code: string, room: OpenRoom | undefined): void {
  const others = Object.entries(draft.presence.rooms).filter(([other]) => other !== code);
  draft.put(PRESENCE, {
    ...draft.presence,
    rooms: Object.fromEntries(room ? [...others, [code, room]] : others),
  });
}

export function addRoom(draft: GroupDraft, room: RoomState): void {
  putRoom(draft, room.code, { ...summaryOf(room), version: room.version, openedAt: Date.now() });
}

export function noteRoom(draft: GroupDraft, room: RoomState): void {
  const known = draft.presence.rooms[room.code];
  if (!known || known.version >= room.version) return;
  putRoom(
    draft,
    room.code,
    room.expired ? undefined : { ...known, ...summaryOf(room), version: room.version },
  );
}

/** The room that must close before another can open, if any must. */
export function roomToClose({ presence }: GroupDraft, lease: Lease): Decision<string | null> {
  const rooms = Object.entries(presence.rooms).sort(([, a], [, b]) => a.openedAt - b.openedAt);
  if (rooms.length < GROUP_LIMITS.rooms) return accept(null);
  const [code] = rooms.find(([, room]) => presentIn(room, lease).length === 0) ?? [];
  return code
    ? accept(code)
    : refuse("rate_limited", "error.group.tooManyRooms", { max: GROUP_LIMITS.rooms });
}

export async function listRoom(
  draft: GroupDraft,
  rooms: Rooms,
  room: RoomState,
): Promise<Decision<undefined>> {
  if (draft.presence.rooms[room.code]) return DONE;
  const oldest = roomToClose(draft, rooms.lease);
  if (!oldest.ok) return oldest;
  if (oldest.value) {
    const closed = await closeRooms(rooms, draft.id, [oldest.value]);
    if (!closed.ok) return closed;
    putRoom(draft, oldest.value, undefined);
  }
  addRoom(draft, room);
  // A round that is recorded meanwhile makes this change run again, so the new room misses nothing.
  return tellSeen(rooms, draft, [room.code]);
}

/** A code can by now be another room's, which is left alone. */
function inRooms(
  rooms: Rooms,
  groupId: string,
  codes: readonly string[],
  change: (draft: Draft) => void,
): Promise<Decision<undefined>> {
  return rooms.changeEach(codes, (draft) => {
    if (draft.room.group?.id === groupId) change(draft);
  });
}

/** Tells each room whatever it lacks of the group's prompts, and which are now the latest. */
async function tellSeen(
  rooms: Rooms,
  group: GroupDraft,
  codes: readonly string[],
  latest: readonly string[] = [],
): Promise<Decision<undefined>> {
  const seen = await group.get(SEEN);
  if (seen.length === 0) return DONE;
  return inRooms(rooms, group.id, codes, (draft) => {
    const known = new Set(draft.room.seen);
    const lacking = seen.filter((id) => !known.has(id));
    const ids = withSeen(lacking, latest);
    if (ids.length > 0) draft.emit({ type: "seen", ids });
  });
}

/**
 * Adds what one room has shown to its group's prompts, and tells the group's other rooms. Doing it twice is harmless.
 * A room that cannot be reached just now catches up the next time. Two rounds that run at once can still share a prompt.
 */
export async function shareSeen(
  records: GroupRecords,
  rooms: Rooms,
  { groupId, code, ids }: { groupId: string; code: string; ids: readonly string[] },
): Promise<void> {
  if (ids.length === 0) return;
  const added = await records.change(groupId, async (draft) => {
    if (draft.group.deleted) return NOT_MEMBER;
    draft.put(SEEN, withSeen(await draft.get(SEEN), ids));
    return accept(draft);
  });
  if (!added.ok) return;
  const others = Object.keys(added.value.presence.rooms).filter((other) => other !== code);
  await tellSeen(rooms, added.value, others, ids);
}

export function closeRooms(
  rooms: Rooms,
  groupId: string,
  codes: readonly string[],
): Promise<Decision<undefined>> {
  return inRooms(rooms, groupId, codes, closeRoom);
}

export function removeFromRooms(
  rooms: Rooms,
  groupId: string,
  codes: readonly string[],
  { playerId, role }: Pick<Departure, "playerId" | "role">,
): Promise<Decision<undefined>> {
  return inRooms(rooms, groupId, codes, (draft) => {
    shutOut(draft, playerId, role);
    // The room must forget their calm mode and their levels, even if they never came into it.
    noteOwnCalm(draft, playerId, false);
    const { [playerId]: own, ...levels } = draft.room.levels;
    if (own) draft.emit({ type: "levels", levels });
  });
}

/** How a member sits down in one of the group's rooms. One that was kept as the group can have guests in it. */
export function seatIn(group: GroupDraft, member: Member, room?: RoomState | null): Seat {
  const { schoolRole, isVisitor } = group.policyFor(member);
  const name = group.nameOf(member, room?.invite ? "guests" : "group");
  return {
    name,
    isNameGiven: schoolRole === "pupil" || undefined,
    schoolRole,
    classCalm: schoolRole && calmOf(group),
    coverUntil: isVisitor && group.group.cover?.until,
  };
}

function calmOf({ group: { calm = false, calmAt = 0, members } }: GroupDraft): ClassCalm {
  return { all: calm, ids: members.flatMap((member) => (member.calm ? [member.playerId] : [])), at: calmAt };
}

export function showCalm(rooms: Rooms, group: GroupDraft): Promise<Decision<undefined>> {
  return inRooms(rooms, group.id, Object.keys(group.presence.rooms), (draft) =>
    switchCalm(draft, () => noteClassCalm(draft, calmOf(group))),
  );
}

export function showName(rooms: Rooms, group: GroupDraft, member: Member): Promise<Decision<undefined>> {
  return inRooms(rooms, group.id, Object.keys(group.presence.rooms), (draft) => {
    const { name = "" } = seatIn(group, member, draft.room);
    takeGroupName(draft, member.playerId, name, !member.owner && !member.cover);
  });
}
