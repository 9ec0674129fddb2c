import type { Role, RoomOptions, RoomPolicy } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import { GAMES } from "./registry.ts";

/** The host's role and the room's options under the Classroom preset, or what undoes it. The game's settings are in setup.ts. */
export function classroomSetup(
  game: GameName,
  on: boolean,
  policy?: RoomPolicy,
): { as: Role; options: Partial<RoomOptions> } {
  const { options } = GAMES[game].classroom?.[on ? "on" : "off"] ?? {};
  // A class has boards of its own, and its pupils reach no others.
  const listed = !on || policy?.followsRoster === true;
  return {
    as: on ? "spectator" : "player",
    options: { classroom: on, listed, reactions: !on, advance: on ? "host" : "auto", ...options },
  };
}
