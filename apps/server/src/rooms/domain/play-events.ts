// What follows from a game's own events: scores to record, and the end of the round.

import {
  EVERYONE,
  findById,
  hasCalm,
  isLevel,
  isSettled,
  onScale,
  pastsAfter,
  rivalIn,
  withoutBlame,
  withSeen,
  type AnyGame,
  type AnyRound,
  type RoundFinish,
} from "@numberhall/rules";
import { standInName } from "../../players/names.ts";
import { rankingFor } from "./ranking.ts";
import { withPicksSettled, withTips } from "./flow-events.ts";
import { endedMatch, isEndless, matchLength } from "./match.ts";
import { membersAs, seatedMember } from "./members.ts";
import { policyOf } from "./policy.ts";
import {
  pointsIn,
  scoreId,
  standingsAfter,
  teamTotalsAfter,
  withResult,
  type Attendee,
  type FullResult,
  type MatchResult,
  type Result,
  type Score,
} from "./results.ts";
import {
  lessonName,
  playedPlanOf,
  resultsOfMatch,
  rulesIn,
  type Member,
  type RoomState,
  type Round,
} from "./state.ts";
import { withPlay, type Successor } from "./successor.ts";
import { scoreTeams, teamInRound } from "./teams.ts";

/** Players get this long to read the results before a match goes on. */
const BETWEEN_ROUNDS_MS = 8_000;
/** In a Party match there are only the standings to watch, and the next round has an introduction. */
const IN_A_PARTY_MS = 6_000;

export function nextRoundAt(
  { game, round, options, pause, match }: RoomState,
  matchOver: boolean,
  at: number,
): number | undefined {
  if (options.advance !== "auto" || matchOver) return undefined;
  const revealMs = round && rulesIn({ game, round }).match.revealMs?.(round.play);
  return (pause?.at ?? at) + (match.kinds ? IN_A_PARTY_MS : BETWEEN_ROUNDS_MS) + (revealMs ?? 0);
}

function nameForBoards(member: Member | undefined): Score["named"] {
  // Someone may have been removed because of their name, so that name stays off the boards.
  if (!member || member.erased || member.role === "removed") return null;
  // A name that someone else chose must not follow a player out of the room.
  return { name: member.namedByHost ? standInName(member.id) : member.name, at: member.namedAt };
}

function challengeOf({ challenge, match }: RoomState, playerId: string): Score["challenge"] {
  if (!challenge) return undefined;
  const { id, day, seed, isUnranked } = challenge;
  const unrankedAfter = isUnranked && pointsIn(match.standings, playerId);
  return { id, day, round: match.round, isShared: seed ? true : undefined, unrankedAfter };
}

function scoreToRecord(room: RoomState, round: Round, score: AnyGame["score"], at: number): Score {
  const member = findById(room.members, score.playerId);
  return {
    id: scoreId(round, score.playerId),
    at: score.stoppedAt ?? at,
    replayId: round.replayId,
    score,
    // Someone who came in late may have helped.
    level: membersAs(room, "player").some(({ id, kind }) => id !== score.playerId && !isLevel(kind))
      ? undefined
      : round.level,
    named: round.listed && policyOf(room).publishesNames ? nameForBoards(member) : null,
    joinedAt: member?.joinedAt,
    rivalJoinedAt: findById(room.members, rivalIn(score) ?? "")?.joinedAt,
    challenge: challengeOf(room, score.playerId),
  };
}

function attendee(room: RoomState, round: Round, playerId: string): Attendee {
  const { name = "", tag, kind = "person", joinedAs } = findById(room.members, playerId) ?? {};
  return { playerId, kind, name, tag, joinedAs, teamId: teamInRound(room, round, playerId) };
}

function originOf(room: RoomState, seen: readonly string[]): FullResult["origin"] {
  const { group, game, challenge, match, invite } = room;
  if (!group) return undefined;
  return {
    groupId: group.id,
    game,
    lesson: lessonName(room),
    challenge: challenge ? { id: challenge.id, title: challenge.title, round: match.round } : undefined,
    hasGuests: invite ? true : undefined,
    seen: seen.length > 0 ? seen : undefined,
  };
}

/** The match that has just ended, unless it was a challenge or practice. */
export function matchForGroup(room: RoomState, at: number): MatchResult[] {
  const { group, challenge, options, match } = room;
  const results = resultsOfMatch(room);
  const rounds = results.flatMap(({ game, replayId }) => (replayId ? [{ game, replayId }] : []));
  if (!group || challenge || options.practice || !rounds[0]) return [];
  const isUnplayed = results.every(({ players }) =>
    players.every(({ moves, points }) => moves + points === 0),
  );
  const standings = rankingFor(room, EVERYONE)
    .filter(({ kind }) => !isLevel(kind))
    .map(({ id, points }) => ({ playerId: id, points }));
  const [id, party] = [`${rounds[0].replayId}-match`, match.kinds && true];
  return [{ id, at, groupId: group.id, lesson: lessonName(room), party, rounds, standings, isUnplayed }];
}

