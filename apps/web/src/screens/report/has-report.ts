import type { Room } from "@numberhall/protocol";
import { isFullyInCharge } from "../../components/players.ts";
import { GAMES } from "../../games/registry.ts";

/** A host who plays alone has their own review, which says more. */
export function hasReport(room: Room): boolean {
  const others = [...room.players, ...(room.formerPlayers ?? [])].filter(
    ({ id, level }) => id !== room.you.id && !level,
  );
  return isFullyInCharge(room) && GAMES[room.game].graded === true && others.length > 0;
}
