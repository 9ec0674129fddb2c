import type { Player, Room } from "@numberhall/protocol";
import type { Named } from "../../components/players.ts";

export interface Placed {
  player: Named;
  points: number;
  place: number;
}

/** Those who are seated now, with the most points first. Equal points share a place. */
export function livePlaces(players: readonly Player[]): Placed[] {
  const sorted = [...players].sort((a, b) => b.points - a.points);
  return sorted.map((player) => ({
    player,
    points: player.points,
    place: sorted.findIndex(({ points }) => points === player.points) + 1,
  }));
}

/** The places that the match's finished rounds gave, which stay as they are when someone leaves. */
export function resultPlaces({ match }: Room): Placed[] {
  return match.standings.map(({ playerId, name, tag, bot, points, place }) => ({
    player: { id: playerId, name, tag, bot },
    points,
    place,
  }));
}
