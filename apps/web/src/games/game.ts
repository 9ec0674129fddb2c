import type { RoomOf, RoomOptions, RoundOf } from "@numberhall/protocol";
import type { GameName, Level } from "@numberhall/rules";
import type { Component, Snippet } from "svelte";
import type { Tone } from "../ui/tones.ts";

export interface Setup {
  settings?: Record<string, unknown>;
  options?: Partial<RoomOptions>;
}

/** What the home screen knows about a game. */
export interface GameCard {
  name: GameName;
  title: string;
  pitch: string;
  tone: Tone;
  /** Three tiles that stand for the game. */
  emblem: readonly string[];
  /** Playing at once, with nobody else. */
  solo: {
    action: string;
    question: string;
    usual: string;
    ways: readonly (Setup & { value: string; label: string; note: string; bot?: Level })[];
  };
  /** What the Classroom preset sets for this game, and what switching it off restores. */
  classroom: { on: Setup; off: Setup };
}

export interface RoundProps<Name extends GameName> {
  room: RoomOf<Name>;
  round: RoundOf<Name>;
  /** What to do once the round is over. Goes under the outcome. */
  next: Snippet;
  /** The match's scores and the reactions. */
  aside: Snippet;
}

/** What a room needs from a game. */
export interface GameParts<Name extends GameName> {
  /** The rules in force, in a few words each. */
  summary: (room: RoomOf<Name>) => string[];
  /** The tab's title while the round is waiting for this player. */
  prompt: (room: RoomOf<Name>) => string | null;
  /** The room's settings with a change, in the form that `room:configure` takes. */
  amend: (room: RoomOf<Name>, change: Record<string, unknown>) => Record<string, unknown>;
  /** The settings that most hosts touch, and then the rest. */
  Settings: Component<{ room: RoomOf<Name> }>;
  MoreSettings: Component<{ room: RoomOf<Name> }>;
  /** From the first move to the results. */
  Round: Component<RoundProps<Name>>;
  HowToPlay: Component;
}
