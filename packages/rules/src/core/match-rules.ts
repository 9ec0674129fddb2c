// What a game offers to a match.

import type { Message } from "@numberhall/messages";
import type { Company, Entrant, Level } from "./player.ts";
import type { Random } from "./random.ts";

/** Who a Party match's next round is for. */
export interface Crowd {
  readonly players: number;
  /** Those of them who are not the server's bots. */
  readonly people: number;
  readonly company: Company;
}

/** One kind of round in a Party match. */
export interface PartyKind {
  readonly name: string;
  /**
   * In a `private` round nobody's choice matters to anyone else, and in the others it does. Every match has each
   * `staple` that suits it, and ends in a `finale`, which all watch together and care alone must be able to win.
   */
  readonly part: "private" | "shared" | "staple" | "finale";
  /** How many rounds of it suit a match. */
  quota(crowd: Crowd): number;
  /** Settings as `parseSettings` takes them, and the line that introduces them. */
  plan(random: Random, crowd: Crowd): { settings: object; intro: Message };
}

/** What a match's plan can ask of a game. */
export interface MatchRules<Settings, Round> {
  /** The kinds of round that the game brings to a Party match. */
  readonly party: readonly PartyKind[];
  /** The settings for one round of a Mixed match, and the line that introduces them. */
  twist?(settings: Settings, index: number, random: Random): { settings: Settings; intro: Message };
  /** How often each player has a turn at something, if that is what makes a match. It then lasts until all have had theirs. */
  turns?(settings: Settings, rounds: number, players: number): number | undefined;
  /** How long the results take to unfold. A match waits this much longer before it goes on. */
  revealMs?(round: Round): number;
  /** The name of the level that these settings are for one person alone, or against this bot. Their profile keeps their best at each. */
  levelOf?(settings: Settings, bot: Level | undefined): string | undefined;
  /** Set for a game that is played in pairs, which the plan then seats. */
  readonly pairs?: {
    /** The most that a round earns, which tells when a match for two is settled. */
    readonly mostPoints: number;
    /** Fills in the settings whose defaults depend on who plays. */
    settingsFor(settings: Settings, entrants: readonly Entrant[], othersWait: boolean): Settings;
  };
}
