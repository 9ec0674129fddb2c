import type { Player, Room } from "@numberhall/protocol";
import { STAND_IN } from "@numberhall/rules";

/** Whoever has this id in a round: a member, the computer in an odd seat, or someone who is not listed. */
export function playerIn(room: Pick<Room, "players" | "spectators">, id: string): Player {
  const isThem = (player: Player): boolean => player.id === id;
  const bot = id === STAND_IN.id;
  const stranger = { id, name: bot ? "Computer" : "Another player", bot, connected: true, points: 0 };
  return room.players.find(isThem) ?? room.spectators.find(isThem) ?? stranger;
}
