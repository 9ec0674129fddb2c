import type { Decision } from "../core/decision.ts";

export function accepted<T>(decision: Decision<T>) {
  if (!decision.ok) throw new Error(`Refused: ${decision.error.message}`);
  return decision.value;
}

/** What a player is told. The keys and parameters behind it are tested with the catalogue. */
export function refusal(decision: Decision<unknown>) {
  if (decision.ok) throw new Error(`Accepted: ${JSON.stringify(decision.value)}`);
  const { code, message } = decision.error;
  return { code, message };
}
