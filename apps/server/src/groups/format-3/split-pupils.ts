// In format 2 a new card made a new player. This makes the two one again, in a finished round and in a live room.

import { findById } from "@numberhall/rules";
import { standingsAfter, type MatchTotal } from "../../rooms/domain/results.ts";
import { resultsOfMatch, rulesIn, type RoomState } from "../../rooms/domain/state.ts";

interface Finishes {
  readonly players: readonly { playerId: string; points?: number; outcome?: string }[];
}

/** A copy in which two players have changed places. Games hold ids as whole strings, so this needs to know none. */
export function swapped<T>(value: T, a: string, b: string): T {
  const text = JSON.stringify(value).replace(
    new RegExp(`"(${a}|${b})"`, "g"),
    (_, id) => `"${id === a ? b : a}"`,
  );
  return JSON.parse(text) as T;
}

/** Whether what a pupil did in a round under their old id should count, and not what they did under their new one. */
export function wasBetter({ players }: Finishes, oldId: string, newId: string): boolean {
  const [old, fresh] = [oldId, newId].map((id) => players.find(({ playerId }) => playerId === id));
  return old !== undefined && (!fresh || (old.points ?? 0) > (fresh.points ?? 0));
}

/** The room with one player where a new card had made two. */
export function rejoined(
  room: RoomState,
  oldId: string,
  { playerId, name }: { playerId: string; name: string },
): RoomState {
  const old = findById(room.members, oldId);
  // A guest whose seat a card was made for is still themselves.
  if (!old?.erased) return room;
  const rename = <T extends Finishes>(result: T): T => {
    if (!wasBetter(result, oldId, playerId)) return result;
    const after = swapped(result, oldId, playerId);
    return {
      ...after,
      players: after.players.map((row) => (row.playerId === playerId ? { ...row, name } : row)),
    };
  };
  const joined = { ...room, results: room.results.map(rename) };
  const counted = resultsOfMatch(joined).map((result) => ({
    ...result,
    players: result.players.filter((row) => row.playerId !== oldId),
  }));
  const finishes = room.round ? rulesIn(room).result(room.round.play).finishes : [];
  const seat = { ...old, id: playerId, name, erased: undefined, namedByHost: true };
  return {
    ...joined,
    members: findById(room.members, playerId) ? room.members : [...room.members, seat],
    round: wasBetter({ players: finishes }, oldId, playerId)
      ? swapped(room.round, oldId, playerId)
      : room.round,
    match: {
      ...room.match,
      standings: room.match.round > 0 ? counted.reduce<MatchTotal[]>(standingsAfter, []) : [],
    },
  };
}
