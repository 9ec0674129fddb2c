import type { GuessRound, RoomOf } from "@numberhall/protocol";
import { committedText } from "@numberhall/rules";
import {
  answersTo,
  firstCommitment,
  openingOf,
  type GuessResult,
  type RaceReplay,
  type ReplayedRacer,
  type VariantName,
} from "@numberhall/rules/guess";
import { t } from "../../../app/text.ts";
import { witnessed } from "../../../components/fairness/commitments.ts";
import type { Fairness } from "../../../components/fairness/fairness.ts";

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
  const revealed = secret !== undefined && salt !== undefined && { secret, salt, lieAt, legs };
  const isFair =
    revealed &&
    answersFit(room.round, revealed.secret) &&
    openingOf({ proofId, number }, revealed, commitment);
  // A sprint has a commitment for each secret, and any of them fixes the first, which is the one in its replay.
  const shown = isFair ? firstCommitment({ proofId, number }, revealed) : { secret, salt, commitment };
  const input = committedText(proofId, number, shown.secret, shown.salt);
  return { verdict: isFair ? verdict : "broken", input, commitment: shown.commitment, ...wordsFor(variant) };
}

/** Null for an old replay, which has no commitments or shows them only to its players. */
export function checkReplay(
  { proofId, number, settings }: RaceReplay,
  racer: ReplayedRacer,
): Fairness | null {
  const { secret, salt, commitment } = racer;
  if (!proofId || !number || !salt || !commitment) return null;
  const opening = openingOf({ proofId, number }, { ...racer, salt }, commitment);
  const verdict = opening?.value === secret && opening.salt === salt ? "recorded" : "broken";
  const input = committedText(proofId, number, secret, salt);
  return { verdict, input, commitment, ...wordsFor(settings.variant) };
}
