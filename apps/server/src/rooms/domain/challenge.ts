// A room that holds one player's try at a challenge. Its rounds are fixed, and nobody else gets in.

import { DEFAULT_OPTIONS, type RoomChallenge } from "@numberhall/protocol";
import {
  accept,
  playedRound,
  refuse,
  type Challenge,
  type ChallengeRound,
  type Decision,
} from "@numberhall/rules";
import type { RoomState, Setup } from "./state.ts";

export const SEALED = refuse("invalid_request", "error.challenge.sealed");

export function challengeSetup(challenge: Challenge, { game, settings }: ChallengeRound): Setup {
  const rounds = challenge.rounds.length;
  const alone = { locked: true, lateJoin: false, reactions: false };
  return { game, settings, options: { ...DEFAULT_OPTIONS, ...alone, rounds, advance: "host" } };
}

/** The round that the player may begin now. */
export function nextOf(challenge: Challenge, { match }: RoomState, now: number): Decision<ChallengeRound> {
  const next = challenge.rounds[match.round];
  if (!next) return refuse("wrong_phase", "error.challenge.played");
  return now < challenge.closesAt ? accept(next) : refuse("wrong_phase", "error.challenge.closed");
}

/** Whether the player has begun, and has more to play. */
export function isUnderWay({ match, expired }: RoomState): boolean {
  return match.round > 0 && !match.over && !expired;
}

export function challengeView({ challenge, results }: RoomState): RoomChallenge | undefined {
  return challenge
    ? { ...challenge, played: results.flatMap(({ players }) => players.map(playedRound)) }
    : undefined;
}
