// The match's standings as an audience is shown them.

import { onlyPlaced, type Audience } from "@numberhall/rules";
import { policyOf } from "./policy.ts";
import type { MatchTotal } from "./results.ts";
import type { RoomState } from "./state.ts";

const knownRankings = new WeakMap<RoomState, readonly MatchTotal[]>();

/** The match's standings without those who take no place for this audience. */
export function rankingFor(room: RoomState, audience: Audience): readonly MatchTotal[] {
  if (audience.places === 0) return [];
  const isPlaced = room.calm && policyOf(room).placedFor(audience);
  if (!isPlaced) return room.match.standings;
  const ranking = knownRankings.get(room) ?? onlyPlaced(room.match.standings, ({ id }) => isPlaced(id));
  knownRankings.set(room, ranking);
  return ranking;
}
