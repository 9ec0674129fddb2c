import type { Player, Room } from "@numberhall/protocol";
import { STAND_IN } from "@numberhall/rules";
import { t } from "../app/text.ts";

/** Enough to show someone, whether or not they are still in the room. */
export type Named = Pick<Player, "id" | "name" | "tag" | "bot">;

/** Whoever has this id in a round: a member, the computer in an odd seat, or someone who is not listed. */
export function playerIn(room: Pick<Room, "players" | "spectators">, id: string): Player {
  const isThem = (player: Player): boolean => player.id === id;
  const bot = id === STAND_IN.id;
  const stranger = {
    id,
    name: bot ? t("page.players.computer") : t("page.players.stranger"),
    bot,
    connected: true,
    points: 0,
  };
  return room.players.find(isThem) ?? room.spectators.find(isThem) ?? stranger;
}
