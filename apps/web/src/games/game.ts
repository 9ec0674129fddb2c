import type { RoomOf, RoomOptions, RoundOf } from "@numberhall/protocol";
import type { GameName, Level, RecentRound, TypesOf } from "@numberhall/rules";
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
  /** A round in a player's history, in a few words. */
  recap: (round: RecentRound) => string;
  /** What the Classroom preset sets for this game, and what switching it off restores. */
  classroom: { on: Setup; off: Setup };
}

export interface InRound<Name extends GameName> {
  room: RoomOf<Name>;
  round: RoundOf<Name>;
}

export interface RoundProps<Name extends GameName> extends InRound<Name> {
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

export interface ReplayProps<Name extends GameName> {
  round: TypesOf[Name]["replay"];
  playerOf: (id: string) => { id: string; name: string; bot: boolean };
  youId?: string;
}

/** What a game shows of a finished round. */
export interface ReviewParts<Name extends GameName> {
  Review: Component<InRound<Name>>;
  Replay: Component<ReplayProps<Name>>;
  /** Goes under the results, for a game with a secret to check. */
  Fairness?: Component<{ room: RoomOf<Name> }>;
}

export interface StageProps<Name extends GameName> extends InRound<Name> {
  /** The match's podium takes half of the screen. */
  beside: boolean;
}

/** What the big screen needs from a game. */
export interface BigScreenParts<Name extends GameName> {
  /** From the first move to the results. */
  Round: Component<StageProps<Name>>;
  /** Whether `Round` leaves room for the match's standings before the results too. */
  scoresDuringPlay: boolean;
  /** Whether the view holds one game of many, which is not the room's news. */
  isSplit: (round: RoundOf<Name>) => boolean;
}
