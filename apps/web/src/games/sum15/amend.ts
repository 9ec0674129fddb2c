import type { RoomOf } from "@numberhall/protocol";
import type { Sum15Settings } from "@numberhall/rules/sum15";
import { configure } from "../../components/configure.ts";

export function amend(
  { settings, players }: RoomOf<"sum15">,
  change: Partial<Sum15Settings>,
): Record<string, unknown> {
  // The server chooses the clock by whether a bot is seated. Sending its choice back would fix it for good.
  const { turnSeconds, ...chosen } = settings;
  const filledIn = players.slice(0, 2).some(({ level }) => level) ? 0 : 60;
  return { ...chosen, ...(turnSeconds !== filledIn && { turnSeconds }), ...change };
}

export function changeSettings(change: Partial<Sum15Settings>): Promise<unknown> {
  return configure((room) => (room.game === "sum15" ? { settings: amend(room, change) } : {}));
}
