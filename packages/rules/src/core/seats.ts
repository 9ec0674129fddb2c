// The seats of a round that people can leave and come back to.

import type { Audience } from "./game.ts";
import { findById } from "./keyed.ts";
import type { Entrant, Finish, Withdrawal } from "./player.ts";

/** Someone who leaves keeps their seat, so that their moves stay. This bounds how many a round can collect. */
export const MOST_SEATS = 2_000;

export interface BaseSeat extends Entrant {
  readonly withdrawn?: Withdrawal;
  readonly leftAt?: number;
}

/** Someone who resigned or was removed is out for the rest of the round. */
export function mayReturn({ withdrawn }: BaseSeat): boolean {
  return withdrawn === "left" || withdrawn === "away";
}

/** Whether this player can have their seat back, or else a new one. */
export function mayEnter(seats: readonly BaseSeat[], playerId: string): boolean {
  const seat = findById(seats, playerId);
  return seat ? mayReturn(seat) : seats.length < MOST_SEATS;
}

/** How the round ended for someone who was withdrawn before they had played it out. */
export function withdrawnEnding({ withdrawn, leftAt }: BaseSeat, hasMoved: boolean): Partial<Finish> {
  const incomplete = withdrawn === "removed" ? "interrupted" : hasMoved ? "abandoned" : "unplayed";
  return { cutShort: withdrawn, incomplete, stoppedAt: leftAt };
}

/** The seats of those of these players whose standing the audience may see. `leaders` are the best first. */
export function visibleSeats<Seat extends BaseSeat>(
  seats: readonly Seat[],
  playerIds: readonly string[],
  { viewerId, places }: Audience,
  leaders: () => readonly string[],
): Seat[] {
  const visible = places === Infinity ? null : new Set([viewerId, ...leaders().slice(0, places)]);
  return playerIds.flatMap((id) => ((visible?.has(id) ?? true) ? (findById(seats, id) ?? []) : []));
}
