// How far a match has got, how long it lasts, and how it is left when it ends.
import type { RoomChallenge } from "@numberhall/protocol";
import { findById, planOf, playedRound, turnsEach, type Challenge } from "@numberhall/rules";
import { membersAs } from "./members.ts";
import type { Result } from "./results.ts";
import type { Match, RoomState } from "./state.ts";

/** How many more turns these players are to have, in a match that is made of turns. */
export function turnsOwed(room: RoomState, players: readonly { id: string }[]): number | undefined {
  const { beganWith, standings } = room.match;
  const each = beganWith && turnsEach(planOf(room), room, beganWith);
  if (!each) return undefined;
  return players.reduce((sum, { id }) => sum + Math.max(0, each - (findById(standings, id)?.turns ?? 0)), 0);
}

/** A match that is made of turns grows with each player who comes, and shrinks with each who goes. */
export function matchLength(room: RoomState): number {
  const { match, options, phase } = room;
  if (match.rounds !== undefined) return match.rounds;
  const owed = match.beganWith === undefined ? undefined : turnsOwed(room, membersAs(room, "player"));
  // The turn of a running round is owed until that round is over.
  const played = phase === "countdown" || phase === "playing" ? match.round - 1 : match.round;
  return Math.max(match.round, owed === undefined ? options.rounds : played + owed);
}

/** Whether someone with a place in the match stopped playing before it was over. */
export function hasLeft({ match, members }: RoomState, id: string): boolean {
  return match.over ? findById(match.standings, id)?.left === true : findById(members, id)?.role !== "player";
}

/** The match as it stands, with nothing more to come. */
export function endedMatch(room: RoomState): Match {
  const standings = room.match.standings.map((total) =>
    hasLeft(room, total.id) ? { ...total, left: true as const } : total,
  );
  return { ...room.match, over: true, rounds: matchLength(room), nextAt: undefined, standings };
}

export function challengeView(
  { earlier = [], ...challenge }: Challenge,
  results: readonly Result[],
): RoomChallenge {
  return {
    ...challenge,
    played: [...earlier, ...results.flatMap(({ players }) => players.map(playedRound))],
  };
}
