import type { Room } from "@numberhall/protocol";

/** What starting a round would mean now. */
export function nextStart({ phase, match }: Room): "first" | "round" | "rematch" | "again" {
  if (phase === "lobby" && (match.round === 0 || match.over)) return "first";
  if (!match.over) return "round";
  return match.rounds > 1 ? "rematch" : "again";
}
