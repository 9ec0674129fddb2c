// Teams belong to a match. A game is told only who must not be mixed, and a team's points follow from its members'.

import type { RoundFinish } from "../core/player.ts";
import { shuffled, type Random } from "../core/random.ts";

/** A match of three teams has the first three. Results store these ids, so one may be added and none renamed. */
export const TEAM_IDS = ["fire", "wave", "bolt", "clover", "grape", "blossom", "kite", "moon"] as const;
export type TeamId = (typeof TEAM_IDS)[number];

export interface TeamMember {
  readonly id: string;
  readonly teamId?: TeamId;
}

/** What one round earned a team. */
export interface TeamScore {
  readonly id: TeamId;
  /** The exact mean, so that three thirds tie with a whole. */
  readonly points: number;
  /** Those whose mean it is. */
  readonly playerIds: readonly string[];
}

export function teamIds(count: number): readonly TeamId[] {
  return TEAM_IDS.slice(0, count);
}

/** The first of the teams that have the fewest of these members. */
export function smallestTeam(count: number, members: readonly TeamMember[]): TeamId | undefined {
  const sizes = teamIds(count).map((id) => members.filter(({ teamId }) => teamId === id).length);
  return TEAM_IDS[sizes.indexOf(Math.min(...sizes))];
}

/**
 * Deals `count` teams whose sizes differ by one at most, and in which each of the `lots` is spread as evenly too.
 * Anyone who has a team stays in it while it has space.
 */
export function dealTeams(
  count: number,
  lots: readonly (readonly TeamMember[])[],
  random: Random,
): Required<TeamMember>[] {
  const teams = teamIds(count).map((id) => ({ id, size: 0 }));
  return lots.flatMap((lot) => {
    const waiting = shuffled(lot, random);
    const wanted = new Map(teams.map(({ id }) => [id, lot.filter(({ teamId }) => teamId === id).length]));
    // A spare place goes to a team that is short, and then to one that would otherwise lose someone.
    teams.sort((a, b) => a.size - b.size || (wanted.get(b.id) ?? 0) - (wanted.get(a.id) ?? 0));
    const places = lot.flatMap((_, index) => teams[index % count] ?? []);
    for (const team of places) team.size++;
    const dealt = places.map(({ id: teamId }) => {
      const at = waiting.findIndex((member) => member.teamId === teamId);
      return { teamId, stays: at < 0 ? undefined : waiting.splice(at, 1)[0] };
    });
    return dealt.map(({ teamId, stays }) => ({ id: (stays ?? waiting.pop())?.id ?? "", teamId }));
  });
}

/** One member's round, with what only the room knows of it. */
export interface TeamFinish extends RoundFinish {
  readonly teamId?: TeamId;
  /** They came in after it had begun. */
  readonly isLate: boolean;
  /** They were not there at its end. */
  readonly isAway: boolean;
}

/** Someone who was there and made no move counts as 0, or a team would tell its weakest to keep still. */
function hasPlayed({ moves, points, incomplete, cutShort, isLate, isAway }: TeamFinish): boolean {
  if (moves > 0 || points > 0) return true;
  return !isLate && !isAway && incomplete !== "interrupted" && cutShort !== "away";
}

function meanOf(finishes: readonly RoundFinish[]): number {
  return finishes.reduce((sum, { points }) => sum + points, 0) / finishes.length;
}

/** A team has no score if none of its members played. */
export function teamScores(finishes: readonly TeamFinish[]): TeamScore[] {
  return TEAM_IDS.flatMap((id) => {
    const played = finishes.filter((finish) => finish.teamId === id && hasPlayed(finish));
    // Whoever was given only a part of the round must not pull their team down.
    const isPartial = ({ isLate, cutShort }: TeamFinish): boolean => isLate || cutShort === "removed";
    const whole = played.filter((finish) => !isPartial(finish));
    const least = whole.length > 0 ? meanOf(whole) : 0;
    const counted = played.filter((finish) => !isPartial(finish) || finish.points >= least);
    const playerIds = counted.map(({ playerId }) => playerId);
    return counted.length > 0 ? [{ id, points: meanOf(counted), playerIds }] : [];
  });
}

/** A team's points as they are shown, compared and exported. */
export function inThousandths(points: number): number {
  return Math.round(points * 1000) / 1000;
}
