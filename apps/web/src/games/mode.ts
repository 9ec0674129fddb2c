// A mode is a named way to play a game. It is only a set of the protocol's settings, so a room's mode and pace are read back from those.
import type { RoomOf, RoomOptions } from "@numberhall/protocol";
import type { GameName, Level } from "@numberhall/rules";
import { message, type Message } from "../app/text.ts";
import type { ArtName } from "../ui/art.ts";
import type { Tone } from "../ui/tones.ts";

export const PACES = ["quick", "normal", "relaxed", "untimed"] as const;
export type Pace = (typeof PACES)[number];

/** Settings that are times in seconds. The first is the main one. */
type Clocks = Readonly<Record<string, number>>;
/** `normal` is what the server gives a room that names no clock. */
export type Paces = Partial<Record<Pace, Clocks>> & { normal: Clocks };

type Settings = Record<string, unknown>;

/** What a mode looks like on its card. */
export interface ModeInfo {
  title: Message;
  line: Message;
  art: ArtName;
  tone: Tone;
  /** Goes on a tile beside the picture. */
  face: string;
  /** About how long one round takes. */
  minutes: number;
  /** How many it takes to be worth playing. */
  players: number;
  options?: Partial<RoomOptions>;
}

export interface SoloLevel {
  /** What the rules' `levelOf` calls it. */
  value: string;
  label: Message;
  note?: Message;
  settings?: Settings;
  bot?: Level;
}

/** Playing at once, with nobody else and with no clock. */
export interface Solo {
  question?: Message;
  /** From the easiest. */
  levels: readonly [SoloLevel, ...SoloLevel[]];
  /** A switch that adds these settings, or a bot, to whichever level is chosen. */
  extra?: { label: Message; note: Message; settings?: Settings; bot?: Level };
  /** What Custom begins with, in place of the chosen level. */
  custom?: Settings;
}

export interface Mode<Name extends GameName = GameName> extends ModeInfo {
  game: Name;
  name: string;
  settings?: Partial<RoomOf<Name>["settings"]>;
  /** Whether a room with these settings is playing it. A game's first mode takes whatever fits no other. */
  fits?: (settings: RoomOf<Name>["settings"]) => boolean;
  paces: Paces;
  solo?: Solo;
}

/** The paces of a game that has one clock. */
export function pacesOf(clock: string, quick: number, normal: number, relaxed: number): Paces {
  const at = (seconds: number): Clocks => ({ [clock]: seconds });
  return { quick: at(quick), normal: at(normal), relaxed: at(relaxed), untimed: at(0) };
}

/** The levels of a game that has five. `settings` are the same at each. */
export function fiveLevels(noteFor: (level: number) => Message, settings: Settings = {}): Solo {
  const at = (level: number): SoloLevel => ({
    value: `${level}`,
    label: message("page.modes.levelNumber", { level }),
    note: noteFor(level),
    settings: { level, ...settings },
  });
  return { question: message("page.modes.whichLevel"), levels: [at(1), at(2), at(3), at(4), at(5)] };
}

/** The levels of a game that is played against the computer. */
export function botLevels(wordsFor: (level: Level) => Pick<SoloLevel, "label" | "note">): Solo["levels"] {
  const at = (level: Level): SoloLevel => ({ value: level, bot: level, ...wordsFor(level) });
  return [at("easy"), at("medium"), at("perfect")];
}

export const RIVAL: Solo["extra"] = {
  label: message("page.modes.rival"),
  note: message("page.modes.rivalNote"),
  bot: "medium",
};
