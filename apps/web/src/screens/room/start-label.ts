import type { Room } from "@numberhall/protocol";

/** What starting a round would mean now. */
export function startLabel({ phase, match }: Pick<Room, "phase" | "match">): string {
  if (phase === "lobby") return "Start";
  if (!match.over) return "Next round";
  return match.rounds > 1 ? "Rematch" : "Play again";
}
