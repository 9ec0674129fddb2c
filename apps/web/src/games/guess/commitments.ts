import { LIMITS, type GuessRound, type RoomOf } from "@numberhall/protocol";
import { commitmentOf, judgeGuesses, type RaceReplay } from "@numberhall/rules/guess";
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
  const { commitment, guesses = [] } = room.round ?? {};
  if (!commitment) return;
  lastNoted = key;
  const earlier = notes();
  if (earlier.some((note) => note.key === key)) return;
  const note: Note = { key, commitment, early: guesses.length === 0, at: Date.now() };
  remember("commitments", JSON.stringify([note, ...earlier].slice(0, KEPT)));
}

/** A fixed secret proves nothing unless the answers were about that secret. */
function answersFit({ hints, guesses }: GuessRound, secret: number): boolean {
  const values = guesses.map(({ value }) => value);
  const said = ({ feedback, hint }: (typeof guesses)[number]): string =>
    [feedback, hint?.kind, hint && "value" in hint && hint.value].join();
  return judgeGuesses(hints, secret, values).map(said).join() === guesses.map(said).join();
}

/** For a finished round. Null when the viewer had no secret to check. */
export function checkFairness(room: RoomOf<"guess">): Fairness | null {
  if (!room.round) return null;
  const { number, secret, salt } = room.round;
  const note = notes().find(({ key }) => key === keyOf(room));
  const commitment = note?.commitment ?? room.round.commitment;
  if (!commitment) return null;
  const holds =
    secret !== undefined &&
    salt !== undefined &&
    commitmentOf(room.code, number, secret, salt) === commitment &&
    answersFit(room.round, secret);
  const verdict = !holds ? "broken" : note?.early ? "fair" : "unwitnessed";
  return { verdict, input: [room.code, number, secret, salt].join(":"), commitment };
}

/** Null for a replay that was stored without its commitments. */
export function checkReplay(
  { code, number }: RaceReplay,
  { secret, salt, commitment }: RaceReplay["racers"][number],
): Fairness | null {
  if (!code || !number || !salt || !commitment) return null;
  const verdict = commitmentOf(code, number, secret, salt) === commitment ? "recorded" : "broken";
  return { verdict, input: [code, number, secret, salt].join(":"), commitment };
}
