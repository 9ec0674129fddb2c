// The commitments that this device was shown while a round ran. Only those make a check worth anything.
import { LIMITS, type Room } from "@numberhall/protocol";
import { recall, remember } from "../../app/storage.ts";
import type { Fairness } from "./fairness.ts";

const KEPT = 60;

interface Note {
  key: string;
  commitment: string;
  /** Whether it came before the first guess. */
  early: boolean;
  at: number;
}

/** Saves reading the storage again on every change to the room. */
let lastNoted = "";

/**
 * Homework that is reopened has its old room's code and counts from 1 again, so only `proofId` tells its rounds apart.
 * With own secrets, two players on one device have different commitments.
 */
function keyOf({ round, you }: Room, part?: number): string {
  return [round?.proofId, round?.number, you.id, part].join(" ").trim();
}

function notes(): Note[] {
  try {
    // A room that has been idle for this long is gone.
    return (JSON.parse(recall("commitments") ?? "[]") as Note[]).filter(
      ({ at }) => Date.now() - at < LIMITS.idleRoomMs,
    );
  } catch {
    return [];
  }
}

/** Called with every change to the room. Only the first commitment of a round, or of a numbered `part` of it, is kept. */
export function noteCommitment(
  room: Room,
  commitment: string | undefined,
  early: boolean,
  part?: number,
): void {
  const key = keyOf(room, part);
  if (key === lastNoted || room.phase === "results" || !commitment) return;
  lastNoted = key;
  const earlier = notes();
  if (earlier.some((note) => note.key === key)) return;
  const note: Note = { key, commitment, early, at: Date.now() };
  remember("commitments", JSON.stringify([note, ...earlier].slice(0, KEPT)));
}

/** The commitment to check a finished round against, and the verdict if the check holds. `shown` is the one in the view. */
export function witnessed(
  room: Room,
  shown?: string,
  part?: number,
): { commitment?: string; verdict: Fairness["verdict"] } {
  const note = notes().find(({ key }) => key === keyOf(room, part));
  return { commitment: note?.commitment ?? shown, verdict: note?.early ? "fair" : "unwitnessed" };
}
