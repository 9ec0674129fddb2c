// What the room's page and the big screen work out about introductions, pauses and skipping.

import type { Room } from "@numberhall/protocol";
import { session } from "../../app/session.svelte.ts";
import { t } from "../../app/text.ts";
import { otherPeople } from "../../components/players.ts";
import { partsOf } from "../../games/registry.ts";

/** Whether the viewer can pause, resume and skip. */
export function maySteer(room: Room): boolean {
  return room.you.may.includes("configure") && !room.public;
}

/** The key with which the host steers, by its place, so that it works in any alphabet. A shortcut or an open dialog gives none. */
export function steeringKey(room: Room, event: KeyboardEvent): string | undefined {
  const { code, repeat, ctrlKey, metaKey, altKey } = event;
  const isPlain = !(repeat || ctrlKey || metaKey || altKey);
  return isPlain && maySteer(room) && !document.querySelector("dialog[open]") ? code : undefined;
}

/** Someone who plays alone and against no clock has nothing to pause, and between rounds only a wait can be. */
export function offersPause(room: Room): boolean {
  const { phase, match, pause, round } = room;
  if (!maySteer(room) || phase === "lobby") return false;
  if (pause) return true;
  if (phase === "results") return match.nextAt !== undefined;
  return otherPeople(room, room.players).length > 0 || round?.endsAt != null;
}

export function togglePause({ code, pause }: Room): Promise<unknown> {
  return session.ask(pause && !pause.endsAt ? "room:resume" : "room:pause", { code });
}

/** Whether a pause hides the round. An introduction, a reveal and results are worth talking over, and give nothing away. */
export function isCovered(room: Room): boolean {
  const { pause, phase, introduction, game } = room;
  return (
    pause !== undefined && phase !== "results" && !introduction && !partsOf(game, "play").isRevealing?.(room)
  );
}

export function roundTitle({ match: { round, rounds, endless } }: Room): string {
  return endless ? t("page.flow.round", { round }) : t("page.match.round", { round, rounds });
}

/** Whether the viewer is a host who has a player's seat, in a room where no host has said if they play. */
export function isHostUnasked({ you, hostAnswered }: Room): boolean {
  return !hostAnswered && you.may.includes("configure") && (you.seat ?? you.role) === "player";
}
