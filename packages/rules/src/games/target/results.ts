// How a round of Target went for each player, and what their profile keeps of it.

import type { Finish, RoundFinish } from "../../core/player.ts";
import type { Records } from "../../core/records.ts";
import { accuracyOf, compareWays, onlyAdds, type Seat, type Target, type TargetEvent } from "./round.ts";
import type { Way } from "./steps.ts";

export type Placed = Seat & { readonly way: Way; readonly place: number };

/** Everyone who has made a number, by id and best first. Equals share a place, however quick they were. */
export function placesOf({ seats, target }: Target): Map<string, Placed> {
  const placed = new Map<string, Placed>();
  let above: Placed | undefined;
  const tried = seats.filter((seat): seat is Seat & { way: Way } => seat.way !== undefined);
  for (const seat of tried.sort((a, b) => compareWays(target, a.way, b.way))) {
    const isLevel = above !== undefined && compareWays(target, above.way, seat.way) === 0;
    above = { ...seat, place: isLevel && above ? above.place : placed.size + 1 };
    placed.set(seat.id, above);
  }
  return placed;
}

/** A hit has played the round out, and so has whoever was still looking with a number in hand when time ran out. */
function endingOf(
  { ended, target }: Target,
  { way, done, withdrawn, leftAt: stoppedAt }: Seat,
): Partial<Finish> {
  if (way && (done || way.value === target)) return {};
  if (withdrawn === "removed") return { cutShort: withdrawn, incomplete: "interrupted", stoppedAt };
  if (withdrawn) return { cutShort: withdrawn, incomplete: way ? "abandoned" : "unplayed", stoppedAt };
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

export interface TargetRecordTypes {
  round: Target;
  event: TargetEvent;
  score: TargetScore;
  record: object;
  history: object;
  filter: object;
  rows: object;
}

/** A round counts in a player's history, and for no board: any solver finds the shortest way. */
export const targetRecords: Records<TargetRecordTypes> = {
  scores(round) {
    if (!round.ended) return [];
    const people = new Set(round.seats.flatMap(({ id, kind }) => (kind === "person" ? [id] : [])));
    return targetFinishes(round)
      .filter(({ playerId }) => people.has(playerId))
      .map(({ points, feats, habit, ...finish }) => ({
        ...finish,
        game: "target",
        level: round.settings.level,
      }));
  },
  variant: ({ level }) => String(level),
  empty: {},
  add: (record) => record,
  history: () => ({}),
  rankings: () => [],
  boards: {},
};
