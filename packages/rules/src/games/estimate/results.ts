// How a round of Estimate went for each player, and what their profile keeps of it.

import { inPlaces } from "../../core/places.ts";
import type { Finish, RoundFinish } from "../../core/player.ts";
import { finishesOfPeople, HISTORY_ONLY, type HistoryOnly, type Records } from "../../core/records.ts";
import { withdrawnEnding } from "../../core/seats.ts";
import { hasSubject } from "./questions.ts";
import { isLastReveal, type Estimate, type EstimateEvent, type Marked, type Seat } from "./round.ts";
import { meanOf, wildestOf, type Mark } from "./scoring.ts";
import type { QuestionKind } from "./settings.ts";

/** An eighth of the line off, on average. Answering at random earns about half of this. */
export const FAIR_ACCURACY = 50;
/** A twentieth of the line off. */
export const CLOSE_ACCURACY = 80;
/** It takes this many answers on one side of the truth to make a habit. */
const HABIT_ANSWERS = 3;

export interface Total {
  readonly playerId: string;
  readonly points: number;
  readonly place: number;
  /** Their mark for each question so far, or null if they had no part in it. */
  readonly marks: readonly (Mark | null)[];
}

const knownTotals = new WeakMap<readonly Marked[], Map<string, Total>>();

/** By player, best first. Every view of every state needs them, and they change only at a reveal. */
export function totalsOf(reveals: readonly Marked[]): Map<string, Total> {
  const known = knownTotals.get(reveals);
  if (known) return known;
  const sums = new Map<string, { playerId: string; points: number; marks: (Mark | null)[] }>();
  for (const [index, { marks }] of reveals.entries()) {
    for (const mark of marks) {
      const { playerId } = mark;
      const sum = sums.get(playerId) ?? { playerId, points: 0, marks: reveals.map(() => null) };
      sum.points += mark.points;
      sum.marks[index] = mark;
      sums.set(playerId, sum);
    }
  }
  const placed = inPlaces([...sums.values()], (a, b) => b.points - a.points);
  const totals = new Map(placed.map((total) => [total.playerId, total]));
  knownTotals.set(reveals, totals);
  return totals;
}

export function accuracyIn(marks: readonly (Mark | null)[]): number | undefined {
  return meanOf(marks.flatMap((mark) => mark?.accuracy ?? []));
}

/** Leaving after a good first answer must not earn what the whole round would. */
export function creditFor({ order }: Estimate, marks: Total["marks"]): number {
  const accuracies = marks.flatMap((mark) => mark?.accuracy ?? []);
  const sum = accuracies.reduce((total, accuracy) => total + accuracy, 0);
  return sum && Math.round((sum * marks.filter(Boolean).length) / (accuracies.length * order.length));
}

/** Whether all of their answers were on one side of the truth, and not by a little. */
function habitOf({ reveals }: Estimate, marks: Total["marks"]): string | undefined {
  const errors = reveals.flatMap(({ question: { kind, min, max }, truth }, index) => {
    const value = marks[index]?.value;
    return value === undefined || hasSubject(kind) ? [] : [(value - truth) / (max - min)];
  });
  if (errors.length < HABIT_ANSWERS) return undefined;
  return errors.every((error) => error < -0.04)
    ? "under"
    : errors.every((error) => error > 0.04)
      ? "over"
      : undefined;
}

export function countAnswers({ reveals }: Estimate): Record<"low" | "close" | "high", number> {
  const counts = { low: 0, close: 0, high: 0 };
  for (const { truth, marks } of reveals)
    for (const { value, accuracy = 0 } of marks)
      if (value !== undefined)
        counts[accuracy >= CLOSE_ACCURACY ? "close" : value < truth ? "low" : "high"]++;
  return counts;
}

function featsOf(
  { reveals }: Estimate,
  { playerId, marks }: Total,
  wildest: readonly unknown[],
): RoundFinish["feats"] {
  const feats: Record<string, number> = {};
  const add = (feat: string, value = 0): void => {
    if (value > 0) feats[feat] = (feats[feat] ?? 0) + value;
  };
  for (const [index, { question }] of reveals.entries()) {
    const { closest, accuracy, won, points } = marks[index] ?? {};
    add("closest", closest && 1);
    add("bullseye", Number(accuracy === 100));
    add("wildest", Number(wildest[index] === playerId));
    add("punter", won);
    if (question.subjectId === playerId) add(question.kind === "friend" ? "openBook" : "clueGiver", points);
    else if (question.kind === "friend") add("mindReader", accuracy);
  }
  return Object.keys(feats).length > 0 ? feats : undefined;
}

/** Someone who goes after the last question has been marked has played the round out. */
function endingOf(round: Estimate, seat: Seat, marks: Total["marks"], moves: number): Partial<Finish> {
  if (isLastReveal(round) && marks.at(-1) && moves > 0) return {};
  if (seat.withdrawn) return withdrawnEnding(seat, moves > 0);
  const hadChance = marks.some((mark) => mark !== null);
  if (round.ended !== "played" || !hadChance) return { cutShort: "stopped", incomplete: "interrupted" };
  return moves > 0 ? {} : { cutShort: "clock", incomplete: "unplayed" };
}

export function estimateFinishes(round: Estimate): RoundFinish[] {
  const { reveals, seats, company } = round;
  const totals = totalsOf(reveals);
  const wildest = reveals.map(
    ({ question, truth, marks }) => company !== "pupils" && wildestOf(question, truth, marks),
  );
  const restsOnOthers = reveals.some(({ question }) => hasSubject(question.kind)) || undefined;
  return seats.map((seat) => {
    const total = totals.get(seat.id);
    const { points = 0, place, marks = [] } = total ?? {};
    const moves = marks.filter(
      (mark) => mark && ((mark.value ?? mark.backed) !== undefined || mark.accuracy === undefined),
    ).length;
    const accuracy = moves > 0 ? accuracyIn(marks) : undefined;
    const ending = endingOf(round, seat, marks, moves);
    const hasWon = (accuracy ?? 0) >= FAIR_ACCURACY || (place === 1 && points > 0 && totals.size > 1);
    const outcome =
      ending.incomplete === "abandoned" ? "lost" : ending.incomplete ? "unfinished" : hasWon ? "won" : "lost";
    return {
      playerId: seat.id,
      outcome,
      moves,
      points,
      place: moves > 0 ? place : undefined,
      accuracy,
      credit: creditFor(round, marks),
      ...ending,
      restsOnOthers,
      habit: habitOf(round, marks),
      feats: total && featsOf(round, total, wildest),
    };
  });
}

export interface EstimateScore extends Finish {
  readonly game: "estimate";
  readonly kind: QuestionKind | "mixed";
}

export interface EstimateRecordTypes extends HistoryOnly {
  round: Estimate;
  event: EstimateEvent;
  score: EstimateScore;
}

/** A round counts in a player's history, and for no board: a script can work out every `line` and count every dot. */
export const estimateRecords: Records<EstimateRecordTypes> = {
  scores(round) {
    if (!round.ended) return [];
    const [first, ...rest] = round.order;
    const kind = first && rest.every((other) => other === first) ? first : "mixed";
    const finishes = finishesOfPeople(round.seats, estimateFinishes(round));
    return finishes.map((finish) => ({ ...finish, game: "estimate", kind }));
  },
  variant: ({ kind }) => kind,
  ...HISTORY_ONLY,
};
