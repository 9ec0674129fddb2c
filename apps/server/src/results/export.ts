import { shownName } from "@numberhall/protocol";
import type { Result } from "../rooms/domain/results.ts";

export const RESULT_COLUMNS = [
  "round",
  "endedAt",
  "game",
  "playerId",
  "name",
  "bot",
  "outcome",
  "place",
  "moves",
  "timeMs",
  "points",
] as const;
type ResultRow = Record<(typeof RESULT_COLUMNS)[number], string | number | boolean | null>;

/** The host's export has a row for each player in each round. */
export function resultRows(results: readonly Result[]): ResultRow[] {
  return results.flatMap(({ number, at, game, players }) => {
    const endedAt = new Date(at).toISOString();
    return players.map((player) => ({
      round: number,
      endedAt,
      game,
      playerId: player.playerId,
      name: shownName(player) || null,
      bot: player.kind !== "person",
      outcome: player.outcome,
      place: player.place ?? null,
      moves: player.moves,
      timeMs: player.timeMs ?? null,
      points: player.points,
    }));
  });
}
