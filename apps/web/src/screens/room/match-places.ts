import type { Player } from "@numberhall/protocol";

export interface Placed {
  player: Player;
  place: number;
}

/** Most points first. Equal points share a place. */
export function matchPlaces(players: readonly Player[]): Placed[] {
  const sorted = [...players].sort((a, b) => b.points - a.points);
  return sorted.map((player) => ({
    player,
    place: sorted.findIndex(({ points }) => points === player.points) + 1,
  }));
}
