import type { GuessRound, RoomOf } from "@numberhall/protocol";
import {
  answersTo,
  openingOf,
  type GuessResult,
  type RaceReplay,
  type ReplayedRacer,
  type VariantName,
} from "@numberhall/rules/guess";
import { t } from "../../../app/text.ts";
import { witnessed, type Fairness } from "../../../components/fairness/commitments.ts";

function wordsFor(variant: VariantName = "plain"): Pick<Fairness, "checked" | "note"> {
  const hasNote = variant === "lie" || variant === "sprint";
  return {
    checked: t("page.guess.fairness.checked", { variant }),
    note: hasNote ? t("page.guess.fairness.salt", { variant }) : undefined,
  };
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
  const { proofId, number, secret, salt, lieAt, legs, variant } = room.round;
  const { commitment, verdict } = witnessed(room, room.round.commitment);
  if (!commitment) return null;
  const opening =
    secret !== undefined && salt !== undefined && answersFit(room.round, secret)
      ? openingOf({ proofId, number }, { secret, salt, lieAt, legs }, commitment)
      : undefined;
  const input = [proofId, number, opening?.value ?? secret, opening?.salt ?? salt].join(":");
  return { verdict: opening ? verdict : "broken", input, commitment, ...wordsFor(variant) };
}

/** Null for an old replay, which has no commitments or shows them only to its players. */
export function checkReplay(
  { proofId, number, settings }: RaceReplay,
  racer: ReplayedRacer,
): Fairness | null {
  const { secret, salt, commitment } = racer;
  if (!proofId || !number || !salt || !commitment) return null;
  const verdict = openingOf({ proofId, number }, { ...racer, salt }, commitment) ? "recorded" : "broken";
  const input = [proofId, number, secret, salt].join(":");
  return { verdict, input, commitment, ...wordsFor(settings.variant) };
}
