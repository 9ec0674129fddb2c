import type { Room } from "@numberhall/protocol";
import type { Named } from "../../components/players.ts";

export interface Placed {
  player: Named;
  points: number;
  place: number;
}

/** The match's places, best first, including those who have left. A running round counts as far as it has got. */
export function matchPlaces({ phase, match, players, formerPlayers = [] }: Room): Placed[] {
  const recorded = match.standings.map(({ playerId, name, tag, bot, points, place }) => ({
    player: { id: playerId, name, tag, bot },
    points,
    place,
  }));
  if (phase === "results" || phase === "lobby") return recorded;
  const totals = new Map<string, Omit<Placed, "place">>(recorded.map((row) => [row.player.id, row]));
  for (const player of [...players, ...formerPlayers])
    if (player.points !== undefined) totals.set(player.id, { player, points: player.points });
  const sorted = [...totals.values()].sort((a, b) => b.points - a.points);
  return sorted.map((row) => ({
    ...row,
    place: sorted.findIndex(({ points }) => points === row.points) + 1,
  }));
}
