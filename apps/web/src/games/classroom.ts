import type { Role, Room } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import type { Setup } from "./game.ts";
import { GAMES } from "./registry.ts";

/** The Classroom preset for a game, or what undoes it. */
export function classroomSetup(game: GameName, on: boolean, group?: Room["group"]): Setup & { as: Role } {
  const { settings, options } = GAMES[game].classroom?.[on ? "on" : "off"] ?? {};
  // A class has boards of its own, and its pupils reach no others.
  const listed = !on || group?.kind === "class";
  return {
    as: on ? "spectator" : "player",
    settings,
    options: { classroom: on, listed, reactions: !on, advance: on ? "host" : "auto", ...options },
  };
}

/** A room that a script or the first release made does not say, and is told by how it is set up. */
export function isClassroom({ you, options }: Room): boolean {
  return options.classroom ?? (you.role === "spectator" && !options.listed && !options.reactions);
}
