// How a round of Clues went for each table and player, and what a profile keeps of it.

import type { Finish, RoundFinish } from "../../core/player.ts";
import { finishesOfPeople, HISTORY_ONLY, type HistoryOnly, type Records } from "../../core/records.ts";
import { withdrawnEnding } from "../../core/seats.ts";
import type { Clues, CluesEvent } from "./round.ts";
import { PUZZLE_POINTS, type Member, type Puzzle, type Table } from "./table.ts";

export function pointsIn(puzzles: readonly Puzzle[]): number {
  return puzzles.reduce((sum, { points = 0 }) => sum + points, 0);
}

/** The puzzles that ended while this player was at the table. */
export function puzzlesOf({ puzzles }: Table, playerId: string): Puzzle[] {
  return puzzles.filter(({ playerIds }) => playerIds?.includes(playerId));
}

/** 100 for a puzzle that was solved at the first answer, and 50 at the second. */
export function accuracyIn(puzzles: readonly Pick<Puzzle, "points">[]): number | undefined {
  const sum = puzzles.reduce(
    (total, { points }) => total + (points === PUZZLE_POINTS[0] ? 100 : points ? 50 : 0),
    0,
  );
  return puzzles.length > 0 ? Math.round(sum / puzzles.length) : undefined;
}

/** Leaving after an easy first puzzle must not earn what three would. */
export function creditFor({ settings }: Clues, puzzles: readonly Puzzle[]): number {
  return Math.round(((accuracyIn(puzzles) ?? 0) * puzzles.length) / settings.puzzles);
}

export function countAnswers({ tables }: Clues): Record<"first" | "second" | "missed", number> {
  const earned = tables.flatMap(({ puzzles }) => puzzles.flatMap(({ points }) => points ?? []));
  const count = (points: number): number => earned.filter((each) => each === points).length;
  return { first: count(PUZZLE_POINTS[0]), second: count(PUZZLE_POINTS[1]), missed: count(0) };
}

/** The tables that have scored, by points and then by who had them first. */
export function rankedTables({ tables }: Clues): Table[] {
  return tables
    .filter(({ scoredAt }) => scoredAt !== undefined)
    .sort((a, b) => pointsIn(b.puzzles) - pointsIn(a.puzzles) || (a.scoredAt ?? 0) - (b.scoredAt ?? 0));
}

function endingOf({ settings, ended }: Clues, table: Table, member: Member): Partial<Finish> {
  const { id, moves = 0, withdrawn } = member;
  const last = table.puzzles[settings.puzzles - 1];
  if (last?.playerIds?.includes(id) && moves > 0) return {};
  if (withdrawn) return withdrawnEnding(member, moves > 0);
  if (ended === "stopped") return { cutShort: "stopped", incomplete: "interrupted" };
  // Three minutes are a whole round, however many puzzles they held.
  if (moves > 0 && puzzlesOf(table, id).length > 0) return {};
  return { cutShort: "clock", incomplete: moves > 0 ? "abandoned" : "unplayed" };
}

export function cluesFinishes(round: Clues): RoundFinish[] {
  const places = new Map(rankedTables(round).map(({ id }, index) => [id, index + 1]));
  return round.tables.flatMap((table) =>
    table.members.map((member): RoundFinish => {
      const [puzzles, ending] = [puzzlesOf(table, member.id), endingOf(round, table, member)];
      const [points, accuracy] = [pointsIn(puzzles), accuracyIn(puzzles)];
      const hasSolved = !ending.incomplete && puzzles.every((puzzle) => puzzle.points !== 0);
      const isUndecided = ending.incomplete === "interrupted" || ending.incomplete === "unplayed";
      return {
        playerId: member.id,
        outcome: hasSolved ? "won" : isUndecided ? "unfinished" : "lost",
        moves: member.moves ?? 0,
        points,
        place: points > 0 ? places.get(table.id) : undefined,
        accuracy,
        credit: creditFor(round, puzzles),
        ...ending,
        restsOnOthers: table.members.length > 1 || undefined,
        feats: table.members.length > 1 && points > 0 ? { teamPlayer: points } : undefined,
      };
    }),
  );
}

export interface CluesScore extends Finish {
  readonly game: "clues";
  readonly level: number;
}

export interface CluesRecordTypes extends HistoryOnly {
  round: Clues;
  event: CluesEvent;
  score: CluesScore;
}

/** A round counts in a player's history, and for no board: it is the table's work. */
export const cluesRecords: Records<CluesRecordTypes> = {
  scores(round) {
    if (!round.ended) return [];
    const everyone = round.tables.flatMap(({ members }) => members);
    const finishes = finishesOfPeople(everyone, cluesFinishes(round));
    return finishes.map((finish) => ({ ...finish, game: "clues", level: round.settings.level }));
  },
  variant: ({ level }) => String(level),
  ...HISTORY_ONLY,
};
