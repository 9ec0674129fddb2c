import { t, type Message } from "@numberhall/messages";
import { messageOf, type Refusal } from "@numberhall/rules";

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
