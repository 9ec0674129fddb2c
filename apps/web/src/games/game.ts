import type { RoomOf } from "@numberhall/protocol";
import type { GameName } from "@numberhall/rules";
import type { Tone } from "../ui/tones.ts";

/** What the home screen knows about a game. The rest loads with the first room that plays it. */
export interface GameCard<Name extends GameName = GameName> {
  name: Name;
  title: string;
  pitch: string;
  tone: Tone;
  /** Three tiles that stand for the game. */
  emblem: readonly string[];
  load: () => Promise<{ parts: GameParts<RoomOf<Name>> }>;
}

export interface GameParts<Room> {
  /** The rules in force, in a few words each. */
  summary: (room: Room) => string[];
}
