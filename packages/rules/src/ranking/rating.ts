import { rate, rating } from "openskill";
import type { Finish } from "../core/player.ts";

export const RATED_GAMES_A_DAY = 3;

export const NEWCOMER_RATING = 1000;

export interface Rating {
  readonly mu: number;
  readonly sigma: number;
  readonly games: number;
  /** Rated games against each rival on `day`, so that two friends cannot farm a rating. */
  readonly day: number;
  readonly rivals: Readonly<Record<string, number>>;
}

/** A cautious estimate on a familiar scale: it rises as doubt falls. */
export function shownRating({ mu, sigma }: Rating): number {
  return Math.round(NEWCOMER_RATING + 40 * (mu - 3 * sigma));
}

/** Both players' ratings after the first one's `score`, or null if the pair is past today's limit. */
export function rateGame(
  score: Finish & { readonly rival: { readonly id: string } },
  own: Rating | undefined,
  rival: Rating | undefined,
  playedOn: number,
): [Rating, Rating] | null {
  const day = Math.max(playedOn, own?.day ?? 0, rival?.day ?? 0);
  const today = (of: Rating | undefined): Rating["rivals"] => (of?.day === day ? of.rivals : {});
  const played = Math.max(today(own)[score.rival.id] ?? 0, today(rival)[score.playerId] ?? 0);
  if (played >= RATED_GAMES_A_DAY) return null;

  const rank = score.outcome === "drew" ? [1, 1] : score.outcome === "won" ? [1, 2] : [2, 1];
  const [[ownSkill], [rivalSkill]] = rate([[rating(own)], [rating(rival)]], { rank });
  const next = (
    skill: { mu: number; sigma: number },
    before: Rating | undefined,
    against: string,
  ): Rating => ({
    mu: skill.mu,
    sigma: skill.sigma,
    games: (before?.games ?? 0) + 1,
    day,
    rivals: { ...today(before), [against]: played + 1 },
  });
  return [next(ownSkill, own, score.rival.id), next(rivalSkill, rival, score.playerId)];
}
