// How far a match has got, how long it lasts, and how it is left when it ends.
import { LIMITS, type RoomChallenge } from "@numberhall/protocol";
import {
  findById,
  gameNamed,
  isLevel,
  planOf,
  playedRound,
  turnsEach,
  type Challenge,
  type PlannedRound,
} from "@numberhall/rules";
import { membersAs } from "./members.ts";
import { resultsOfMatch, type Match, type RoomState, type Rota } from "./state.ts";
import { forOwner } from "./levels.ts";

/** The room as its next round finds it: a match that is over has made way for a new one. */
export function beforeNextRound(room: RoomState): RoomState {
  return room.match.over
    ? { ...room, match: { number: room.match.number, round: 0, over: false, standings: [] } }
    : room;
}

function rotaOf({ match }: RoomState, players: number): Rota {
  return match.rota ?? { ids: [], taken: [], players: Math.max(2, players), after: match.round };
}

function turnsOn(room: RoomState, { players, after }: Rota): number | undefined {
  const plan = planOf(room);
  return turnsEach({ ...plan, length: Math.max(1, plan.length - after) }, room, players);
}

/** How many turns each player has in this match, or in the next, if it is made of turns. */
export function turnsPerPlayer(room: RoomState): number | undefined {
  return turnsOn(room, rotaOf(beforeNextRound(room), membersAs(room, "player").length));
}

/** How many more turns each player on the rota is to have, in a match that is made of turns. */
export function turnsOwed(room: RoomState, rota = room.match.rota): Map<string, number> | undefined {
  const each = rota && turnsOn(room, rota);
  if (!each) return undefined;
  const taken = (id: string): number => rota.taken.filter((other) => other === id).length;
  const playing = rota.ids.filter((id) => findById(room.members, id)?.role === "player");
  return new Map(playing.map((id) => [id, Math.max(0, each - taken(id))]));
}

function total(turns: ReadonlyMap<string, number>): number {
  return [...turns.values()].reduce((sum, count) => sum + count, 0);
}

/** The rota for the next round. A newcomer gets a place on it while the game takes them and their turns fit in the match. */
export function nextRota(room: RoomState, entrants: readonly { id: string }[]): Rota | undefined {
  let rota = rotaOf(room, entrants.length);
  if (!turnsOn(room, rota)) return undefined;
  for (const { id } of entrants.filter((entrant) => !rota.ids.includes(entrant.id))) {
    const longer = { ...rota, ids: [...rota.ids, id] };
    const owed = turnsOwed(room, longer);
    if (
      !owed ||
      !turnsOn(room, { ...rota, players: owed.size }) ||
      room.match.round + total(owed) > LIMITS.matchRounds
    )
      break;
    rota = longer;
  }
  return rota;
}

/** Whether the room's rules let the winner stay on, and set no number of rounds. */
export function mayGoOn(room: RoomState): boolean {
  const { pairing, rounds } = room.options;
  if (pairing !== "winner" || rounds !== 1 || !gameNamed(room.game).match.pairs) return false;
  const plan = planOf(room);
  return plan.rounds === "same" || plan.rounds === "twisted";
}

/** Whether the match, or once it is over the next, goes on until the host ends it. That takes a queue. */
export function isEndless(room: RoomState): boolean {
  const { match } = room;
  const isAllowed = match.round === 0 || match.over || match.mayGoOn === true;
  return isAllowed && mayGoOn(room) && membersAs(room, "player").length > 2;
}

/** Whether an endless match would only be playing to itself: no player is here, or none has moved in their last two games. */
export function isUnattended(room: RoomState): boolean {
  if (!isEndless(room)) return false;
  if (!membersAs(room, "player").some(({ servers }) => servers.length > 0)) return true;
  const games = resultsOfMatch(room)
    .map(({ players }) => players.filter(({ kind }) => !isLevel(kind)))
    .filter((people) => people.length > 0);
  return (
    games.length >= 2 &&
    games
      .slice(-2)
      .flat()
      .every(({ moves }) => moves === 0)
  );
}

/** A match that is made of turns grows with each player who is dealt in, and shrinks with each who goes. */
export function matchLength(room: RoomState): number {
  const { match, options, phase } = room;
  if (match.rounds !== undefined) return match.rounds;
  // The standings must not outlast the results that they are the sum of.
  if (isEndless(room)) return Math.min(match.round + 1, LIMITS.results);
  const owed = turnsOwed(room);
  // The turn of a running round is owed until that round is over.
  const played = phase === "countdown" || phase === "playing" ? match.round - 1 : match.round;
  return Math.max(match.round, owed ? Math.min(played + total(owed), LIMITS.matchRounds) : options.rounds);
}

/** Whether someone with a place in the match stopped playing before it was over. */
export function hasLeft({ match, members }: RoomState, id: string): boolean {
  return match.over ? findById(match.standings, id)?.left === true : findById(members, id)?.role !== "player";
}

/** The match as it stands, with nothing more to come. `awayIds` had the only turns that were left. */
export function endedMatch(room: RoomState, awayIds?: readonly string[]): Match {
  const standings = room.match.standings.map((row) =>
    hasLeft(room, row.id) || awayIds?.includes(row.id) ? { ...row, left: true as const } : row,
  );
  const rounds = awayIds || isEndless(room) ? room.match.round : matchLength(room);
  return { ...room.match, over: true, rounds, nextAt: undefined, standings };
}

export function challengeView(
  { id, title, day, closesAt, rounds, isUnranked, practice, earlier = [] }: Challenge,
  room: RoomState,
): RoomChallenge {
  const { results, unrecorded } = room;
  const played = results.flatMap(({ players, replayId }) => {
    const isStored = !unrecorded.some((result) => result.id === replayId);
    return players.map((player) => ({ ...playedRound(player), replayId: isStored ? replayId : undefined }));
  });
  const asPlayed = (round: PlannedRound, index: number): PlannedRound => {
    const result = results.find(({ match }) => match?.round === index + 1);
    return forOwner(room, round, result?.players[0]?.practised?.level);
  };
  return {
    id,
    title,
    day,
    closesAt,
    rounds: rounds.map(asPlayed),
    isUnranked,
    practice,
    played: [...earlier, ...played],
  };
}
