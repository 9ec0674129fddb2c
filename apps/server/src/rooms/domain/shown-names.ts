// How a member's name appears on the room's screens.

import { rulesText } from "@numberhall/messages";
import { byteLength, findById, isLevel } from "@numberhall/rules";
import type { MatchTotal, Named } from "./results.ts";
import { runningRound, type Member, type RoomState } from "./state.ts";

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
