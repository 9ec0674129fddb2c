import type { RoomOf } from "@numberhall/protocol";
import { withTurnSeconds, type Sum15Settings } from "@numberhall/rules/sum15";
import { configure } from "../../components/configure.ts";

export function amend(
  { settings, players, options }: RoomOf<"sum15">,
  change: Partial<Sum15Settings>,
): Record<string, unknown> {
  // The server chooses the clock by who is seated. Sending its choice back would fix it for good.
  const { turnSeconds, ...chosen } = settings;
  const entrants = players.map(({ id, level }) => ({ id, kind: level ?? ("person" as const) }));
  const filledIn = withTurnSeconds(chosen, entrants, options.pairing === "all").turnSeconds;
  // A dealt board is played with three tiles, so whichever of the two is chosen last undoes the other.
  if (change.tiles === "dealt") chosen.rule = "three";
  if (change.rule === "any") chosen.tiles = "classic";
  return { ...chosen, ...(turnSeconds !== filledIn && { turnSeconds }), ...change };
}

export function changeSettings(change: Partial<Sum15Settings>): Promise<unknown> {
  return configure((room) => (room.game === "sum15" ? { settings: amend(room, change) } : {}));
}
