import type { Message } from "@numberhall/messages";
import type { AnyGame, GameName } from "../games/registry.ts";

export interface ChallengeRound {
  readonly game: GameName;
  readonly settings: AnyGame["settings"];
  readonly intro?: Message;
}

/** A list of rounds that each player plays once, alone and in their own time, before it closes. */
export interface Challenge {
  readonly id: string;
  /** What a group called it. */
  readonly title?: string;
  /** The day on which it was set. */
  readonly day: number;
  /** No round of it begins after this. */
  readonly closesAt: number;
  readonly rounds: readonly ChallengeRound[];
}
