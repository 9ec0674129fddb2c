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
export function matchLeaders(room: Room): { leaders: Leader[]; level: string | null } {
  const { players, playerCount } = room;
  // Among equals the round decides who is shown, so that these five agree with the round's podium.
  const standings = room.game === "guess" ? (room.round?.standings ?? []) : [];
  const inRound = ({ id }: Player): number =>
    standings.find(({ playerId }) => playerId === id)?.place ?? playerCount;
  const placed = matchPlaces([...players].sort((a, b) => inRound(a) - inRound(b)));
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
