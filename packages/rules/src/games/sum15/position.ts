import { message, type Message } from "@numberhall/messages";
import type { Dealt } from "./dealt.ts";
import { isRelabelled, SETS, twelfthsText, type Relabelled } from "./tile-sets.ts";

export const RULES = ["three", "any"] as const;
export type Rule = (typeof RULES)[number];

/** The tiles 1 to 9 under a rule, the same board under other labels, or a dealt board. */
export type Board = Rule | Relabelled | Dealt;

/** The board of a view or a replay. */
export function boardOf({ rule, tiles, dealt }: { rule: Rule; tiles?: Relabelled; dealt?: Dealt }): Board {
  return dealt ?? tiles ?? rule;
}

/** A position is the numbers picked so far, in order. The first mover made the even-indexed picks. */
export type Picks = readonly number[];

export const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const MAGIC_SQUARE = [2, 7, 6, 9, 5, 1, 4, 3, 8] as const;

export function maskOf(numbers: readonly number[]): number {
  return numbers.reduce((mask, number) => mask | (1 << (number - 1)), 0);
}

function numbersOf(mask: number): number[] {
  return NUMBERS.filter((number) => mask & (1 << (number - 1)));
}

const fifteens = Array.from({ length: 512 }, (_, mask) => mask).filter(
  (mask) => numbersOf(mask).reduce((sum, number) => sum + number, 0) === 15,
);
const LINES: Record<Rule, number[]> = {
  three: fifteens.filter((mask) => numbersOf(mask).length === 3),
  any: fifteens,
};

export function holdsLine(rule: Rule, hand: number): boolean {
  return LINES[rule].some((line) => (hand & line) === line);
}

/** In rising order. */
export function tilesOf(board: Board): readonly number[] {
  if (isRelabelled(board)) return SETS[board].values.toSorted((a, b) => a - b);
  return typeof board === "string" ? NUMBERS : board.tiles;
}

export function targetOf(board: Board): number {
  if (isRelabelled(board)) return SETS[board].target;
  return typeof board === "string" ? 15 : board.target;
}

/** The board's tiles as noughts and crosses, row by row, if it is that game. */
export function squareOf(board: Board): readonly number[] | undefined {
  if (isRelabelled(board)) return MAGIC_SQUARE.map((classic) => SETS[board].values[classic - 1] ?? 0);
  return board === "three" ? MAGIC_SQUARE : undefined;
}

/** A tile as a message takes it: a number, or a fraction such as "1/4". */
export function labelOf(board: Board, value: number): number | string {
  return board === "fractions" ? twelfthsText(value) : value;
}

export function signOf(board: Board): "+" | "×" {
  return board === "products" ? "×" : "+";
}

/** Tiles as a sum or a product, as in "-3 + (-1) + 4". */
export function sumText(board: Board, values: readonly number[]): string {
  return values
    .map((value, index) => (value < 0 && index > 0 ? `(${value})` : labelOf(board, value)))
    .join(` ${signOf(board)} `);
}

function makesTarget(board: Board, values: readonly number[]): boolean {
  if (board === "products") return values.reduce((product, value) => product * value, 1) === targetOf(board);
  const parts = isRelabelled(board) ? SETS[board].parts : 1;
  return values.reduce((sum, value) => sum + Math.round(value * parts), 0) === targetOf(board) * parts;
}

/** Every way in which some of these tiles make the target. */
function waysIn(board: Board, hand: readonly number[]): number[][] {
  return hand
    .toSorted((a, b) => a - b)
    .reduce<number[][]>(
      (subsets, number) => [...subsets, ...subsets.map((subset) => [...subset, number])],
      [[]],
    )
    .filter((subset) => makesTarget(board, subset));
}

export function winningLine(board: Board, hand: readonly number[]): number[] | null {
  if (board !== "three" && board !== "any")
    return waysIn(board, hand).find(({ length }) => length === 3) ?? null;
  const held = maskOf(hand);
  const line = LINES[board].find((mask) => (held & mask) === mask);
  return line === undefined ? null : numbersOf(line);
}

export function handOf(picks: Picks, seat: number): number[] {
  return picks.filter((_, index) => index % 2 === seat % 2);
}

export function freeOn(board: Board, picks: Picks): number[] {
  return tilesOf(board).filter((number) => !picks.includes(number));
}

export function availableIn(picks: Picks): number[] {
  return freeOn("three", picks);
}

/** The free numbers that would win at once for this seat. */
export function winningPicks(board: Board, picks: Picks, seat: number): number[] {
  const hand = handOf(picks, seat);
  return freeOn(board, picks).filter((number) => winningLine(board, [...hand, number]));
}

/** The sums that a seat could complete with one more pick. */
export function openSums(board: Board, picks: Picks, seat: number): { held: number[]; needs: number }[] {
  return winningPicks(board, picks, seat).map((needs) => ({
    held: winningLine(board, [...handOf(picks, seat), needs])?.filter((number) => number !== needs) ?? [],
    needs,
  }));
}

export function ruleMessage(board: Board): Message {
  const rule = board === "any" || board === "products" ? board : "three";
  return message("rules.sum15.rule", { rule, target: targetOf(board) });
}

/** Where it takes three, why a hand that makes the target some other way has not won. */
export function nearMissMessage(board: Board, hand: readonly number[]): Message | null {
  const target = targetOf(board);
  const [line] = winningLine(board, hand) ? [] : waysIn(board, hand).filter(({ length }) => length > 1);
  return line ? message("rules.sum15.nearMiss", { sum: sumText(board, line), target }) : null;
}
