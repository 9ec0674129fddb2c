import { createHash, randomBytes } from "node:crypto";
import { TOKEN_PATTERN } from "@numberhall/protocol";

export interface Identity {
  readonly token: string;
  readonly playerId: string;
}

export function isToken(offered: unknown): offered is string {
  return typeof offered === "string" && TOKEN_PATTERN.test(offered);
}

/** An id is a hash of the token, so the handshake needs no store, and the store never holds a token. */
export function identify(offered: unknown): Identity {
  const token = isToken(offered) ? offered : randomBytes(32).toString("base64url");
  return { token, playerId: createHash("sha256").update(token).digest().toString("base64url", 0, 12) };
}
