// Who is in a room, and how their names appear on its screens.

import { rulesText } from "@numberhall/messages";
import {
  accept,
  byteLength,
  findById,
  isLevel,
  refuse,
  type Decision,
  type Refusal,
} from "@numberhall/rules";
import type { MatchTotal, Named } from "./results.ts";
import { rulesIn, runningRound, type Member, type RoomState, type Seated, type Viewer } from "./state.ts";

export const NO_SUCH_ROOM = refuse("room_not_found", "error.room.notFound");
export const REMOVED = refuse("removed", "error.room.removed");

export function isSeated(member: Member | undefined): member is Seated {
  return member?.role === "player" || member?.role === "spectator";
}

export function seatedMember(room: RoomState, id: string): Seated | undefined {
  const member = findById(room.members, id);
  return isSeated(member) ? member : undefined;
}

/** Whether their name is shown: they have a seat, or they have left and still have a place in the round or the match. */
export function isOnScreens({ match, round, game }: RoomState, { id, role, erased }: Member): boolean {
  if (role !== "left") return role !== "removed";
  const isPlaced =
    findById(match.standings, id) !== undefined ||
    (round !== null && rulesIn({ game, round }).isIn(round.play, id));
  return isPlaced && !erased;
}

/** In order of joining. */
export function membersAs(room: RoomState, role: Seated["role"]): Seated[] {
  return room.members.filter((member): member is Seated => member.role === role);
}

function isPresent(member: Member): boolean {
  return member.servers.length > 0;
}

export function isAnyonePresent(room: RoomState): boolean {
  return room.members.some(isPresent);
}

/** In the order in which they would become host: the teacher, then people before scripts, and players before spectators. */
export function presentMembers(room: RoomState): Seated[] {
  const rank = ({ id, kind }: Seated): number => (id === room.teacherId ? -1 : Number(kind === "script"));
  return [...membersAs(room, "player"), ...membersAs(room, "spectator")]
    .filter(isPresent)
    .sort((a, b) => rank(a) - rank(b));
}

export function whyNotMember(room: RoomState | null, id: string): Refusal {
  if (!room || room.expired) return NO_SUCH_ROOM;
  const { role, erased } = findById(room.members, id) ?? {};
  if (role === "removed") return REMOVED;
  return refuse("not_member", erased ? "error.room.erased" : "error.room.notMember");
}

export function memberOf(room: RoomState | null, id: string): Decision<Seated> {
  const member = room && !room.expired && seatedMember(room, id);
  return member ? accept(member) : whyNotMember(room, id);
}

/** Someone who has a seat and has opened a screen too is a screen only on the connections that say so. */
export function viewerOf(room: RoomState | null, id: string, asScreen: boolean): Decision<Viewer> {
  const member = memberOf(room, id);
  const isScreen = member.ok ? asScreen : room?.screenIds.includes(id) && !room.expired;
  return isScreen ? accept({ id, role: "screen" }) : member;
}

const CROWDED_NAME_BYTES = 48;
const ELLIPSIS = "…";

const segmenter = new Intl.Segmenter();

/** Cuts between characters as a reader counts them. */
export function clipName(name: string): string {
  // No character takes more than three bytes for each of its code units, so a short name needs no counting.
  if (name.length * 3 <= CROWDED_NAME_BYTES || byteLength(name) <= CROWDED_NAME_BYTES) return name;
  const { read } = new TextEncoder().encodeInto(
    name,
    new Uint8Array(CROWDED_NAME_BYTES - byteLength(ELLIPSIS)),
  );
  return name.slice(0, segmenter.segment(name).containing(read)?.index) + ELLIPSIS;
}

/** A name that is changed during a round shows once the round is over. */
export function asShown(room: RoomState, member: Member): Member {
  const { held } = member;
  return held && held.round === runningRound(room)?.number
    ? { ...member, name: held.name, tag: held.tag }
    : member;
}

/** A result keeps its name, but the room's screens must not bring back a name that the host has taken off them. */
export function recordedName(
  room: RoomState,
  recorded: Pick<MatchTotal, "id" | "kind" | "name" | "tag">,
): Named {
  const member = findById(room.members, recorded.id);
  const hidden = { name: rulesText("rules.hiddenName") };
  if (recorded.name === "" || member?.role === "removed") return hidden;
  if (member && (member.namedAt === 0 || member.overruled || isLevel(member.kind)))
    return asShown(room, member);
  return room.options.names === "generated" ? hidden : recorded;
}
