import type { Message } from "@numberhall/messages";
import type { Challenge, PlayedRound } from "@numberhall/rules";

/** What a player's room for a challenge shows of it. */
export interface RoomChallenge extends Challenge {
  /** The rounds that are over, in order. */
  played: PlayedRound[];
}

/** A challenge as one player sees it from outside their room. */
export interface ChallengeStatus extends Challenge {
  /** Until the next Daily. */
  nextInMs: number;
  /** The caller's rounds that are over and stored. */
  played: readonly PlayedRound[];
  score: number;
  timeMs: number;
  /** How many days running the caller has played every round, and the most that they ever did. */
  streak: number;
  bestStreak: number;
  /** The caller's place among `players`, if they are ranked. */
  place?: number;
  /** Why they are not, if it is their play that keeps them off. */
  unranked?: Message;
  players: number;
  /** How many players have each band of scores, lowest first. The last band includes full marks. */
  spread: { from: number; players: number }[];
}
