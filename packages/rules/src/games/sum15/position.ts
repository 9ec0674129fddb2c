import { message, type Message } from "@numberhall/messages";

export const RULES = ["three", "any"] as const;
export type Rule = (typeof RULES)[number];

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

export function winningLine(rule: Rule, hand: readonly number[]): number[] | null {
  const held = maskOf(hand);
  const line = LINES[rule].find((mask) => (held & mask) === mask);
  return line === undefined ? null : numbersOf(line);
}

export function handOf(picks: Picks, seat: number): number[] {
  return picks.filter((_, index) => index % 2 === seat % 2);
}

export function availableIn(picks: Picks): number[] {
  return NUMBERS.filter((number) => !picks.includes(number));
}

/** The free numbers that would win at once for this seat. */
export function winningPicks(rule: Rule, picks: Picks, seat: number): number[] {
  const hand = maskOf(handOf(picks, seat));
  return availableIn(picks).filter((number) => holdsLine(rule, hand | maskOf([number])));
}

export function ruleMessage(rule: Rule): Message {
  return message("rules.sum15.rule", { rule });
}

/** Under `three`, why a hand that makes 15 some other way has not won. */
export function nearMissMessage(rule: Rule, hand: readonly number[]): Message | null {
  const line = winningLine(rule, hand) ? null : winningLine("any", hand);
  return line && message("rules.sum15.nearMiss", { sum: line.join(" + ") });
}
