import type { Message } from "@numberhall/messages";
import { dailyRankings, type DailyRecord } from "../challenges/daily.ts";
import type { Finish } from "../core/player.ts";
import type { Ranking } from "../core/records.ts";
import {
  GAME_NAMES,
  gameNamed,
  type AnyGame,
  type GameHistories,
  type GameName,
  type TypesOf,
} from "../games/registry.ts";
import type { Bests } from "./levels.ts";
import { utcDay } from "./period.ts";

const RECENT_ROUNDS = 20;
const STREAK_TIMES = 100;

export interface RecentRound extends Pick<Finish, "outcome" | "moves"> {
  readonly game: GameName;
  /** The game's own word for the settings. */
  readonly variant: string;
  readonly at: number;
  readonly replayId: string;
}

interface StreakLog {
  /** When the streak's latest wins were, and when the one before it ended. */
  readonly wins: readonly number[];
  readonly brokenAt: number;
  readonly earlierBest: number;
}

/** All that is kept about a player outside rooms. Every board is an index over these. */
export interface Profile {
  readonly id: string;
  /** Null until they play in a room that is on the boards. */
  readonly name: string | null;
  /** Nothing from before this time may be shown as theirs. */
  readonly erasedAt?: number;
  readonly rounds: number;
  readonly wins: number;
  readonly streak: number;
  readonly bestStreak: number;
  /** What it takes to put a late result in its place in the streak. */
  readonly streakLog?: StreakLog;
  /** Newest first. */
  readonly recent: readonly RecentRound[];
  /** What each game that they have played keeps for itself. */
  readonly records: { readonly [Name in GameName]?: Partial<TypesOf[Name]["record"]> };
  readonly daily?: DailyRecord;
  readonly bests?: Bests;
}

export function emptyProfile(id: string): Profile {
  return { id, name: null, rounds: 0, wins: 0, streak: 0, bestStreak: 0, recent: [], records: {} };
}

function recordIn(profile: Profile, game: GameName): AnyGame["record"] {
  return { ...gameNamed(game).records.empty, ...profile.records[game] };
}

function withRecord<P extends Profile>(profile: P, game: GameName, record: AnyGame["record"]): P {
  return { ...profile, records: { ...profile.records, [game]: record } };
}

function streakAfter(
  { streak, bestStreak, streakLog, recent }: Profile,
  outcome: Finish["outcome"],
  at: number,
): Pick<Profile, "streak" | "bestStreak" | "streakLog"> {
  const log = streakLog ?? {
    wins: recent.flatMap((round) => (round.outcome === "won" ? [round.at] : [])).slice(0, streak),
    brokenAt: 0,
    earlierBest: bestStreak,
  };
  if (outcome === "unfinished" || at < log.brokenAt) return { streak, bestStreak, streakLog };
  const won = outcome === "won";
  const wins = won ? [at, ...log.wins].slice(0, STREAK_TIMES) : log.wins.filter((wonAt) => wonAt > at);
  const length = won ? streak + 1 : wins.length;
  const earlierBest = won ? log.earlierBest : Math.max(log.earlierBest, streak - length);
  return {
    streak: length,
    bestStreak: Math.max(earlierBest, length),
    streakLog: { wins, brokenAt: won ? log.brokenAt : at, earlierBest },
  };
}

/** `at` is when the result happened, which can be before others that the profile already has. */
export function withScore<P extends Profile>(
  profile: P,
  score: AnyGame["score"],
  at: number,
  replayId: string,
  day = utcDay(at),
): P {
  const { game, outcome, moves } = score;
  const { records } = gameNamed(game);
  const round = { game, variant: records.variant(score), outcome, moves, at, replayId };
  const newer = profile.recent.filter((other) => other.at > at);
  const later = newer.filter(
    (other) => other.game === game && other.variant === round.variant && other.outcome !== "unfinished",
  ).length;
  return {
    ...withRecord(profile, game, records.add(recordIn(profile, game), score, { at, day, later })),
    ...streakAfter(
      profile,
      score.incomplete === "interrupted" && outcome === "lost" ? "unfinished" : outcome,
      at,
    ),
    rounds: profile.rounds + 1,
    wins: profile.wins + Number(outcome === "won"),
    recent: profile.recent.toSpliced(newer.length, 0, round).slice(0, RECENT_ROUNDS),
  };
}

/** The player whose profile this score changes too, if there is one. */
export function rivalIn(score: AnyGame["score"]): string | null {
  return gameNamed(score.game).records.duel?.rivalOf(score) ?? null;
}

/** Both profiles after a score for which `rivalIn` names a rival. */
export function withDuel<P extends Profile>(own: P, rival: P, score: AnyGame["score"], day: number): [P, P] {
  const { game } = score;
  const settled = gameNamed(game).records.duel?.settle(
    score,
    recordIn(own, game),
    recordIn(rival, game),
    day,
  );
  return settled ? [withRecord(own, game, settled[0]), withRecord(rival, game, settled[1])] : [own, rival];
}

/** What to tell a player whose profile went through `withDuel`. */
export function duelRemark(score: AnyGame["score"], before: Profile, after: Profile): Message | undefined {
  const { game } = score;
  return gameNamed(game).records.duel?.remark(recordIn(before, game), recordIn(after, game), score);
}

/** What the games show on a player's page. */
export function gameHistories(profile: Profile): GameHistories {
  const histories = GAME_NAMES.map((game) => gameNamed(game).records.history(recordIn(profile, game)));
  return Object.assign({}, ...histories) as GameHistories;
}

/** A player's places in all ranked lists. Someone without a name is in none. */
export function rankingsOf(profile: Profile): Ranking[] {
  if (profile.name === null) return [];
  return [
    ...GAME_NAMES.flatMap((game) => gameNamed(game).records.rankings(recordIn(profile, game))),
    ...(profile.daily ? dailyRankings(profile.daily) : []),
  ];
}
