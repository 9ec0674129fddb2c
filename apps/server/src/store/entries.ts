import type { Entry } from "./store.ts";

/** The text that orders an entry among those with its score. */
export function memberOf({ detail, playerId }: Entry): string {
  return `${detail}:${playerId}`;
}

export function entryOf(list: string, score: number, member: string): Entry {
  const colon = member.indexOf(":");
  return { list, score, detail: member.slice(0, colon), playerId: member.slice(colon + 1) };
}
