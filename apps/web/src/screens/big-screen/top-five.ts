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

/** The match's leaders, and a line for those level with the last of them. Whoever is last is left out. */
export function matchLeaders({ players, playerCount }: Room): { leaders: Leader[]; level: string | null } {
  const placed = matchPlaces(players);
  const allListed = playerCount === players.length;
  const lastPlace = allListed ? placed.at(-1)?.place : undefined;
  const ranked = placed
    .filter(({ player, place }) => player.points > 0 && (place === 1 || place !== lastPlace))
    .map((row) => ({ ...row, detail: counted(row.player.points, "point") }));
  const fifth = ranked[RANKED - 1];
  const tied = ranked.slice(RANKED).filter(({ place }) => place === fifth?.place).length;
  const level = fifth && tied > 0 ? `And ${allListed ? `${tied} more` : "more"} on ${fifth.detail}.` : null;
  return { leaders: ranked.slice(0, RANKED), level };
}
