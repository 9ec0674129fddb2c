import type { RoomOf } from "@numberhall/protocol";
import { CUSTOM_ONLY, type GuessSettings } from "@numberhall/rules/guess";
import { configure } from "../../components/configure.ts";

export function amend(
  { settings }: RoomOf<"guess">,
  change: Partial<GuessSettings>,
): Record<string, unknown> {
  const amended = { ...settings, ...change };
  // Own secrets and an open board exclude each other, so the one just chosen switches the other off.
  if (change.board === "open") amended.secrets = "shared";
  if (change.secrets === "own") amended.board = "private";
  const refused: readonly string[] = amended.difficulty === "custom" ? [] : CUSTOM_ONLY;
  return Object.fromEntries(Object.entries(amended).filter(([key]) => !refused.includes(key)));
}

export function changeSettings(change: Partial<GuessSettings>): Promise<unknown> {
  return configure((room) => (room.game === "guess" ? { settings: amend(room, change) } : {}));
}
