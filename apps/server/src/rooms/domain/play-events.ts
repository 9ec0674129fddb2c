// What follows from a game's own events: scores to record, and the end of the round.

import {
  findById,
  gameNamed,
  playedRound,
  pointsOf,
  rivalIn,
  withPartyPoints,
  type AnyGame,
} from "@numberhall/rules";
import { standInName } from "../../players/names.ts";
import { originOf } from "./group.ts";
import { membersAs } from "./members.ts";
import { scoreId, standingsAfter, withResult, type Attendee, type Result, type Score } from "./results.ts";
import { withPlay, type Match, type Member, type RoomState, type Round, type Successor } from "./state.ts";

/** Players get this long to read the results before a match goes on. */
const BETWEEN_ROUNDS_MS = 8_000;

export function nextRoundAt(
  { game, options }: Pick<RoomState, "game" | "options">,
  matchOver: boolean,
  at: number,
): number | undefined {
  if (options.advance !== "auto" || matchOver) return undefined;
  return at + BETWEEN_ROUNDS_MS + (gameNamed(game).revealMs ?? 0);
}

/** The match as it stands, with nothing more to come. */
export function endedMatch({ match, options }: RoomState): Match {
  return { ...match, over: true, rounds: Math.max(options.rounds, match.round), nextAt: undefined };
}

function nameForBoards(member: Member | undefined): Score["named"] {
  // Someone may have been removed because of their name, so that name stays off the boards.
  if (!member || member.erased || member.role === "removed") return null;
  // A name that someone else chose must not follow a player out of the room.
  return { name: member.namedByHost ? standInName(member.id) : member.name, at: member.namedAt };
}

function scoreToRecord(room: RoomState, round: Round, score: AnyGame["score"], at: number): Score {
  const member = findById(room.members, score.playerId);
  return {
    id: scoreId(round, score.playerId),
    at,
    replayId: round.replayId,
    score,
    named: round.listed && room.group?.kind !== "class" ? nameForBoards(member) : null,
    joinedAt: member?.joinedAt,
    rivalJoinedAt: findById(room.members, rivalIn(score) ?? "")?.joinedAt,
    challenge: room.challenge
      ? { id: room.challenge.id, day: room.challenge.day, round: room.match.round }
      : undefined,
  };
}

function attendee({ members }: RoomState, playerId: string): Attendee {
  const { name = "", tag, kind = "person", joinedAs } = findById(members, playerId) ?? {};
  return { playerId, kind, name, tag, joinedAs };
}

function endRound(room: RoomState, round: Round, at: number): Partial<RoomState> {
  const game = gameNamed(room.game);
  const { play, number, listed, replayId } = round;
  const { finishes: own, replay } = game.result(play);
  const roundsLeft = room.options.rounds - room.match.round;
  // The option can change during a round, but what the round was dealt as cannot.
  const isParty = room.match.kinds !== undefined;
  const finishes = isParty ? withPartyPoints(own, roundsLeft <= 0) : own;
  const result: Result = {
    number,
    game: room.game,
    at,
    replayId,
    match: { number: room.match.number, round: room.match.round },
    players: finishes.map((finish) => ({
      ...finish,
      ...attendee(room, finish.playerId),
      points: room.challenge ? pointsOf(playedRound(finish)) : finish.points,
    })),
    absent: room.options.classroom
      ? membersAs(room, "player")
          .filter(({ id, kind }) => kind === "person" && !game.isIn(play, id))
          .map(({ id }) => attendee(room, id))
      : undefined,
  };
  // A room remembers a limited number of people who have left, and the same limit bounds the standings.
  const standings = standingsAfter(room.match.standings, result).filter(({ id }) =>
    findById(room.members, id),
  );
  const totals = new Map(standings.map(({ id, points }) => [id, points]));
  const over =
    roundsLeft <= 0 || (!isParty && (game.pairing?.settlesMatch(play, totals, roundsLeft) ?? false));
  const players = result.players.map(({ name, tag, joinedAs, ...unnamed }) => ({
    ...unnamed,
    erased: findById(room.members, unnamed.playerId)?.erased,
  }));
  // Someone who had a part and no finish is in the replay too, and must get an alias there.
  const guests = room.members
    .filter(
      ({ id, role }) =>
        role !== "player" && game.isIn(play, id) && !own.some(({ playerId }) => playerId === id),
    )
    .map(({ id, kind, erased }) => ({ playerId: id, kind, erased }));
  return {
    phase: "results",
    match: {
      ...(over ? endedMatch(room) : room.match),
      standings,
      nextAt: nextRoundAt(room, over, at),
    },
    memory: game.remember?.(play, room.memory) ?? null,
    results: withResult(room.results, result),
    unrecorded: [
      ...room.unrecorded,
      { id: replayId, at, listed, players: [...players, ...guests], replay, origin: originOf(room) },
    ],
  };
}

export function applyPlay(room: Successor, event: AnyGame["event"], at: number): void {
  if (!room.round) throw new Error("A room's log holds a move outside a round.");
  const game = gameNamed(room.game);
  const round = (room.round = withPlay(room.round, game.apply(room.round.play, event)));
  const scores = game.records?.scores(round.play, event) ?? [];
  if (scores.length > 0)
    room.unrecorded = [...room.unrecorded, ...scores.map((score) => scoreToRecord(room, round, score, at))];
  if (game.isOver(round.play)) Object.assign(room, endRound(room, round, at));
}
