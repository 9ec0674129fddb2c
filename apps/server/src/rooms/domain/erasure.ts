import { changeById } from "@numberhall/rules";
import type { Attendee } from "./results.ts";
import type { RoomState } from "./state.ts";

const NAMELESS = { name: "", tag: undefined };

/** The room with no trace of a player's name. Their places and points stay, or everyone else's would change. */
export function withoutNameOf(room: RoomState, id: string): Partial<RoomState> {
  const nameless = <T extends Attendee>(rows: readonly T[]): T[] =>
    rows.map((row) => (row.playerId === id ? { ...row, ...NAMELESS, joinedAs: undefined } : row));
  return {
    teacherId: room.teacherId === id ? "" : room.teacherId,
    members: changeById(room.members, id, (member) => ({
      ...member,
      ...NAMELESS,
      joinedAs: undefined,
      namedByHost: undefined,
      held: undefined,
      erased: true,
    })),
    match: {
      ...room.match,
      standings: changeById(room.match.standings, id, (total) => ({ ...total, ...NAMELESS })),
    },
    results: room.results.map((result) => ({
      ...result,
      players: nameless(result.players),
      absent: result.absent && nameless(result.absent),
    })),
    unrecorded: room.unrecorded.map((each) =>
      "score" in each && each.score.playerId === id ? { ...each, named: null } : each,
    ),
    remarks: room.remarks.filter((remark) => remark.id !== id),
  };
}
