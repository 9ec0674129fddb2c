// What a profile keeps of a player's games of Sum-15, and the boards that rank it.

import { message, type Message } from "@numberhall/messages";
import { isLevel, LEVELS, type Level } from "../../core/player.ts";
import type { Ranking, Records } from "../../core/records.ts";
import {
  NEWCOMER_RATING,
  RATED_GAMES_A_DAY,
  rateGame,
  shownRating,
  type Rating,
} from "../../ranking/rating.ts";
import { tablesScores, type Sum15Score } from "./scoring.ts";
import type { Tables, TablesEvent } from "./tables.ts";

export type Tally = Readonly<Record<"won" | "drew" | "lost", number>>;

export interface Sum15Record {
  readonly rating?: Rating;
  /** Against the computer, at each level. */
  readonly versus: Readonly<Partial<Record<Level, Tally>>>;
}

export interface Sum15RecordTypes {
  round: Tables;
  event: TablesEvent;
  score: Sum15Score;
  record: Sum15Record;
  history: { rating: { rating: number; games: number } | null; versus: Partial<Record<Level, Tally>> };
  filter: { level?: Level };
  rows: { rating: { rating: number; games: number }; computer: { level: Level } & Tally };
}

/** Three counts share one score, and each takes this much of its range. */
const COUNT_LIMIT = 2 ** 17;

export function countsForRating(score: Sum15Score): boolean {
  return (
    score.ranked && score.rule === "three" && score.rival.kind === "person" && score.outcome !== "unfinished"
  );
}

function add(record: Sum15Record, { rival, outcome, ranked }: Sum15Score): Sum15Record {
  if (!ranked || !isLevel(rival.kind) || outcome === "unfinished") return record;
  const tally = record.versus[rival.kind] ?? { won: 0, drew: 0, lost: 0 };
  return {
    ...record,
    versus: { ...record.versus, [rival.kind]: { ...tally, [outcome]: tally[outcome] + 1 } },
  };
}

function changeOf(before: Rating | undefined, after: Rating): number {
  return shownRating(after) - (before ? shownRating(before) : NEWCOMER_RATING);
}

/** Whoever paused the game can lose by it and cannot gain, so a pause is neither a help nor a way out. */
function settle(
  score: Sum15Score,
  own: Sum15Record,
  rival: Sum15Record,
  day: number,
): [Sum15Record, Sum15Record] {
  const rated = rateGame(score, own.rating, rival.rating, day);
  const profits = (id: string, before: Sum15Record, after: Rating): boolean =>
    (score.pausedBy?.includes(id) ?? false) && changeOf(before.rating, after) > 0;
  if (!rated || profits(score.playerId, own, rated[0]) || profits(score.rival.id, rival, rated[1]))
    return [own, rival];
  return [
    { ...own, rating: rated[0] },
    { ...rival, rating: rated[1] },
  ];
}

function ratingRemark(
  { rating: before }: Sum15Record,
  { rating: after }: Sum15Record,
  score: Sum15Score,
): Message {
  if (!after || after === before)
    return score.pausedBy
      ? message("rules.sum15.unrated.paused")
      : message("rules.sum15.unrated.dailyLimit", { games: RATED_GAMES_A_DAY });
  const [rating, change] = [shownRating(after), changeOf(before, after)];
  const way = change > 0 ? "up" : change < 0 ? "down" : "same";
  return message("rules.sum15.rated", { rating, way, by: Math.abs(change) });
}

/** The lowest score ranks first, so whatever is better when larger is negated. */
function rankings({ rating, versus }: Sum15Record): Ranking[] {
  const rated = rating
    ? [{ list: "rating", score: 0 - shownRating(rating), detail: String(rating.games) }]
    : [];
  const tallied = LEVELS.flatMap((level) => {
    if (!versus[level]) return [];
    const { won, drew, lost } = versus[level];
    // The order is most wins, then most draws, then fewest losses.
    const score = [-won, -drew, lost].reduce((sum, count) => sum * COUNT_LIMIT + (count % COUNT_LIMIT), 0);
    return [{ list: `computer:${level}`, score, detail: `${won},${drew},${lost}` }];
  });
  return [...rated, ...tallied];
}

export const sum15Records: Records<Sum15RecordTypes> = {
  scores: tablesScores,
  variant: (score) => score.rule,
  empty: { versus: {} },
  add,
  duel: {
    rivalOf: (score) => (countsForRating(score) && score.playerId < score.rival.id ? score.rival.id : null),
    settle,
    remark: ratingRemark,
  },
  history: ({ rating, versus }) => ({
    rating: rating ? { rating: shownRating(rating), games: rating.games } : null,
    versus,
  }),
  rankings,
  boards: {
    rating: {
      columns: ["rating", "games"],
      lists: () => ["rating"],
      row: ({ score, detail }) => ({ rating: 0 - score, games: Number(detail) }),
    },
    computer: {
      columns: ["level", "won", "drew", "lost"],
      lists: ({ level = "perfect" }) => [`computer:${level}`],
      row({ list, detail }) {
        const [won = 0, drew = 0, lost = 0] = detail.split(",").map(Number);
        return { level: list.split(":")[1] as Level, won, drew, lost };
      },
    },
  },
};
