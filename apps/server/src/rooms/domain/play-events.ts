import type { RoomOptions } from "@numberhall/protocol";
import { findById, gameNamed, type AnyGame } from "@numberhall/rules";
import {
  withPlay,
  type PastRound,
  type RoomState,
  type Round,
  type Successor,
  type UnrecordedScore,
} from "./state.ts";

/** Time to read the results before a match goes on. */
const BETWEEN_ROUNDS_MS = 8_000;
const PAST_ROUNDS_KEPT = 100;
const PAST_FINISHES_KEPT = 20_000;

export function nextRoundAt(options: RoomOptions, matchOver: boolean, at: number): number | undefined {
  return options.advance === "auto" && !matchOver ? at + BETWEEN_ROUNDS_MS : undefined;
}

function withPastRound(before: readonly PastRound[], round: PastRound): PastRound[] {
  const kept = [...before.slice(1 - PAST_ROUNDS_KEPT), round];
  let finishes = kept.reduce((sum, past) => sum + past.finishes.length, 0);
  while (finishes > PAST_FINISHES_KEPT) finishes -= kept.shift()?.finishes.length ?? finishes;
  return kept;
}

export function scoreId({ replayId }: Round, playerId: string): string {
  return `${replayId}:${playerId}`;
}

function unrecordedScore(
  room: RoomState,
  round: Round,
  score: AnyGame["score"],
  at: number,
): UnrecordedScore {
  const { replayId, listed } = round;
  const member = findById(room.members, score.playerId);
  // Someone may have been removed because of their name.
  const named =
    listed && member && member.role !== "removed" ? { name: member.name, at: member.namedAt } : null;
  return { id: scoreId(round, score.playerId), at, replayId, score, named };
}

function endRound(room: RoomState, round: Round, at: number): Partial<RoomState> {
  const game = gameNamed(room.game);
  const { play, number, listed } = round;
  const earned = game.points(play);
  const members = room.members.map((member) => {
    const points = earned.get(member.id);
    return points ? { ...member, points: member.points + points } : member;
  });
  const roundsLeft = room.options.rounds - room.match.round;
  const totals = new Map(members.map((member) => [member.id, member.points]));
  const over = roundsLeft <= 0 || game.settlesMatch(play, totals, roundsLeft);
  const finishes = game
    .finishes(play)
    .map((finish) => ({ ...finish, points: earned.get(finish.playerId) ?? 0 }));
  const kinds = Object.fromEntries(
    finishes.map(({ playerId }) => [playerId, findById(members, playerId)?.kind ?? "person"]),
  );
  return {
    phase: "results",
    members,
    match: { round: room.match.round, over, nextAt: nextRoundAt(room.options, over, at) },
    memory: game.remember(play, room.memory),
    unrecorded: [...room.unrecorded, { id: round.replayId, at, replay: game.replay(play), kinds, listed }],
    pastRounds: withPastRound(room.pastRounds, { number, game: room.game, at, finishes }),
  };
}

/** A game's own event, and all that follows from it: results to record, and the end of the round. */
export function applyPlay(room: Successor, event: AnyGame["event"], at: number): void {
  if (!room.round) throw new Error("A room's log holds a move outside a round.");
  const game = gameNamed(room.game);
  const round = (room.round = withPlay(room.round, game.apply(room.round.play, event)));
  const scores = game.scores(round.play, event);
  if (scores.length > 0)
    room.unrecorded = [...room.unrecorded, ...scores.map((score) => unrecordedScore(room, round, score, at))];
  if (game.isOver(round.play)) Object.assign(room, endRound(room, round, at));
}
