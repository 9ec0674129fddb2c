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

/** The computer that a game may deal in to fill a seat. It is no member of the room and earns no points. */
export const STAND_IN: Entrant = { id: "computer", kind: "medium" };

export type Withdrawal = "left" | "resigned" | "away" | "removed";

/** A player's finished part in a round, in the words that history and exports share. */
export interface Finish {
  readonly playerId: string;
  readonly outcome: "won" | "lost" | "drew" | "unfinished";
  readonly moves: number;
  readonly place?: number;
  readonly timeMs?: number;
}

/** Why a player did not get to play a round out. */
export type CutShort = Withdrawal | "clock" | "stopped";

/** A finish as the round's result keeps it. */
export interface RoundFinish extends Finish {
  readonly points: number;
  readonly cutShort?: CutShort;
  /** For a game that is played in pairs. */
  readonly rivalId?: string;
}
