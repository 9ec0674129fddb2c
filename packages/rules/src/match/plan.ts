// A match follows a plan, which gives each round's game and settings, the scale of its points, and its end.
// A single game, a Mixed match, a Party match, a lesson and a challenge differ only in their plans.

import { playedRound, pointsOf, ROUND_SCORE, type PlayedRound } from "../challenges/score.ts";
import { accept, refuse, type Decision } from "../core/decision.ts";
import type { Moment } from "../core/game.ts";
import type { Crowd } from "../core/match-rules.ts";
import type { RoundFinish } from "../core/player.ts";
import type { Topic } from "../core/topics.ts";
import { gameNamed, type GameName, type PlannedRound } from "../games/registry.ts";
import { withOwnPractice } from "../topics/own-levels.ts";
import { nextPartyRound, withPartyPoints } from "./party.ts";
import { hasQueue, type Seating, type SeatingRule } from "./seating.ts";

export interface Plan {
  /** A fixed list, a draw from all games, the room's game with a twist, or the room's game as it is set. */
  readonly rounds: readonly PlannedRound[] | "drawn" | "twisted" | "same";
  readonly length: number;
  /** A round earns the game's own points, points by place, or up to 100 for how well it was played. */
  readonly points: "game" | "place" | "accuracy";
  readonly seating: SeatingRule;
  /** Set for a plan that is played only once. No round of it begins after this. */
  readonly closesAt?: number;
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
  readonly rounds: readonly PlannedRound[];
  /** The player's rounds from before it closed and was reopened. Their new room goes on after those. */
  readonly earlier?: readonly PlayedRound[];
  /** With it everyone is dealt the same puzzles. It is never sent. */
  readonly seed?: string;
  /** This try counts for no board and no streak. */
  readonly isUnranked?: true;
  /** Set for practice, whose room takes a new set whenever one is over. Without a `level` it is at the pupil's own. */
  readonly practice?: { readonly topic: Topic; readonly level?: number };
}

/** What a room holds that decides its plan. */
interface Choices {
  readonly options: {
    rounds: number;
    mixed: boolean;
    party?: boolean;
    ownLevels?: boolean;
    pairing: SeatingRule;
  };
  readonly challenge?: Challenge | null;
  readonly lesson?: (Parameters<typeof withOwnPractice>[0] & { readonly points?: Plan["points"] }) | null;
}

export function planOf({ options, challenge, lesson }: Choices): Plan {
  const { rounds: length, pairing: seating } = options;
  if (challenge)
    return { rounds: challenge.rounds, length, points: "accuracy", seating, closesAt: challenge.closesAt };
  if (lesson)
    return {
      rounds: options.ownLevels ? withOwnPractice(lesson) : lesson.rounds,
      length,
      points: lesson.points ?? "game",
      seating,
    };
  if (options.party) return { rounds: "drawn", length, points: "place", seating: "all" };
  return { rounds: options.mixed ? "twisted" : "same", length, points: "game", seating };
}

/** How far a match has got. */
interface SoFar extends PlannedRound {
  readonly played: number;
  /** The kinds of the rounds that were drawn. */
  readonly kinds: readonly string[];
  readonly crowd: Crowd;
}

export interface NextRound extends PlannedRound {
  /** These take the place of `settings` for this round alone. */
  readonly twisted?: PlannedRound["settings"];
  readonly kind?: string;
}

export function nextRound(plan: Plan, soFar: SoFar, { now, random }: Moment): Decision<NextRound> {
  const [{ rounds, length, closesAt = Infinity }, { game, settings, played, kinds, crowd }] = [plan, soFar];
  if (rounds === "drawn") return accept(nextPartyRound(kinds, length - played - 1, crowd, random));
  if (typeof rounds !== "string") {
    const next = rounds[played];
    if (!next) return refuse("wrong_phase", "error.challenge.played");
    return now < closesAt ? accept(next) : refuse("wrong_phase", "error.challenge.closed");
  }
  const twist = rounds === "twisted" ? gameNamed(game).match.twist?.(settings, played, random) : undefined;
  return accept({ game, settings, twisted: twist?.settings, intro: twist?.intro });
}

/** The finishes of the match's round of this number, from 1, with their points on the plan's scale. */
export function onScale(
  plan: Plan,
  round: number,
  finishes: readonly RoundFinish[],
  game: GameName,
): readonly RoundFinish[] {
  if (plan.points === "game") return finishes;
  if (plan.points === "place") return withPartyPoints(finishes, round >= plan.length);
  const { grading, match } = gameNamed(game);
  if (grading) return finishes.map((finish) => ({ ...finish, points: pointsOf(playedRound(finish)) }));
  // A game without accuracy gives full marks for a win, or for the round's best score.
  const most = match.pairs?.mostPoints ?? Math.max(1, ...finishes.map(({ points }) => points));
  return finishes.map((finish) => ({ ...finish, points: Math.round((ROUND_SCORE * finish.points) / most) }));
}

/** How many turns each player gets, if that is what makes the match. It began with this many `players`. */
export function turnsEach(plan: Plan, { game, settings }: PlannedRound, players: number): number | undefined {
  const playsRoomsGame = plan.rounds === "same" || plan.rounds === "twisted";
  return playsRoomsGame ? gameNamed(game).match.turns?.(settings, plan.length, players) : undefined;
}

/** Whether a match has only ever had two players, and the rounds that are left could not change its winner. */
export function isSettled(
  plan: Plan,
  roundsLeft: number,
  { game, pairs, line }: Seating & { game: GameName },
  totals: readonly { id: string; points: number }[],
): boolean {
  const [pair, another] = pairs;
  if (plan.points !== "game" || !pair || another || hasQueue(line)) return false;
  if (totals.some(({ id }) => id !== pair[0].id && id !== pair[1].id)) return false;
  const [first = 0, second = 0] = totals.map(({ points }) => points);
  return Math.abs(first - second) > (gameNamed(game).match.pairs?.mostPoints ?? Infinity) * roundsLeft;
}
