// Requests that read a room and change nothing.

import { shownName } from "@numberhall/protocol";
import { findById, gameNamed, refuse, type Advice, type Decision } from "@numberhall/rules";
import { roundNumbered } from "./rounds.ts";
import type { RoomState } from "./state.ts";

export function advise(room: RoomState, playerId: string, number: number): Decision<Advice> {
  const round = roundNumbered(room, number);
  if (!round.ok) return round;
  if (!round.value.practice) return refuse("invalid_request", "Advice is only given in a practice round.");
  return gameNamed(room.game).advise(round.value.play, playerId);
}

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

/** A row per player per round. */
export function resultRows(room: RoomState): ResultRow[] {
  return room.pastRounds.flatMap(({ number, at, game, finishes }) => {
    const endedAt = new Date(at).toISOString();
    return finishes.map(({ playerId, outcome, place, moves, timeMs, points }) => {
      const member = findById(room.members, playerId);
      return {
        round: number,
        endedAt,
        game,
        playerId,
        name: member ? shownName(member) : null,
        bot: member !== undefined && member.kind !== "person",
        outcome,
        place: place ?? null,
        moves,
        timeMs: timeMs ?? null,
        points,
      };
    });
  });
}
