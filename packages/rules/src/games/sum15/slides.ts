// How a class's games began, and which tiles won them.

import type { SlideTerms } from "../../core/game.ts";
import { tallied } from "../../core/tally.ts";
import { tilesOf, type Board } from "./position.ts";
import { boardIn, type Tables } from "./tables.ts";

export type TablesSlide =
  | { kind: "openings"; board: Board; openings: { value: number; count: number }[] }
  | { kind: "sets"; board: Board; sets: { line: number[]; count: number }[]; draws: number };

const MOST_SETS = 8;

export function tablesSlides(round: Tables, { fewest }: SlideTerms): TablesSlide[] {
  const [board, tables] = [boardIn(round), round.tables.filter(({ picks }) => picks.length > 0)];
  if (tables.length < fewest) return [];
  const openings = tilesOf(board)
    .map((value) => ({ value, count: tables.filter(({ picks }) => picks[0] === value).length }))
    .sort((a, b) => a.value - b.value);
  const lines = tables.flatMap(({ outcome }) =>
    outcome?.line ? [outcome.line.toSorted((a, b) => a - b)] : [],
  );
  const sets = tallied(lines, String).map(({ item: line, count }) => ({ line, count }));
  const draws = tables.filter(({ outcome }) => outcome?.how === "draw").length;
  return [
    { kind: "openings", board, openings },
    ...(sets.length > 0 ? [{ kind: "sets" as const, board, sets: sets.slice(0, MOST_SETS), draws }] : []),
  ];
}
