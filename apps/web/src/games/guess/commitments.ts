import { LIMITS, type GuessRound, type RoomOf } from "@numberhall/protocol";
import {
  answersTo,
  openingOf,
  type GuessResult,
  type RaceReplay,
  type ReplayedRacer,
  type VariantName,
} from "@numberhall/rules/guess";
import { recall, remember } from "../../app/storage.ts";

const KEPT = 30;

interface Note {
  key: string;
  commitment: string;
  /** Whether it came before the viewer's first guess. */
  early: boolean;
  at: number;
}

export interface Fairness {
  /**
   * `unwitnessed`: the secret matches, but this page did not see the commitment before the first guess.
   * `recorded`: it matches the commitment that a replay holds.
   */
  verdict: "fair" | "unwitnessed" | "recorded" | "broken";
  /** The text that was hashed. */
  input: string;
  variant?: VariantName;
  commitment: string;
}

/** Saves reading the storage again on every change to the room. */
let lastNoted = "";

/** With own secrets, two players on one device have different commitments. */
function keyOf({ code, round, you }: RoomOf<"guess">): string {
  return `${code} ${round?.number} ${you.id}`;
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

/** Called with every change to the room. Only the first commitment of a round is kept. */
export function noteCommitment(room: RoomOf<"guess">): void {
  const key = keyOf(room);
  if (key === lastNoted || room.phase === "results") return;
  const { commitment, guesses = [], previous } = room.round ?? {};
  if (!commitment) return;
  lastNoted = key;
  const earlier = notes();
  if (earlier.some((note) => note.key === key)) return;
  const note: Note = { key, commitment, early: guesses.length === 0 && !previous, at: Date.now() };
  remember("commitments", JSON.stringify([note, ...earlier].slice(0, KEPT)));
}

/** A fixed secret proves nothing unless the answers were about that secret. */
function answersFit(round: GuessRound, secret: number): boolean {
  const { guesses, lieAt } = round;
  const values = guesses.map(({ value }) => value);
  const said = ({ feedback, hint, placed, misplaced }: GuessResult): string =>
    [feedback, placed, misplaced, hint?.kind, hint && "value" in hint && hint.value].join();
  return answersTo(round, { value: secret, lieAt }, values).map(said).join() === guesses.map(said).join();
}

/** For a finished round. Null when the viewer had no secret to check. */
export function checkFairness(room: RoomOf<"guess">): Fairness | null {
  if (!room.round) return null;
  const { code } = room;
  const { number, secret, salt, lieAt, legs, variant } = room.round;
  const note = notes().find(({ key }) => key === keyOf(room));
  const commitment = note?.commitment ?? room.round.commitment;
  if (!commitment) return null;
  const opening =
    secret !== undefined && salt !== undefined && answersFit(room.round, secret)
      ? openingOf({ code, number }, { secret, salt, lieAt, legs }, commitment)
      : undefined;
  const verdict = !opening ? "broken" : note?.early ? "fair" : "unwitnessed";
  const input = [code, number, opening?.value ?? secret, opening?.salt ?? salt].join(":");
  return { verdict, input, commitment, variant };
}

/** Null for a replay that was stored without its commitments. */
export function checkReplay({ code, number, settings }: RaceReplay, racer: ReplayedRacer): Fairness | null {
  const { secret, salt, commitment } = racer;
  if (!code || !number || !salt || !commitment) return null;
  const verdict = openingOf({ code, number }, { ...racer, salt }, commitment) ? "recorded" : "broken";
  return { verdict, input: [code, number, secret, salt].join(":"), commitment, variant: settings.variant };
}
