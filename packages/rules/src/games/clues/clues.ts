// Every kind of clue: what it says, which numbers fit it, and the level that adds it.

import { message, type Message } from "@numberhall/messages";

/** A clue as it is stored, so no kind is ever renamed. */
export interface Clue {
  readonly kind: ClueKind;
  readonly n?: number;
  readonly r?: number;
}

interface Kind {
  /** For each level that adds some, the values of `n`. */
  readonly levels: Readonly<Record<number, readonly number[]>>;
  fits(value: number, n: number, r: number): boolean;
  says(n: number, r: number): Message;
}

export const CLUE_LEVELS = 5;

export function gridOf(level: number): number {
  return level === 1 ? 30 : 100;
}

export function range(first: number, last: number, step = 1): number[] {
  return Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, index) => first + index * step);
}

const hasDigit = (value: number, digit: number): boolean => String(value).includes(String(digit));
const digitSum = (value: number): number =>
  value < 10 ? value : (value % 10) + digitSum(Math.floor(value / 10));

function factorCount(value: number): number {
  let count = 0;
  for (let low = 1; low * low <= value; low++) if (value % low === 0) count += low * low === value ? 1 : 2;
  return count;
}

const isSquare = (value: number): boolean => Number.isInteger(Math.sqrt(value));
const hasTwoDigits = (value: number): boolean => value >= 10 && value < 100;
const ONE = [0];

const KINDS = {
  even: { levels: { 1: ONE }, fits: (value) => value % 2 === 0, says: () => message("rules.clues.even") },
  odd: { levels: { 1: ONE }, fits: (value) => value % 2 === 1, says: () => message("rules.clues.odd") },
  greater: {
    levels: { 1: range(3, 27), 2: range(30, 90, 5) },
    fits: (value, n) => value > n,
    says: (n) => message("rules.clues.greater", { n }),
  },
  less: {
    levels: { 1: range(4, 28), 2: range(30, 95, 5) },
    fits: (value, n) => value < n,
    says: (n) => message("rules.clues.less", { n }),
  },
  digit: {
    levels: { 1: range(0, 9) },
    fits: (value, n) => hasDigit(value, n),
    says: (n) => message("rules.clues.digit", { n }),
  },
  multiple: {
    levels: { 2: [2, 5, 10], 3: [3, 4, 6, 7, 8, 9] },
    fits: (value, n) => value % n === 0,
    says: (n) => message("rules.clues.multiple", { n }),
  },
  rounds: {
    levels: { 2: range(10, 90, 10) },
    fits: (value, n) => Math.round(value / 10) * 10 === n,
    says: (n) => message("rules.clues.rounds", { n }),
  },
  tens: {
    levels: { 2: range(1, 9) },
    fits: (value, n) => Math.floor(value / 10) === n,
    says: (n) => message("rules.clues.tens", { n }),
  },
  ones: {
    levels: { 2: range(0, 9) },
    fits: (value, n) => value % 10 === n,
    says: (n) => message("rules.clues.ones", { n }),
  },
  tensBigger: {
    levels: { 2: ONE },
    fits: (value) => hasTwoDigits(value) && Math.floor(value / 10) > value % 10,
    says: () => message("rules.clues.tensBigger"),
  },
  onesBigger: {
    levels: { 2: ONE },
    fits: (value) => hasTwoDigits(value) && Math.floor(value / 10) < value % 10,
    says: () => message("rules.clues.onesBigger"),
  },
  sum: {
    levels: { 3: [9] },
    fits: (value, n) => digitSum(value) === n,
    says: (n) => message("rules.clues.sum", { n }),
  },
  sumAbove: {
    levels: { 3: range(6, 14) },
    fits: (value, n) => digitSum(value) > n,
    says: (n) => message("rules.clues.sumAbove", { n }),
  },
  sumBelow: {
    levels: { 3: range(4, 12) },
    fits: (value, n) => digitSum(value) < n,
    says: (n) => message("rules.clues.sumBelow", { n }),
  },
  sumEven: {
    levels: { 3: ONE },
    fits: (value) => digitSum(value) % 2 === 0,
    says: () => message("rules.clues.sumEven"),
  },
  sumOdd: {
    levels: { 3: ONE },
    fits: (value) => digitSum(value) % 2 === 1,
    says: () => message("rules.clues.sumOdd"),
  },
  factor: {
    levels: { 4: [48, 60, 72, 80, 84, 90, 96, 120, 144, 200] },
    fits: (value, n) => n % value === 0,
    says: (n) => message("rules.clues.factor", { n }),
  },
  factors: {
    levels: { 4: [4, 6, 8] },
    fits: (value, n) => factorCount(value) === n,
    says: (n) => message("rules.clues.factors", { n }),
  },
  prime: {
    levels: { 4: ONE },
    fits: (value) => factorCount(value) === 2,
    says: () => message("rules.clues.prime"),
  },
  afterPrime: {
    levels: { 4: ONE },
    fits: (value) => factorCount(value - 1) === 2,
    says: () => message("rules.clues.afterPrime"),
  },
  square: { levels: { 4: ONE }, fits: isSquare, says: () => message("rules.clues.square") },
  remainder: {
    levels: { 5: range(3, 9) },
    fits: (value, n, r) => value % n === r,
    says: (n, r) => message("rules.clues.remainder", { n, r }),
  },
  notMultiple: {
    levels: { 5: range(3, 7) },
    fits: (value, n) => value % n !== 0,
    says: (n) => message("rules.clues.notMultiple", { n }),
  },
  notDigit: {
    levels: { 5: range(1, 9) },
    fits: (value, n) => !hasDigit(value, n),
    says: (n) => message("rules.clues.notDigit", { n }),
  },
  notPrime: {
    levels: { 5: ONE },
    fits: (value) => factorCount(value) !== 2,
    says: () => message("rules.clues.notPrime"),
  },
} satisfies Record<string, Kind>;

