// A host who opens a big screen is asked whether they play.

import { DONE, type Decision } from "@numberhall/rules";
import type { Draft } from "./draft.ts";
import { seatedMember } from "./members.ts";
import { checkSpace, join } from "./seats.ts";
import { rulesIn, runningRound, type RoomState, type Seated } from "./state.ts";

/** Whether a host who said no has no round left to finish. */
export function isSpectatorDue(room: RoomState): boolean {
  const [{ nextSpectatorId: id }, round] = [room, runningRound(room)];
  return id !== "" && !(round && rulesIn(room).isIn(round.play, id));
}

export function seatSpectatorIfDue(draft: Draft): void {
  if (!isSpectatorDue(draft.room)) return;
  const member = seatedMember(draft.room, draft.room.nextSpectatorId);
  draft.emit({ type: "host-answered", nextSpectatorId: "" });
  if (member) join(draft, member.id, { name: member.name, as: "spectator" });
}

export function answerHostPlays(
  draft: Draft,
  { plays }: { plays: boolean },
  host: Seated,
): Decision<undefined> {
  const space = plays || host.role === "spectator" ? DONE : checkSpace(draft.room, "spectator", host);
  if (!space.ok) return space;
  draft.emit({ type: "host-answered", nextSpectatorId: plays ? "" : host.id });
  return plays ? join(draft, host.id, { name: host.name, as: "player" }) : DONE;
}