/** Whoever came during a game has waited longer than its loser. */
function lineWithArrivals(room: RoomState, { line }: Round): Round["line"] {
  if (!line || !isEndless(room)) return line;
  const arrivals = membersAs(room, "player").filter(
    ({ id, awaySince }) => awaySince === null && !line.includes(id),
  );
  return [...line, ...arrivals.map(({ id }) => id)];
}

/** Nobody is blamed for a clock that they could not see, or for a lesson that their teacher had left, as at the bell. */
function isExcused(room: RoomState, { playerId, cutShort, incomplete }: RoundFinish): boolean {
  if (cutShort === "clock" && hasCalm(room.calm, playerId)) return true;
  return (
    incomplete !== undefined && room.lesson !== null && seatedMember(room, room.hostId)?.awaySince !== null
  );
}

function endRound(room: RoomState, round: Round, at: number): Partial<RoomState> {
  const [game, plan, policy] = [rulesIn(room), playedPlanOf(room), policyOf(room)];
  const { play, number, listed, replayId } = round;
  const { finishes, replay, lanes, pairs = [], seen = [] } = game.result(play);
  const parts = onScale(plan, room.match.round, finishes, room.game).map((finish) => ({
    ...(round.practised && { practised: round.practised }),
    ...withTips(round, isExcused(room, finish) ? withoutBlame(finish) : finish),
    ...attendee(room, round, finish.playerId),
  }));
  const result: Result = {
    number,
    game: room.game,
    at,
    replayId,
    match: { number: room.match.number, round: room.match.round },
    players: parts,
    isInLanes: lanes && true,
    teams: scoreTeams(room, round, parts),
    absent: policy.takesAttendance
      ? membersAs(room, "player")
          .filter(({ id, kind }) => kind === "person" && !game.isIn(play, id))
          .map(({ id }) => attendee(room, round, id))
      : undefined,
  };
  // A room remembers a limited number of people who have left, and the same limit bounds the standings.
  const standings = standingsAfter(room.match.standings, result).filter(({ id }) =>
    findById(room.members, id),
  );
  const seating = { game: room.game, pairs, line: lineWithArrivals(room, round) };
  const turnIds = finishes.flatMap(({ playerId, hadTurn }) => (hadTurn ? [playerId] : []));
  const rota = room.match.rota && { ...room.match.rota, taken: [...room.match.rota.taken, ...turnIds] };
  const teams = (result.teams ?? room.match.teams) && teamTotalsAfter(room.match.teams ?? [], result);
  const after: RoomState = { ...room, phase: "results", match: { ...room.match, standings, teams, rota } };
  const roundsLeft = matchLength(after) - room.match.round;
  const over = roundsLeft === 0 || (!isEndless(after) && isSettled(plan, roundsLeft, seating, standings));
  const players = result.players.map(({ name, tag, joinedAs, teamId, ...unnamed }) => ({
    ...unnamed,
    erased: findById(room.members, unnamed.playerId)?.erased,
  }));
  // Someone who had a part and no finish is in the replay too, and must get an alias there.
  const others = room.members
    .filter(
      ({ id, role }) =>
        role !== "player" && game.isIn(play, id) && !finishes.some(({ playerId }) => playerId === id),
    )
    .map(({ id, kind, erased }) => ({ playerId: id, kind, erased }));
  const whole: FullResult = {
    id: replayId,
    at,
    listed,
    players: [...players, ...others],
    replay,
    lanes,
    dailyDay: room.challenge?.seed ? room.challenge.day : undefined,
    origin: originOf(room, seen),
    isDiscreet: policy.placesShown !== undefined || undefined,
    isProofPrivate: (!listed && !room.group && round.proofId === room.code) || undefined,
  };
  return {
    phase: "results",
    round: { ...round, line: seating.line },
    match: over ? endedMatch(after) : { ...after.match, nextAt: nextRoundAt({ ...room, round }, over, at) },
    memory: game.remember ? { ...room.memory, ...game.remember(play, room.memory) } : room.memory,
    seen: withSeen(room.seen, seen),
    pasts: pastsAfter(room.pasts, room.match.round === 1, seating, finishes),
    results: withResult(room.results, result),
    unrecorded: [...room.unrecorded, whole],
  };
}

export function applyPlay(room: Successor, event: AnyRound["event"], at: number): void {
  if (!room.round) throw new Error("A room's log holds a move outside a round.");
  const game = rulesIn(room);
  const { play } = room.round;
  const round = (room.round = withPicksSettled(room, play, withPlay(room.round, game.apply(play, event))));
  // A hidden clock must not break a streak or lower a form.
  const scores = game.records
    .scores(round.play, event)
    .filter(({ cutShort, playerId }) => cutShort !== "clock" || !hasCalm(room.calm, playerId));
  if (scores.length > 0)
    room.unrecorded = [...room.unrecorded, ...scores.map((score) => scoreToRecord(room, round, score, at))];
  if (game.isOver(round.play)) Object.assign(room, endRound(room, round, at));
}
