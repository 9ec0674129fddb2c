// The rules that the peers play: Numberhall's Custom round with a shared secret and no hints.
// A peer answers the mover and shows rivals each player's attempts. It stores nothing, and recognises no repeated request.
import { randomInt } from "node:crypto";

export const MAX = 1_000_000_000;
export const ATTEMPTS = 100;

/** @returns {number} */
export function drawSecret() {
  return randomInt(1, MAX + 1);
}

/**
 * @param {{ round: number, secret: number, status: string, guesses: number[] }} racer
 * @param {{ round?: unknown, value?: unknown } | undefined} move
 * @returns {{ error: string } | { result: { value: number, attempt: number, feedback: string }, status: string }}
 */
export function judge({ round, secret, status, guesses }, move) {
  const value = move?.value;
  if (move?.round !== round) return { error: "stale_round" };
  if (status !== "guessing" || typeof value !== "number" || !Number.isInteger(value))
    return { error: "invalid_move" };
  if (value < 1 || value > MAX || guesses.includes(value)) return { error: "invalid_move" };
  const attempt = guesses.length + 1;
  const feedback = value < secret ? "low" : value > secret ? "high" : "correct";
  return {
    result: { value, attempt, feedback },
    status: feedback === "correct" ? "won" : attempt === ATTEMPTS ? "out" : "guessing",
  };
}
