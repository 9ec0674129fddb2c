// Everything that happens later. `dueAt` says when, from the state alone, and `runDue` does it on any server.

import { LIMITS } from "@numberhall/protocol";
import {
  DAILY_GRACE_MS,
  DAILY_ID,
  dailyClosesAt,
  earliest,
  EXTENSION_MS,
  findById,
  isLevel,
  OVERDUE_MS,
  type Absence,
  type Challenge,
} from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { isSpectatorDue, seatSpectatorIfDue } from "./host-plays.ts";
import { endIntroductionIfDue, introductionEndsAt } from "./introductions.ts";
import { isUnattended } from "./match.ts";
import { isAnyonePresent, isSeated, presentMembers, seatedMember } from "./members.ts";
import { policyOf } from "./policy.ts";
import { missingRivals, startRound } from "./rounds.ts";
import { shutOut, withdraw } from "./seats.ts";
import { rulesIn, runningRound, type RoomState } from "./state.ts";
import { awaitsLevels } from "./levels.ts";

const HANDOVER_MS = 20_000;
/** The server that stores a result records it at once. Others wait this long before they step in. */
export const RECORDING_MS = 2_000;
/** Expiry is rounded up, so that most moves need not rewrite the due index. */
const EXPIRY_STEP_MS = 60_000;

function isRankedDaily(challenge: Challenge | null): challenge is Challenge & { isUnranked?: undefined } {
  return challenge?.id === DAILY_ID && !challenge.isUnranked;
}

/** A room that everyone has left, and that has no result to come back for, soon makes way for another. */
function expiresAt({ activeAt, hostId, results, members, challenge, match }: RoomState): number {
  // Only a Daily that was begun on its day can be played after it. Once it closes, its answers are no secret.
  if (isRankedDaily(challenge)) return challenge.closesAt - (match.round === 0 ? DAILY_GRACE_MS : 0);
  // The room is the proof that its player has had their one try.
  if (challenge) return Math.max(challenge.closesAt, activeAt + LIMITS.emptyRoomMs);
  const isEmpty =
    hostId === "" && results.length === 0 && !members.some((each) => isSeated(each) && !isLevel(each.kind));
  return activeAt + (isEmpty ? LIMITS.emptyRoomMs : LIMITS.idleRoomMs);
}

function handoverAt(room: RoomState): number | null {
  const host = seatedMember(room, room.hostId);
  if (host?.awaySince == null || !isAnyonePresent(room)) return null;
  return policyOf(room).waitsForHost ? null : host.awaySince + HANDOVER_MS;
}

/** The away players whom the round is waiting for, each with the time at which they are withdrawn. */
function absences(room: RoomState): (Absence & { until: number })[] {
  const { absences } = rulesIn(room);
  if (!room.round || room.phase !== "playing" || room.pause) return [];
  // An absence matters only while someone is there to wait.
  const anyAway = room.members.some(
    ({ id, role, awaySince }) => awaySince !== null && (role === "player" || id === room.hostId),
  );
  if (!anyAway || !isAnyonePresent(room)) return [];
  // Phones go to sleep in a pause, so the wait begins again after it.
  const { resumedAt = 0 } = room.round;
  return absences
    .of(room.round.play, (id) => findById(room.members, id)?.awaySince ?? null)
    .map((absence) => ({ ...absence, until: Math.max(absence.since, resumedAt) + absences.patienceMs }));
}

function phaseDueAt(room: RoomState): number | null {
  if (!room.round) return null;
  if (isSpectatorDue(room)) return room.activeAt;
  if (room.pause) return room.pause.endsAt ?? null;
  if (room.phase === "countdown") return introductionEndsAt(room) ?? room.round.startsAt;
  if (room.phase === "results")
    return isAnyonePresent(room) && !awaitsLevels(room) ? (room.match.nextAt ?? null) : null;
  const { clocks, bots } = rulesIn(room);
  const { play, pausedMs = 0 } = room.round;
  const inGame = earliest(clocks.dueAt(play), bots.dueAt(play));
  return absences(room).reduce(
    (due, { until }) => earliest(due, until),
    inGame === null ? null : inGame + pausedMs,
  );
}

