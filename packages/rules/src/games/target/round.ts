// A round of Target, and how each event changes it.

import { startClock, type Clock } from "../../core/clock.ts";
import { unknownEvent } from "../../core/game.ts";
import { changeById, findById } from "../../core/keyed.ts";
import type { Company, Entrant, Withdrawal } from "../../core/player.ts";
import type { BaseSeat } from "../../core/seats.ts";
import type { Puzzle, Step, Way } from "./steps.ts";

export const TARGET_LEVELS = 5;

export interface TargetSettings {
  /** The tiles, the signs and the size of the target. */
  readonly level: number;
  /** The round's clock, or 0 for none. */
  readonly roundSeconds: number;
  /** The countdown before the round, during which moves are refused. */
  readonly countdownSeconds: number;
}

export interface Seat extends BaseSeat {
  /** Their best so far, and when they found it. */
  readonly way?: Way;
  readonly foundAt?: number;
  readonly moves?: number;
  readonly done?: true;
}

export interface Target extends Puzzle {
  readonly settings: TargetSettings;
  readonly company: Company;
  /** A shortest way. */
  readonly best: readonly Step[];
  readonly seats: readonly Seat[];
  readonly startedAt: number | null;
  readonly clock: Clock | null;
  readonly ended: "done" | "clock" | "stopped" | null;
}

export type TargetEvent =
  | { type: "submit"; id: string; way: Way; at: number; done?: true }
  | { type: "done"; id: string }
  | { type: "withdraw"; id: string; why: Withdrawal; at?: number }
  | { type: "enter"; entrant: Entrant }
  | { type: "clock"; clock: Clock | null }
  | { type: "end"; how: "clock" | "stopped" };

export function isLooking({ done, withdrawn }: Seat): boolean {
  return !done && !withdrawn;
}

/** Below zero if the first is the better: nearer, and then with fewer tiles. */
export function compareWays(target: number, a: Way, b: Way): number {
  return Math.abs(a.value - target) - Math.abs(b.value - target) || a.steps.length - b.steps.length;
}

export function accuracyOf({ target, best }: Pick<Target, "target" | "best">, { value, steps }: Way): number {
  if (value === target) return 100 - 5 * (steps.length - best.length);
  return Math.max(0, Math.round(50 - (500 * Math.abs(value - target)) / target));
}

/** Whether a way missed with nothing but + and −, where the shortest multiplies. */
export function onlyAdds({ target, best }: Pick<Target, "target" | "best">, { value, steps }: Way): boolean {
  const adds = steps.every(([, sign]) => sign === "+" || sign === "-");
  return value !== target && adds && best.some(([, sign]) => sign === "*");
}

export function beginTarget(round: Target, at: number): Target {
  return round.ended
    ? round
    : { ...round, startedAt: at, clock: startClock(at, round.settings.roundSeconds) };
}

function withSeat(round: Target, id: string, change: (seat: Seat) => Partial<Seat>): Target {
  const seats = changeById(round.seats, id, (seat) => ({ ...seat, ...change(seat) }));
  return seats.some(isLooking) ? { ...round, seats } : { ...round, seats, clock: null, ended: "done" };
}

export function applyTargetEvent(round: Target, event: TargetEvent): Target {
  switch (event.type) {
    case "submit":
      return withSeat(round, event.id, ({ way, moves = 0 }) => ({
        ...((!way || compareWays(round.target, event.way, way) < 0) && { way: event.way, foundAt: event.at }),
        moves: moves + 1,
        done: event.done,
      }));
    case "done":
      return withSeat(round, event.id, () => ({ done: true }));
    case "withdraw":
      return withSeat(round, event.id, () => ({ withdrawn: event.why, leftAt: event.at }));
    case "enter":
      return findById(round.seats, event.entrant.id)
        ? withSeat(round, event.entrant.id, () => ({ withdrawn: undefined, leftAt: undefined }))
        : { ...round, seats: [...round.seats, event.entrant] };
    case "clock":
      if (event.clock) return { ...round, clock: event.clock };
      // In the countdown there is no clock yet, and none must be started.
      return { ...round, clock: null, settings: { ...round.settings, roundSeconds: 0 } };
    case "end":
      return { ...round, clock: null, ended: event.how };
    default:
      return unknownEvent(event);
  }
}
