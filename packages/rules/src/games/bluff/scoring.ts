import type { Finish, RoundFinish } from "../../core/player.ts";
import type { Records } from "../../core/records.ts";
import type { Bluff, BluffEvent, Seat } from "./round.ts";

export const POINTS = { hit: 3, call: 3, uncalledLie: 2 } as const;
/** The keeper earns a point for each guess after this many. */
export const FREE_GUESSES = 5;

export interface BluffScore extends Finish {
  readonly game: "bluff";
  readonly kept: boolean;
}

export function wasLieCalled({ lieAt, guessers }: Bluff): boolean {
  return guessers.some(({ call }) => call === lieAt);
}

/** Nothing counts before the end, since a point for a call would give the lie away. */
export function pointsOf(round: Bluff, seat: Seat): number {
  const { ended, keeper, guesses, lieAt } = round;
  if (!ended || ended === "stopped") return 0;
  if (seat.id !== keeper.id) {
    const hit = ended === "hit" && guesses.at(-1)?.playerId === seat.id;
    return (hit ? POINTS.hit : 0) + (seat.call === lieAt ? POINTS.call : 0);
  }
  if (keeper.guest || keeper.withdrawn) return 0;
  return (
    Math.max(0, guesses.length - FREE_GUESSES) + (lieAt && !wasLieCalled(round) ? POINTS.uncalledLie : 0)
  );
}

export function seatsOf({ keeper, guessers }: Bluff): readonly Seat[] {
  return keeper.guest ? guessers : [keeper, ...guessers];
}

function featsOf(round: Bluff, seat: Seat, points: number): RoundFinish["feats"] {
  if (!round.lieAt || points === 0) return undefined;
  if (seat.id === round.keeper.id) return wasLieCalled(round) ? undefined : { liar: points };
  return seat.call === round.lieAt ? { detective: 1 } : undefined;
}

export function bluffFinishes(round: Bluff): RoundFinish[] {
  const scored = seatsOf(round).map((seat) => ({ seat, points: pointsOf(round, seat) }));
  const most = Math.max(1, ...scored.map(({ points }) => points));
  const isStopped = round.ended === "stopped";
  return scored.map(({ seat, points }) => ({
    playerId: seat.id,
    outcome: isStopped ? "unfinished" : points === most ? "won" : "lost",
    moves: round.guesses.filter(({ playerId }) => playerId === seat.id || seat.id === round.keeper.id).length,
    points,
    cutShort: seat.withdrawn ?? (isStopped ? "stopped" : undefined),
    feats: featsOf(round, seat, points),
  }));
}

export interface BluffRecordTypes {
  round: Bluff;
  event: BluffEvent;
  score: BluffScore;
  record: object;
  history: object;
  filter: object;
  rows: object;
}

/** A round counts in a player's history, and for no board: friends could agree on any score. */
export const bluffRecords: Records<BluffRecordTypes> = {
  scores(round) {
    if (!round.ended) return [];
    const people = new Set(seatsOf(round).flatMap(({ id, kind }) => (kind === "person" ? [id] : [])));
    return bluffFinishes(round)
      .filter(({ playerId }) => people.has(playerId))
      .map(({ playerId, outcome, moves }) => ({
        game: "bluff",
        playerId,
        outcome,
        moves,
        kept: playerId === round.keeper.id,
      }));
  },
  variant: ({ kept }) => (kept ? "keeper" : "guesser"),
  empty: {},
  add: (record) => record,
  history: () => ({}),
  rankings: () => [],
  boards: {},
};
