import { commitmentOf } from "../../core/commitment.ts";
import { liesIf } from "./board.ts";
import type { Reveal } from "./views.ts";

/** Whether the secret is the one that was committed to, every hit was announced, and only the admitted lie was false. */
export function isFair(
  proofId: string,
  number: number,
  { secret, salt, guesses, lieAt }: Reveal,
  commitment: string,
): boolean {
  if (secret === undefined || salt === undefined) return false;
  return (
    commitmentOf(proofId, number, secret, salt) === commitment &&
    guesses.every(({ value, feedback }) => (value === secret) === (feedback === "correct")) &&
    liesIf(secret, guesses).join() === String(lieAt ?? "")
  );
}
