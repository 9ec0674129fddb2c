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

/** With own secrets, two players on one device have different commitments. */
function keyOf({ code, round, you }: Room, part?: number): string {
  return [code, round?.number, you.id, part].join(" ").trim();
}

function notes(): Note[] {
  try {
    // A code can be given to a new room once the old one has expired.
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