export type ClueKind = keyof typeof KINDS;

export const CLUE_SUBJECTS = ["anything", "digits", "divisors"] as const;
export type ClueSubject = (typeof CLUE_SUBJECTS)[number];

/** The kinds that each subject is about. */
const ABOUT: Record<Exclude<ClueSubject, "anything">, readonly ClueKind[]> = {
  digits: [
    ...(["digit", "rounds", "tens", "ones", "tensBigger", "onesBigger"] as const),
    ...(["sum", "sumAbove", "sumBelow", "sumEven", "sumOdd", "notDigit"] as const),
  ],
  divisors: [
    ...(["even", "odd", "multiple", "factor", "factors", "prime", "afterPrime", "square"] as const),
    ...(["remainder", "notMultiple", "notPrime"] as const),
  ],
};

export function isAbout(subject: ClueSubject, { kind }: Clue): boolean {
  return subject === "anything" || ABOUT[subject].includes(kind);
}

/** A puzzle about any subject may narrow the grid with the first level's kinds. */
export function isPlain({ kind }: Clue): boolean {
  return ["even", "odd", "greater", "less", "digit"].includes(kind);
}

export function fits({ kind, n = 0, r = 0 }: Clue, value: number): boolean {
  return (KINDS[kind] as Kind).fits(value, n, r);
}

export function messageOf({ kind, n = 0, r = 0 }: Clue): Message {
  return (KINDS[kind] as Kind).says(n, r);
}

/** The numbers of a grid that fit all of these clues. */
export function fitting(clues: readonly Clue[], grid: number): number[] {
  return range(1, grid).filter((value) => clues.every((clue) => fits(clue, value)));
}

/** The clues that a level adds. Wider bounds come with the wider grid, and are nothing new. */
export function cluesAddedAt(level: number): { clue: Clue; isNew: boolean }[] {
  return (Object.entries(KINDS) as [ClueKind, Kind][]).flatMap(([kind, { levels }]) => {
    const values = levels[level] ?? [];
    const isNew = level === 1 || (kind !== "greater" && kind !== "less");
    const clues = values.flatMap((n): Clue[] => {
      if (kind === "remainder") return range(1, n - 1).map((r) => ({ kind, n, r }));
      return [values === ONE ? { kind } : { kind, n }];
    });
    return clues.map((clue) => ({ clue, isNew }));
  });
}