export function dueAt(room: RoomState): number {
  const recordingAt = (room.unrecorded[0]?.at ?? Infinity) + RECORDING_MS;
  if (room.expired) return room.activeAt;
  const expiry = Math.ceil(expiresAt(room) / EXPIRY_STEP_MS) * EXPIRY_STEP_MS;
  const coverEndsAt = room.covers.reduce((soonest, { until }) => Math.min(soonest, until), Infinity);
  return Math.min(
    expiry,
    recordingAt,
    coverEndsAt,
    phaseDueAt(room) ?? Infinity,
    handoverAt(room) ?? Infinity,
  );
}

/** Ends a room for good. A round that is running is stopped, and counts against nobody. */
export function closeRoom(draft: Draft): void {
  const round = runningRound(draft.room);
  if (round) draft.play(draft.game.stop(round.play, ""));
  draft.emit({ type: "expire" });
}

function expire(draft: Draft): void {
  const abandoned = runningRound(draft.room);
  // Walking away from a begun round without a clock must count as losing it, or quitting would help.
  if (abandoned) {
    const { game } = draft;
    const moved = new Set(
      game.result(abandoned.play).finishes.flatMap(({ playerId, moves }) => (moves > 0 ? [playerId] : [])),
    );
    for (const { playerId } of game.absences.of(abandoned.play, () => 0))
      if (moved.has(playerId)) withdraw(draft, playerId, "away");
  }
  closeRoom(draft);
}

/** A change of time zone moves the end of a day, and its Daily's room must last exactly as long. */
function followCalendar(draft: Draft): void {
  const [{ challenge }, { calendar }] = [draft.room, draft];
  if (!isRankedDaily(challenge) || !calendar) return;
  const closesAt = dailyClosesAt(calendar, challenge.day);
  if (closesAt !== challenge.closesAt) draft.emit({ type: "change-challenge", closesAt });
}

function runRound(draft: Draft): void {
  endIntroductionIfDue(draft);
  const { moment, gameMoment } = draft;
  const { phase, round } = draft.room;
  if (round && phase === "countdown" && round.startsAt <= moment.now) {
    draft.emit({ type: "begin", at: moment.now - round.startsAt > OVERDUE_MS ? moment.now : round.startsAt });
  }
  while (draft.room.phase === "playing" && draft.room.round) {
    const [{ clocks, bots }, { play }] = [draft.game, draft.room.round];
    const event = clocks.run(play, gameMoment) ?? bots.run(play, gameMoment);
    if (!event) break;
    draft.play(event);
  }
}

export function runDue(draft: Draft): void {
  const { now, servingSince } = draft.moment;
  if (!draft.state || draft.state.expired) return;
  followCalendar(draft);
  if (now >= expiresAt(draft.room)) {
    expire(draft);
    return;
  }
  for (const { id, until } of draft.room.covers) if (until <= now) shutOut(draft, id, "left");
  if ((draft.room.pause?.endsAt ?? Infinity) <= now) draft.emit({ type: "resume-room" });
  if (!draft.room.pause) runRound(draft);
  seatSpectatorIfDue(draft);
  if (draft.room.phase === "results" && (phaseDueAt(draft.room) ?? Infinity) <= now) {
    const isHeld = missingRivals(draft.room).length > 0 || isUnattended(draft.room);
    if (isHeld || !startRound(draft).ok) draft.emit({ type: "pause" });
  }
  // Nobody is blamed for being away until they have had time to come back from an outage.
  if (now < servingSince + EXTENSION_MS) return;
  for (const { playerId, until } of absences(draft.room)) if (until <= now) withdraw(draft, playerId, "away");
  if ((handoverAt(draft.room) ?? Infinity) > now) return;
  const [next] = presentMembers(draft.room);
  if (next) draft.emit({ type: "host", id: next.id, ownerId: draft.room.ownerId });
}
