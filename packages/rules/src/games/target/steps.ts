// A way to a number: steps that each merge two tiles into one.

import { accept, refuse, type Decision } from "../../core/decision.ts";
import { plainNumber } from "../../core/typed-input.ts";

export const SIGNS = ["+", "-", "*", "/"] as const;
export type Sign = (typeof SIGNS)[number];
/** A step, such as `[75, "*", 3]`. It may use the result of an earlier one. */
export type Step = readonly [left: number, sign: Sign, right: number];

export interface Puzzle {
  readonly tiles: readonly number[];
  readonly signs: readonly Sign[];
  readonly target: number;
}

export interface Way {
  /** Only those that lead to the value. It takes one more tile than it has steps. */
  readonly steps: readonly Step[];
  readonly value: number;
}

/** A tile on the table, with the steps that made it. */
export type Piece = Way;

const SPELLINGS: Record<string, Sign> = { "×": "*", x: "*", X: "*", "·": "*", "÷": "/", ":": "/", "−": "-" };

/** Null unless it is a positive whole number. */
export function combined(left: number, sign: Sign, right: number): number | null {
  const value =
    sign === "+" ? left + right : sign === "-" ? left - right : sign === "*" ? left * right : left / right;
  return Number.isInteger(value) && value > 0 ? value : null;
}

export function resultOf(step: Step): number | null {
  return combined(...step);
}

export function signOf(typed: unknown): Sign | undefined {
  return SIGNS.find((sign) => sign === typed || (typeof typed === "string" && sign === SPELLINGS[typed]));
}

/** What is on the table after these steps, with the last one's result last. */
export function piecesAfter({ tiles, signs }: Omit<Puzzle, "target">, steps: unknown): Decision<Piece[]> {
  const MALFORMED = refuse("invalid_request", "error.target.steps", { max: tiles.length - 1 });
  if (!Array.isArray(steps) || steps.length >= tiles.length) return MALFORMED;
  const pieces: Piece[] = tiles.map((value) => ({ value, steps: [] }));
  // Of two equal numbers, the one that was just made is the one that is meant.
  const take = (value: number): Piece | undefined => {
    const index = pieces.findLastIndex((piece) => piece.value === value);
    return index < 0 ? undefined : pieces.splice(index, 1)[0];
  };
  for (const given of steps as unknown[]) {
    const [left, typed, right, extra] = (Array.isArray(given) ? given : []) as unknown[];
    const sign = signOf(typed);
    if (typeof left !== "number" || typeof right !== "number" || !sign || extra !== undefined)
      return MALFORMED;
    if (!signs.includes(sign)) return refuse("invalid_move", "error.target.sign");
    const [first, second, step] = [take(left), take(right), [left, sign, right] as const];
    if (!first || !second)
      return refuse("invalid_move", "error.target.noTile", { value: first ? right : left });
    const value = resultOf(step);
    if (value === null) return refuse("invalid_move", "error.target.notWhole", { divides: sign === "/" });
    pieces.push({ value, steps: [...first.steps, ...second.steps, step] });
  }
  return accept(pieces);
}

/** The steps of a formula such as `(75 + 6) * 3`, for those who have only a keyboard. */
export function parseFormula(input: unknown): Decision<Step[]> {
  const text = typeof input === "string" ? plainNumber(input).replace(/=.*/, "") : "";
  const tokens = text.length <= 80 ? (text.match(/\d+|\S/g) ?? []) : [];
  const steps: Step[] = [];
  const operand = (): number => {
    const token = tokens.shift();
    if (token !== "(") return Number(token);
    const value = chain(["+", "-"]);
    return tokens.shift() === ")" ? value : NaN;
  };
  const chain = (signs: readonly Sign[]): number => {
    const next = (): number => (signs.includes("+") ? chain(["*", "/"]) : operand());
    let value = next();
    for (let sign = signOf(tokens[0]); sign && signs.includes(sign); sign = signOf(tokens[0])) {
      tokens.shift();
      const step = [value, sign, next()] as const;
      steps.push(step);
      // A step that breaks the rules is kept, so that checking the steps can say which rule.
      value = Number.isNaN(step[0] + step[2]) ? NaN : (resultOf(step) ?? 0);
    }
    return value;
  };
  const isRead = !Number.isNaN(chain(["+", "-"])) && tokens.length === 0 && steps.length > 0;
  return isRead ? accept(steps) : refuse("invalid_move", "error.target.formula");
}

/** A sum or a product, with what is added or multiplied apart from what is taken away or divided by. */
interface Term {
  readonly value: number;
  readonly text: string;
  readonly isSum?: boolean;
  readonly parts?: readonly [string[], string[]];
}

/** The way as a formula. Ways that differ only in the order of what they add or multiply have the same one. */
export function formulaOf(steps: readonly Step[]): string {
  const made: Term[] = [];
  const take = (value: number): Term => {
    const index = made.findLastIndex((term) => term.value === value);
    return (index >= 0 && made.splice(index, 1)[0]) || { value, text: String(value) };
  };
  const inOrder = (texts: string[]): string[] =>
    texts.sort((a, b) => b.length - a.length || (a < b ? 1 : -1));
  for (const step of steps) {
    const [isSum, isInverse] = [step[1] === "+" || step[1] === "-", step[1] === "-" || step[1] === "/"];
    const partsOf = (term: Term): readonly [string[], string[]] =>
      term.parts && term.isSum === isSum ? term.parts : [[term.isSum ? `(${term.text})` : term.text], []];
    const [left, right] = [partsOf(take(step[0])), partsOf(take(step[2]))];
    const plus = inOrder([...left[0], ...right[isInverse ? 1 : 0]]);
    const minus = inOrder([...left[1], ...right[isInverse ? 0 : 1]]);
    const text = [plus.join(isSum ? " + " : " × "), ...minus].join(isSum ? " − " : " ÷ ");
    made.push({ value: resultOf(step) ?? 0, text, isSum, parts: [plus, minus] });
  }
  return made.at(-1)?.text ?? "";
}

/** A way with what it makes, for a terminal or an export. */
export function equationOf({ steps, value }: Way): string {
  return `${formulaOf(steps)} = ${value}`;
}
