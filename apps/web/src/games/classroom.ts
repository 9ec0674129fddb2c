import type { Role, RoomPolicy } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import type { Setup } from "./game.ts";
import { GAMES } from "./registry.ts";

/** The Classroom preset for a game, or what undoes it. */
export function classroomSetup(game: GameName, on: boolean, policy?: RoomPolicy): Setup & { as: Role } {
  const { settings, options } = GAMES[game].classroom?.[on ? "on" : "off"] ?? {};
  // A class has boards of its own, and its pupils reach no others.
  const listed = !on || policy?.followsRoster === true;
  return {
    as: on ? "spectator" : "player",
    settings,
    options: { classroom: on, listed, reactions: !on, advance: on ? "host" : "auto", ...options },
  };
}
