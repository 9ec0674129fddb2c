import type { Finish, Incomplete, RoundFinish } from "../../core/player.ts";
import { finishesOfPeople, HISTORY_ONLY, type HistoryOnly, type Records } from "../../core/records.ts";
import type { Bluff, BluffEvent, Seat } from "./round.ts";

export const POINTS = { hit: 3, call: 3, uncalledLie: 2 } as const;
/** The keeper earns a point for each guess after this many. */
export const FREE_GUESSES = 5;

export interface BluffScore extends Finish {
  readonly game: "bluff";
  readonly kept: boolean;
}

/** A lie has fooled nobody unless the guessers played on to the end. */
function gotAwayWithIt({ lieAt, guessers, ended }: Bluff): boolean {
  return lieAt !== null && ended !== "stalled" && !guessers.some(({ call }) => call === lieAt);
}

/** Nothing counts before the end, since a point for a call would give the lie away. */
export function pointsOf(round: Bluff, seat: Seat): number {
  const { ended, keeper, guesses, lieAt } = round;
  if (!ended || ended === "stopped") return 0;
  if (seat.id !== keeper.id) {
    const hit = ended === "hit" && guesses.at(-1)?.playerId === seat.id;
    return (hit ? POINTS.hit : 0) + (seat.call === lieAt ? POINTS.call : 0);
  }
  if (keeper.guest || keeper.idle) return 0;
  const kept = keeper.left?.after ?? guesses.length;
  return Math.max(0, kept - FREE_GUESSES) + (gotAwayWithIt(round) ? POINTS.uncalledLie : 0);
}

export function seatsOf({ keeper, guessers }: Bluff): readonly Seat[] {
  return keeper.guest ? guessers : [keeper, ...guessers];
}

function featsOf(round: Bluff, seat: Seat, points: number): RoundFinish["feats"] {
  if (!round.lieAt || points === 0) return undefined;
  if (seat.id === round.keeper.id) return gotAwayWithIt(round) ? { liar: points } : undefined;
  return seat.call === round.lieAt ? { detective: 1 } : undefined;
}

function movesOf({ keeper, guesses }: Bluff, { id }: Seat): number {
  if (id !== keeper.id) return guesses.filter(({ playerId }) => playerId === id).length;
  return keeper.idle ? 0 : (keeper.left?.after ?? guesses.length);
}

/** In a crowd a turn may never come, so only a turn that was missed shows that someone did not play. */
function incompleteOf({ ended, keeper }: Bluff, seat: Seat, hasMoved: boolean): Incomplete | undefined {
  if (seat.withdrawn === "removed") return "interrupted";
  if (seat.withdrawn) return hasMoved ? "abandoned" : "unplayed";
  if (seat.idle && !hasMoved) return "unplayed";
  if (ended === "stalled" && seat.idle && seat.id !== keeper.id) return "abandoned";
  return ended === "stalled" || ended === "stopped" ? "interrupted" : undefined;
}

export function bluffFinishes(round: Bluff): RoundFinish[] {
  const scored = seatsOf(round).map((seat) => ({ seat, points: pointsOf(round, seat) }));
  const most = Math.max(1, ...scored.map(({ points }) => points));
  const isStopped = round.ended === "stopped";
  return scored.map(({ seat, points }) => {
    const moves = movesOf(round, seat);
    const incomplete = incompleteOf(round, seat, moves > 0 || seat.call !== undefined);
    const isDecided = !isStopped && (!incomplete || incomplete === "abandoned");
    return {
      playerId: seat.id,
      outcome: points === most ? "won" : isDecided ? "lost" : "unfinished",
      moves,
      points,
      cutShort: seat.withdrawn ?? (incomplete && (incomplete === "interrupted" ? "stopped" : "clock")),
      incomplete,
      stoppedAt: seat.left?.at,
      hadTurn: seat.id === round.keeper.id || undefined,
      feats: featsOf(round, seat, points),
    };
  });
}

export interface BluffRecordTypes extends HistoryOnly {
  round: Bluff;
  event: BluffEvent;
  score: BluffScore;
}

/** A round counts in a player's history, and for no board: friends could agree on any score. */
export const bluffRecords: Records<BluffRecordTypes> = {
  scores(round) {
    if (!round.ended) return [];
    const finishes = finishesOfPeople(seatsOf(round), bluffFinishes(round));
    return finishes.map((finish) => ({
      ...finish,
      game: "bluff",
      kept: finish.playerId === round.keeper.id,
    }));
  },
  variant: ({ kept }) => (kept ? "keeper" : "guesser"),
  ...HISTORY_ONLY,
};
