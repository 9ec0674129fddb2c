// A group's own rooms: which are open, who is in them, and removing someone who is a member no more.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, DONE, refuse, type Decision } from "@numberhall/rules";
import type { Draft } from "../rooms/domain/draft.ts";
import { closeRoom } from "../rooms/domain/due.ts";
import { takeGroupName } from "../rooms/domain/identity.ts";
import { presentMembers, viewerOf } from "../rooms/domain/members.ts";
import { depart, type Seat } from "../rooms/domain/seats.ts";
import { lessonName, type RoomState } from "../rooms/domain/state.ts";
import type { Lease } from "../rooms/runtime/lease.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import { PRESENCE, type Departure, type GroupDraft, type Member, type OpenRoom } from "./group.ts";

export function summaryOf(room: RoomState): Omit<OpenRoom, "openedAt" | "version"> {
  const present = presentMembers(room);
  return {
    game: room.game,
    party: room.options.party || undefined,
    lesson: lessonName(room),
    hostId: room.hostId,
    hasBegun: room.roundsDealt > 0,
    presentIds: present.map(({ id }) => id),
    servers: [...new Set(present.flatMap(({ servers }) => servers))],
  };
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
  return DONE;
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
    if (viewerOf(draft.room, playerId, false).ok) depart(draft, playerId, role);
  });
}

/** How a member sits down in one of the group's rooms. One that was kept as the group can have guests in it. */
export function seatIn(group: GroupDraft, member: Member, room?: RoomState | null): Seat {
  const { schoolRole } = group.policyFor(member);
  const name = group.nameOf(member, room?.invite ? "guests" : "group");
  return { name, isNameGiven: schoolRole === "pupil" || undefined, schoolRole };
}

export function showName(rooms: Rooms, group: GroupDraft, member: Member): Promise<Decision<undefined>> {
  return inRooms(rooms, group.id, Object.keys(group.presence.rooms), (draft) => {
    const { name = "" } = seatIn(group, member, draft.room);
    takeGroupName(draft, member.playerId, name, !member.owner);
  });
}
