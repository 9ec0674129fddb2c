import type { Decision } from "../core/decision.ts";

export function accepted<T>(decision: Decision<T>) {
  if (!decision.ok) throw new Error(`Refused: ${decision.error.message}`);
  return decision.value;
}

export function refusal(decision: Decision<unknown>) {
  if (decision.ok) throw new Error(`Accepted: ${JSON.stringify(decision.value)}`);
  return decision.error;
}
