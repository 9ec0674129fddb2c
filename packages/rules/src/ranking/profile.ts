import { isLevel, type Finish, type Level } from "../core/game.ts";
import type { AnyGame, GameName } from "../games/registry.ts";
import type { GuessScore } from "../games/guess/placing.ts";
import { isRanked, type RankedDifficulty } from "../games/guess/settings.ts";
import type { Sum15Score } from "../games/sum15/scoring.ts";
import { compareWins, type Win } from "../games/guess/ordering.ts";
import { periodAt, PERIODS, type Period } from "./period.ts";
import type { Rating } from "./rating.ts";

export const FORM_ROUNDS = 10;
export const LATEST_WINS = 8;
const RECENT_ROUNDS = 20;

export interface RecentRound extends Pick<Finish, "outcome" | "moves"> {
  readonly game: GameName;
  /** The difficulty or the rule. */
  readonly variant: string;
  readonly at: number;
  readonly replayId: string;
}

export type Tally = Readonly<Record<"won" | "drew" | "lost", number>>;
type ByDifficulty<T> = Readonly<Partial<Record<RankedDifficulty, T>>>;

/** All that is kept about a player outside rooms. Every board is an index over these records. */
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
  readonly recent: readonly RecentRound[];
  /** How many wins took 1, 2, 3… attempts. */
  readonly spread: ByDifficulty<readonly number[]>;
  readonly best: Readonly<Record<Period, ByDifficulty<Win>>>;
  readonly latestWins: readonly Win[];
  readonly form: ByDifficulty<readonly number[]>;
  readonly rating?: Rating;
  readonly versus: Readonly<Partial<Record<Level, Tally>>>;
}

export function emptyProfile(id: string): Profile {
  return {
    id,
    name: null,
    rounds: 0,
    wins: 0,
    streak: 0,
    bestStreak: 0,
    recent: [],
    spread: {},
    best: { all: {}, week: {}, day: {} },
    latestWins: [],
    form: {},
    versus: {},
  };
}

function withWin(profile: Profile, win: Win): Profile {
  const best = { ...profile.best };
  for (const period of PERIODS) {
    const held = best[period][win.difficulty];
    const newer = held ? periodAt(period, win.at).index - periodAt(period, held.at).index : 1;
    if (newer > 0 || (held && newer === 0 && compareWins("attempts", "asc")(win, held) < 0)) {
      best[period] = { ...best[period], [win.difficulty]: win };
    }
  }
  return { ...profile, best, latestWins: [win, ...profile.latestWins].slice(0, LATEST_WINS) };
}

function withGuessScore(profile: Profile, score: GuessScore, at: number): Profile {
  const { difficulty, moves: attempts } = score;
  if (!isRanked(difficulty)) return profile;
  let next = profile;
  if (score.form !== undefined) {
    const form = [...(next.form[difficulty] ?? []), score.form].slice(-FORM_ROUNDS);
    next = { ...next, form: { ...next.form, [difficulty]: form } };
  }
  if (score.outcome !== "won") return next;
  const before = next.spread[difficulty] ?? [];
  const spread = Array.from(
    { length: Math.max(before.length, attempts) },
    (_, index) => (before[index] ?? 0) + Number(index === attempts - 1),
  );
  next = { ...next, spread: { ...next.spread, [difficulty]: spread } };
  return score.ranked ? withWin(next, { difficulty, attempts, timeMs: score.timeMs ?? 0, at }) : next;
}

function withSum15Score(profile: Profile, { rival, outcome, ranked }: Sum15Score): Profile {
  if (!ranked || !isLevel(rival.kind) || outcome === "unfinished") return profile;
  const tally = profile.versus[rival.kind] ?? { won: 0, drew: 0, lost: 0 };
  return {
    ...profile,
    versus: { ...profile.versus, [rival.kind]: { ...tally, [outcome]: tally[outcome] + 1 } },
  };
}

export function withScore(profile: Profile, score: AnyGame["score"], at: number, replayId: string): Profile {
  const { game, outcome, moves } = score;
  const variant = game === "guess" ? score.difficulty : score.rule;
  const won = outcome === "won";
  const streak = won ? profile.streak + 1 : outcome === "unfinished" ? profile.streak : 0;
  const next: Profile = {
    ...profile,
    rounds: profile.rounds + 1,
    wins: profile.wins + Number(won),
    streak,
    bestStreak: Math.max(profile.bestStreak, streak),
    recent: [{ game, variant, outcome, moves, at, replayId }, ...profile.recent].slice(0, RECENT_ROUNDS),
  };
  return game === "guess" ? withGuessScore(next, score, at) : withSum15Score(next, score);
}
