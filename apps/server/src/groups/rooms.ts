// A group's own rooms: which are open, who is in them, and showing out someone who is a member no more.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, refuse, type Decision } from "@numberhall/rules";
import { UNAVAILABLE } from "../operations/refusals.ts";
import type { Draft } from "../rooms/domain/draft.ts";
import { closeRoom } from "../rooms/domain/due.ts";
import { lessonName } from "../rooms/domain/group.ts";
import { takeGroupName } from "../rooms/domain/identity.ts";
import { presentMembers, seatedMember } from "../rooms/domain/members.ts";
import { depart } from "../rooms/domain/seats.ts";
import type { RoomState } from "../rooms/domain/state.ts";
import type { Lease } from "../rooms/runtime/lease.ts";
import type { Rooms } from "../rooms/runtime/rooms.ts";
import type { GroupDraft } from "./records.ts";
import type { Departure, Member, OpenRoom } from "./state.ts";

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

export function presentIn({ presentIds, servers }: OpenRoom, lease: Lease): readonly string[] {
  return servers.some((server) => !lease.hasLapsed(server)) ? presentIds : [];
}

function putRoom(draft: GroupDraft, code: string, room: OpenRoom | undefined): void {
  const others = Object.entries(draft.presence.rooms).filter(([other]) => other !== code);
  draft.put("presence", {
    ...draft.presence,
    rooms: Object.fromEntries(room ? [...others, [code, room]] : others),
  });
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
  if (draft.presence.rooms[room.code]) return accept(undefined);
  const oldest = roomToClose(draft, rooms.lease);
  if (!oldest.ok) return oldest;
  if (oldest.value) {
    if (!(await closeRooms(rooms, draft.id, [oldest.value]))) return UNAVAILABLE;
    putRoom(draft, oldest.value, undefined);
  }
  putRoom(draft, room.code, { ...summaryOf(room), version: room.version, openedAt: Date.now() });
  return accept(undefined);
}

/** False if it is worth trying again. A code can by now be another room's, which is left alone. */
async function inRooms(
  rooms: Rooms,
  groupId: string,
  codes: readonly string[],
  change: (draft: Draft) => void,
): Promise<boolean> {
  for (const code of codes) {
    const decision = await rooms.decide(code, {
      decide: (draft) =>
        accept(draft.state?.group?.id === groupId && !draft.state.expired ? change(draft) : undefined),
    });
    if (!decision.ok && decision.error.code === "unavailable") return false;
  }
  return true;
}

export function closeRooms(rooms: Rooms, groupId: string, codes: readonly string[]): Promise<boolean> {
  return inRooms(rooms, groupId, codes, closeRoom);
}

export function showOut(
  rooms: Rooms,
  groupId: string,
  codes: readonly string[],
  { playerId, role }: Pick<Departure, "playerId" | "role">,
): Promise<boolean> {
  return inRooms(rooms, groupId, codes, (draft) => {
    if (seatedMember(draft.room, playerId)) depart(draft, playerId, role);
  });
}

export function showName(
  rooms: Rooms,
  groupId: string,
  codes: readonly string[],
  { playerId, name, owner }: Member,
): Promise<boolean> {
  return inRooms(rooms, groupId, codes, (draft) => takeGroupName(draft, playerId, name, !owner));
}
