// Who the next round of a match is for, and what happens when they are missing.

import { gameNamed, hasQueue, planOf } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { membersAs, seatedMember } from "./members.ts";
import { playedPlanOf, type RoomState, type Seated } from "./state.ts";

/** Someone who is only reloading the page is still dealt in. */
const STILL_EXPECTED_MS = 30_000;
/** A connection that ends this soon after its player said that they were going did not merely drop. */
const WALKING_OFF_MS = 2_000;

export function isExpected({ awaySince, walkedOffAt = -Infinity }: Seated, now: number): boolean {
  if (awaySince === null) return true;
  return now - awaySince < STILL_EXPECTED_MS && awaySince - walkedOffAt > WALKING_OFF_MS;
}

/** Between the rounds of a match for two, the two. Nobody else is dealt into it. */
function rivalIds(room: RoomState): readonly string[] | null {
  const { phase, match, round, game, results } = room;
  if (phase !== "results" || match.over || !gameNamed(game).match.pairs || hasQueue(round?.line)) return null;
  if (planOf(room).seating === "all" || playedPlanOf(room).seating === "all") return null;
  // The computer that fills an odd seat has no result, and so is nobody's rival for a match.
  const players = results.at(-1)?.players ?? [];
  return players.length === 2 ? players.map(({ playerId }) => playerId) : null;
}

/** Everyone who would be dealt into the next round if they were here. */
export function contenders(room: RoomState): Seated[] {
  const ids = rivalIds(room);
  return membersAs(room, "player").filter(({ id }) => ids?.includes(id) ?? true);
}

/** The rivals without whom the match cannot go on, and who are away. */
export function missingRivals(room: RoomState): Seated[] {
  return rivalIds(room) ? contenders(room).filter(({ awaySince }) => awaySince !== null) : [];
}

export function endMatchIfRivalHasGone(draft: Draft): void {
  const { room } = draft;
  if (rivalIds(room)?.some((id) => seatedMember(room, id)?.role !== "player"))
    draft.emit({ type: "end-match" });
}

/** A match that stopped for want of a player goes on by itself when one comes back. */
export function resumeMatch(draft: Draft): void {
  const { phase, match, options, projected } = draft.room;
  if (
    phase === "results" &&
    !projected &&
    !match.over &&
    match.nextAt === undefined &&
    options.advance === "auto"
  )
    draft.emit({ type: "resume" });
}
