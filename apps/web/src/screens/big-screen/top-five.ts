import type { Player, Room } from "@numberhall/protocol";
import { counted } from "@numberhall/rules";
import { matchPlaces } from "../room/match-places.ts";

export const RANKED = 5;

export interface Leader {
  player: Player;
  place: number;
  /** What earned the place. */
  detail: string;
}

/** The match's leaders, and how many more are level with the last of them. Whoever is last is left out. */
export function matchLeaders({ players, playerCount }: Pick<Room, "players" | "playerCount">): {
  leaders: Leader[];
  level: number;
} {
  const placed = matchPlaces(players);
  const lastPlace = playerCount === players.length ? placed.at(-1)?.place : undefined;
  const ranked = placed.filter(
    ({ player, place }) => player.points > 0 && (place === 1 || place !== lastPlace),
  );
  const leaders = ranked
    .slice(0, RANKED)
    .map((row) => ({ ...row, detail: counted(row.player.points, "point") }));
  return {
    leaders,
    level: ranked.slice(RANKED).filter(({ place }) => place === leaders.at(-1)?.place).length,
  };
}
