// What a room remembers of those who have gone. It forgets only someone whom nothing depends on, and otherwise fills up.

import { LIMITS } from "@numberhall/protocol";
import { DONE, isLevel, refuse, type Decision } from "@numberhall/rules";
import { isOnScreens, isSeated } from "./members.ts";
import type { Member, RoomState } from "./state.ts";

/** A removal must hold, and a name in the results must stay within reach of an erasure and of the host. */
function forgettable(room: RoomState, departed: readonly Member[]): Member[] {
  const named = new Set([room.teacherId]);
  for (const { players, absent = [] } of room.results)
    for (const { playerId } of [...players, ...absent]) named.add(playerId);
  return departed.filter(
    (member) =>
      !named.has(member.id) &&
      (member.role === "left" || isLevel(member.kind)) &&
      !isOnScreens(room, { ...member, role: "left" }),
  );
}

function departedFrom({ members }: RoomState): Member[] {
  return members.filter((member) => !isSeated(member));
}

/** The room's members and receipts, without the oldest of those who are past the limit. */
export function withinMemory(room: RoomState): Pick<RoomState, "members" | "receipts"> {
  const [{ members, receipts }, departed] = [room, departedFrom(room)];
  if (departed.length <= LIMITS.departed) return { members, receipts };
  const forgotten = forgettable(room, departed).slice(0, departed.length - LIMITS.departed);
  const ids = new Set(forgotten.map(({ id }) => id));
  return {
    members: members.filter(({ id }) => !ids.has(id)),
    receipts: receipts.filter(({ id }) => !ids.has(id)),
  };
}

/** Whether the room can take someone whom it has never had. */
export function checkMemory(room: RoomState): Decision<undefined> {
  const departed = departedFrom(room);
  return departed.length < LIMITS.departed ||
    departed.length - forgettable(room, departed).length < LIMITS.departed
    ? DONE
    : refuse("room_full", "error.room.tooManyGone");
}
