import type { RoomOf, Sum15Round } from "@numberhall/protocol";

/** Who waits to meet the winner, if anyone does. Someone who came during the game is at the back. */
export function queueOf(room: RoomOf<"sum15">, { queue = [], playerIds }: Sum15Round): string[] {
  if (room.options.pairing !== "winner" || room.match.kind) return [];
  const present = room.players.map(({ id }) => id);
  const others = present.filter((id) => !queue.includes(id) && !playerIds.includes(id));
  return [...queue.filter((id) => present.includes(id)), ...others];
}
