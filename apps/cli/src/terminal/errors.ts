import { t, type Message } from "@numberhall/messages";
import { messageOf, type Decision, type Refusal } from "@numberhall/rules";

/** An error that the user can put right. They are shown its message as one line, with no stack. */
export class UserError extends Error {}

/**
 * Words a message that a server sent, or else gives the English that came with it. A newer server may send
 * a key or parameters that this catalogue does not know.
 */
export function serverText(message: Message | undefined, english: string): string {
  try {
    return message && t.has(message.key) ? t(message) : english;
  } catch {
    return english;
  }
}

export function refusalText(error: Refusal["error"]): string {
  return serverText(messageOf(error), error.message);
}

/** Gives what was accepted, and ends the command if it was refused. */
export function accepted<T>(decision: Decision<T>): T {
  if (!decision.ok) throw new UserError(refusalText(decision.error));
  return decision.value;
}

/** The same for fields that were typed as flags, so the error names `--max-attempts` and not `maxAttempts`. */
export function acceptedFlags<T>(decision: Decision<T>): T {
  if (decision.ok) return decision.value;
  const { key, params } = messageOf(decision.error);
  const flag = String(params?.field).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  throw new UserError(t({ key, params: { ...params, field: `--${flag}` } }));
}
