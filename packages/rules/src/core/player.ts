import type { Practised } from "./topics.ts";

export const LEVELS = ["easy", "medium", "perfect"] as const;
export type Level = (typeof LEVELS)[number];

/** A person, a program that declared itself with `bot: true`, or the server's bot at a level. */
export type Kind = "person" | "script" | Level;

export function isLevel(kind: Kind): kind is Level {
  return kind !== "person" && kind !== "script";
}

export interface Entrant {
  readonly id: string;
  readonly kind: Kind;
}

/** Two who play each other, the first mover first. */
export type Pair = readonly [Entrant, Entrant];

/** The computer that a plan may deal in to fill a seat. It is no member of the room and earns no points. */
export const STAND_IN: Entrant = { id: "computer", kind: "medium" };

export type Withdrawal = "left" | "resigned" | "away" | "removed";

/** Why a player did not get to play a round out. */
export type CutShort = Withdrawal | "clock" | "stopped";

/**
 * A round that a player did not play out. They could have and made no move (`unplayed`), they could have and stopped
 * on the way (`abandoned`), or they had no chance to (`interrupted`), which says nothing about them.
 */
export type Incomplete = "unplayed" | "abandoned" | "interrupted";

/** How a player's round ended, as the game says. Histories, points, progress and exports all follow from it. */
export interface Finish {
  readonly playerId: string;
  readonly outcome: "won" | "lost" | "drew" | "unfinished";
  readonly moves: number;
  readonly place?: number;
  readonly timeMs?: number;
  /** Of the moves that they made, as a whole percentage, in a game that grades them. */
  readonly accuracy?: number;
  /** What the round earns in a challenge, in a game that gives something for coming close. Otherwise only a win earns its accuracy. */
  readonly credit?: number;
  /** Both are missing if they played the round out. */
  readonly cutShort?: CutShort;
  readonly incomplete?: Incomplete;
  /** When they last played, if they stopped before the round did. Their result belongs to that time. */
  readonly stoppedAt?: number;
}

/** No person keeps up gaps between moves that are shorter than this. */
export const QUICK_MS = 400;

/** The gaps between a player's moves, and how many of them were too short for a person. */
export interface Pace {
  readonly gaps: number;
  readonly quick: number;
}

/** Whether the median gap was too short. */
export function isTooQuick({ gaps, quick }: Pace): boolean {
  return quick * 2 > gaps;
}

/** A finish as the round's result keeps it. */
export interface RoundFinish extends Finish {
  readonly points: number;
  /** The topic and the level at which this player played, if the round was an exercise. */
  readonly practised?: Practised;
  /** They had the part that everyone gets in turn. */
  readonly hadTurn?: true;
  /** For a game that is played in pairs. */
  readonly rivalId?: string;
  /** The game's word for how they play. */
  readonly habit?: string;
  /** Whether they did what the round is about, where accuracy cannot tell, such as using its hints. */
  readonly metAim?: boolean;
  /** Their accuracy rests on other people, such as a friend or their table, and so says nothing about whether they need help. */
  readonly restsOnOthers?: true;
  /** What counts towards each title at the end of a Party match. */
  readonly feats?: Readonly<Record<string, number>>;
}

/** Who is playing together. Strangers share nothing about themselves, and pupils type nothing and are never shown up. */
export type Company = "friends" | "pupils" | "strangers";
