// The token rides in the fragment, which a browser never sends to a server or its logs.

import { TOKEN_PATTERN } from "@numberhall/protocol";
import { parseName } from "@numberhall/rules";

export interface Carried {
  token: string;
  name: string;
}

export function carryLink(root: string, { token, name }: Carried): string {
  return `${root}/me#${new URLSearchParams({ name, token }).toString()}`;
}

/** Null for a fragment that holds no whole token. */
export function carriedIn(fragment: string): Carried | null {
  const given = new URLSearchParams(fragment);
  const [token, name] = [given.get("token") ?? "", parseName(given.get("name") ?? "")];
  return TOKEN_PATTERN.test(token) ? { token, name: name.ok ? name.value : "" } : null;
}
