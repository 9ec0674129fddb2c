// How a round of Target went for each player, and what their profile keeps of it.

import { inPlaces } from "../../core/places.ts";
import type { Finish, RoundFinish } from "../../core/player.ts";
import { finishesOfPeople, HISTORY_ONLY, type HistoryOnly, type Records } from "../../core/records.ts";
import { withdrawnEnding } from "../../core/seats.ts";
import { accuracyOf, compareWays, onlyAdds, type Seat, type Target, type TargetEvent } from "./round.ts";
import type { Way } from "./steps.ts";

export type Placed = Seat & { readonly way: Way; readonly place: number };

/** Everyone who has made a number, by id and best first. Equals share a place, however quick they were. */
export function placesOf({ seats, target }: Target): Map<string, Placed> {
  const tried = seats.filter((seat): seat is Seat & { way: Way } => seat.way !== undefined);
  const placed = inPlaces(tried, (a, b) => compareWays(target, a.way, b.way));
  return new Map(placed.map((seat) => [seat.id, seat]));
}

/** A hit has played the round out, and so has whoever was still looking with a number in hand when time ran out. */
function endingOf({ ended, target }: Target, seat: Seat): Partial<Finish> {
  const { way, done, withdrawn } = seat;
  if (way && (done || way.value === target)) return {};
  if (withdrawn) return withdrawnEnding(seat, way !== undefined);
  if (ended === "stopped" && !done) return { cutShort: "stopped", incomplete: "interrupted" };
  return way ? {} : { cutShort: done ? "resigned" : "clock", incomplete: "unplayed" };
}

export function targetFinishes(round: Target): RoundFinish[] {
  const places = placesOf(round);
  return round.seats.map((seat) => {
    const { id: playerId, way, moves = 0, foundAt = 0 } = seat;
    const [accuracy, ending] = [way && accuracyOf(round, way), endingOf(round, seat)];
    const hasHit = way?.value === round.target;
    return {
      playerId,
      outcome: hasHit ? "won" : way && ending.incomplete !== "interrupted" ? "lost" : "unfinished",
      moves,
      points: accuracy ?? 0,
      place: places.get(playerId)?.place,
      timeMs: hasHit ? foundAt - (round.startedAt ?? 0) : undefined,
      accuracy,
      credit: accuracy,
      ...ending,
      habit: way && onlyAdds(round, way) ? "only-adds" : undefined,
      feats: accuracy === 100 ? { calculator: 1 } : undefined,
    };
  });
}

export interface TargetScore extends Finish {
  readonly game: "target";
  readonly level: number;
}

export interface TargetRecordTypes extends HistoryOnly {
  round: Target;
  event: TargetEvent;
  score: TargetScore;
}

/** A round counts in a player's history, and for no board: any solver finds the shortest way. */
export const targetRecords: Records<TargetRecordTypes> = {
  scores(round) {
    if (!round.ended) return [];
    const finishes = finishesOfPeople(round.seats, targetFinishes(round));
    return finishes.map((finish) => ({ ...finish, game: "target", level: round.settings.level }));
  },
  variant: ({ level }) => String(level),
  ...HISTORY_ONLY,
};
