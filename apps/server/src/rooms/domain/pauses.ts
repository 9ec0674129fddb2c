// The host's pause. The game knows nothing of it: it is given a clock that stood still, and its views are put right.

import type { Pause } from "@numberhall/protocol";
import { DONE, findById, refuse, type Decision } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { asShown, isOnScreens, seatedMember } from "./members.ts";
import { policyOf } from "./policy.ts";
import type { RoomState, Seated } from "./state.ts";

/** Players have this long to pick their phones up again. */
const RESUMING_MS = 3_000;
/** A pause never ends by itself, or a match would play on in an empty room. After this long, anyone may end it. */
const HOST_ONLY_MS = 600_000;
const DEADLINE = /^endsAt$|EndsAt$/;

/** A class waits for its teacher for as long as the teacher is there. */
function opensAt(room: RoomState, pausedAt: number): number | undefined {
  if (!policyOf(room).waitsForHost) return pausedAt + HOST_ONLY_MS;
  const awaySince = seatedMember(room, room.hostId)?.awaySince;
  return awaySince === null ? undefined : Math.max(pausedAt, awaySince ?? 0) + HOST_ONLY_MS;
}

export function pauseRoom(draft: Draft, { id }: Seated): Decision<undefined> {
  const { room } = draft;
  if (room.public) return refuse("not_host", "error.room.strangers");
  if (room.phase === "lobby" || room.match.over) return refuse("wrong_phase", "error.round.none");
  if (!room.pause || room.pause.endsAt) draft.emit({ type: "pause-room", id });
  return DONE;
}

export function resumeRoom(draft: Draft, member: Seated): Decision<undefined> {
  const [{ room }, { now }] = [draft, draft.moment];
  const { pause, phase } = room;
  const isOpen = pause && (opensAt(room, pause.at) ?? Infinity) <= now;
  const refusal = !isOpen && policyOf(room).whyNot(member, "configure");
  if (refusal) return refusal;
  if (pause && !pause.endsAt)
    draft.emit({ type: "resume-room", endsAt: phase === "playing" ? now + RESUMING_MS : undefined });
  return DONE;
}

export function pauseView(room: RoomState): Pause | undefined {
  if (!room.pause) return undefined;
  const { byId, at, endsAt } = room.pause;
  const member = findById(room.members, byId);
  const name = member && isOnScreens(room, member) ? asShown(room, member).name : "";
  return { name, at, endsAt, opensAt: opensAt(room, at) };
}

/** A game's view with its deadlines on the room's clock. Any part that has none stays the same object, so it is quick to compare. */
export function onRoomClock<View>(view: View, pausedMs = 0): View {
  if (pausedMs === 0 || typeof view !== "object" || view === null) return view;
  let copy: Record<string, unknown> | undefined;
  for (const [key, value] of Object.entries(view) as [string, unknown][]) {
    const shifted =
      typeof value === "number" && DEADLINE.test(key) ? value + pausedMs : onRoomClock(value, pausedMs);
    if (Object.is(shifted, value)) continue;
    copy ??= Object.assign(Array.isArray(view) ? [] : {}, view) as Record<string, unknown>;
    copy[key] = shifted;
  }
  return (copy ?? view) as View;
}
