import type { Room } from "@numberhall/protocol";
import { seesEveryone, type Named } from "../../components/players.ts";

export interface Placed {
  player: Named;
  points: number;
  place: number;
  /** From the round whose results are showing. */
  gained?: number;
  left?: true;
}

/** The match's places, best first, including those who have left. A running round counts as far as it has got. */
export function matchPlaces(room: Room): Placed[] {
  const { phase, match, players, formerPlayers = [] } = room;
  const recorded = match.standings.map(
    ({ playerId, name, tag, character, bot, points, gained, place, left }) => ({
      player: { id: playerId, name, tag, character, bot },
      points,
      gained: phase === "results" ? gained : undefined,
      place,
      left,
    }),
  );
  // Places cannot be worked out from only some of the points.
  if (phase === "results" || phase === "lobby" || !seesEveryone(room)) return recorded;
  const totals = new Map<string, Omit<Placed, "place">>(recorded.map((row) => [row.player.id, row]));
  // A host who only watches can have a part in a round, as Bluff's keeper, and has no place.
  const leavers = formerPlayers.filter(({ id }) => id !== room.hostId || totals.has(id));
  for (const player of [...players, ...leavers].filter(({ unplaced }) => !unplaced))
    totals.set(player.id, {
      player,
      points: player.points,
      left: players.includes(player) ? undefined : true,
    });
  const sorted = [...totals.values()].sort((a, b) => b.points - a.points);
  return sorted.map((row) => ({
    ...row,
    place: sorted.findIndex(({ points }) => points === row.points) + 1,
  }));
}
