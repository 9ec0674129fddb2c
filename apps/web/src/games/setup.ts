// From a mode and a pace to the protocol's settings, and back.
import type { Room, RoomOptions } from "@numberhall/protocol";
import { PACES, type Mode, type Pace, type Solo, type SoloLevel } from "./mode.ts";
import { GAMES } from "./registry.ts";

type Settings = Record<string, unknown>;
type Playing = Pick<Room, "game" | "settings"> & { options: Pick<RoomOptions, "classroom" | "party"> };

export function modeAmong(modes: readonly [Mode, ...Mode[]], settings: Room["settings"]): Mode {
  return modes.find(({ fits }) => fits?.(settings)) ?? modes[0];
}

/** The mode's clocks as a room has them. */
export function clocksOf({ paces }: Mode, settings: object): Record<string, number> {
  return Object.fromEntries(
    Object.keys(paces.normal).map((clock) => [clock, Reflect.get(settings, clock) as number]),
  );
}

/** Undefined if the clocks are those of no pace, which only a script can bring about. */
export function paceOf(mode: Mode, settings: object): Pace | undefined {
  const now = clocksOf(mode, settings);
  return PACES.find((pace) => {
    const clocks = mode.paces[pace];
    return clocks && Object.entries(clocks).every(([clock, seconds]) => now[clock] === seconds);
  });
}

/** A class gets longer. */
function usualPace(classroom: boolean): Pace {
  return classroom ? "relaxed" : "normal";
}

/** The Classroom preset or its undoing, less what the mode and the pace decide. */
function presetFor({ game, settings = {}, paces }: Mode, on: boolean): Settings {
  const preset = GAMES[game].classroom?.[on ? "on" : "off"]?.settings ?? {};
  return Object.fromEntries(
    Object.entries(preset).filter(([name]) => !(name in settings) && !(name in paces.normal)),
  );
}

/** All the settings of a room that begins to play this mode. */
export function settingsFor(mode: Mode, classroom: boolean, pace = usualPace(classroom)): Settings {
  // Normal is left to the server, which drops Sum-15's clock against the computer.
  const clocks = pace === "normal" ? {} : mode.paces[pace];
  return { ...(classroom && presetFor(mode, true)), ...mode.settings, ...clocks };
}

/** The settings with which a room goes from one mode to another. It keeps its pace, or within a game the clocks that a script set. */
export function settingsAfter(room: Playing, from: Mode, to: Mode): Settings {
  const { classroom, party } = room.options;
  if (party) return settingsFor(to, classroom);
  const pace = paceOf(from, room.settings);
  const settings = settingsFor(to, classroom, pace && to.paces[pace] ? pace : undefined);
  if (from.game !== to.game) return settings;
  // A mode that cannot go without its clock has limits of its own for it.
  const keepsClocks = !pace && from.paces.untimed && to.paces.untimed;
  const { countdownSeconds } = room.settings;
  return { ...settings, countdownSeconds, ...(keepsClocks && clocksOf(from, room.settings)) };
}

/** What switching Classroom changes in a room's settings. The pace follows only if nobody has chosen it. */
export function classroomChange(mode: Mode, settings: object, on: boolean): Settings {
  const follows = paceOf(mode, settings) === usualPace(!on);
  return { ...presetFor(mode, on), ...(follows && mode.paces[usualPace(on)]) };
}

export function soloSettings(mode: Mode, level: SoloLevel, extra?: Solo["extra"]): Settings {
  // Only a round against the clock needs a moment to get ready.
  const clocks = mode.paces.untimed && { ...mode.paces.untimed, countdownSeconds: 0 };
  return { ...mode.settings, ...clocks, ...level.settings, ...extra?.settings };
}
