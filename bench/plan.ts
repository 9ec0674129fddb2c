// What there is to measure, and in what order.

import { sum } from "./statistics.ts";

export const SYSTEMS = ["numberhall", "colyseus", "boardgame", "floor", "sqlite", "always", "split"] as const;
export type System = (typeof SYSTEMS)[number];

export const ROWS = [
  "quiet",
  "small",
  "medium",
  "large",
  "growth",
  "rounds",
  "boards",
  "groups",
  "classes",
  "minimax",
  "grading",
  "dealing",
  "puzzles",
  "solver",
  "neighbours",
  "rush",
  "memory",
] as const;
export type Row = (typeof ROWS)[number];

export const PEERS: readonly System[] = ["colyseus", "boardgame", "floor"];

export interface Options {
  rows: Row[];
  /** Unset for each row's usual ones. */
  systems?: System[];
  seconds: number;
  repeats: number;
  churnMinutes: number;
  /** Unset once any length has been asked for. */
  budgetMinutes?: number;
  quick: boolean;
  /** A bundle to measure in place of the build. */
  server?: string;
  /** The folder for CPU profiles. */
  profile?: string;
  json?: string;
}

/** The players in the one room of each `quiet` run. */
export const QUIET_SIZES = { party: 5, class: 35 };

/** The schools that sign in, in this order, in each `rush` run. */
export const RUSHES = {
  apart: { pupils: 900, isOneAddress: false },
  school: { pupils: 900, isOneAddress: true },
  large: { pupils: 3_000, isOneAddress: true },
};

/** The races whose grading is timed. The costliest comes first, so that it meets the coldest code. */
export const GRADED = {
  "4 digits": { variant: "digits", length: 4 },
  "One lie": { variant: "lie" },
  Sprint: { variant: "sprint" },
  "A billion, divisor hints": { difficulty: "custom", max: 1e9, maxAttempts: 30, hints: "divisor" },
  Medium: { difficulty: "medium" },
};

/** What all of Target's deals of six tiles can make, of the targets from 101 to 999. */
export const SOLVER_COUNTS = { sets: 13_243, pairs: 11_905_457, made: 10_858_746, complete: 1_226 };

export interface Job {
  row: Row;
  system: System;
  variant?: "few" | "many" | "old" | keyof typeof QUIET_SIZES;
  repeat: number;
}

export interface Outcome {
  figures: Record<string, number>;
  /** Any of these makes the run invalid. */
  problems: string[];
  series?: number[];
}

export type Run = Job & Outcome & { tookSeconds: number };

/** Each row's usual systems, then those that it runs only when asked. */
const LINE_UPS: Record<Row, [System[], System[]]> = {
  quiet: [
    ["numberhall", "colyseus"],
    ["sqlite", "always", "split"],
  ],
  small: [["numberhall", "colyseus", "boardgame", "floor", "sqlite", "always"], ["split"]],
  medium: [
    ["numberhall", "colyseus", "floor"],
    ["boardgame", "sqlite", "always", "split"],
  ],
  large: [
    ["numberhall", "colyseus", "floor", "split"],
    ["sqlite", "always"],
  ],
  growth: [["numberhall"], ["sqlite", "always"]],
  rounds: [["numberhall"], ["sqlite", "always"]],
  boards: [["numberhall", "sqlite"], []],
  groups: [["numberhall", "sqlite"], []],
  classes: [["numberhall", "sqlite"], []],
  minimax: [["numberhall"], []],
  grading: [["numberhall"], []],
  dealing: [["numberhall"], []],
  puzzles: [["numberhall"], []],
  solver: [["numberhall"], []],
  neighbours: [["numberhall", "sqlite"], []],
  rush: [["numberhall", "sqlite"], []],
  memory: [["colyseus", "floor", "numberhall"], ["sqlite"]],
};

const VARIANTS: Partial<Record<Row, Job["variant"][]>> = {
  quiet: ["party", "class"],
  growth: ["few", "many", "old"],
};

export interface Shape {
  rooms: number;
  size: number;
  /** Between one player's moves. */
  periodMs: number;
}

export function shapesOf(quick: boolean): Record<"small" | "medium" | "large", Shape> {
  return {
    small: { rooms: quick ? 25 : 250, size: 4, periodMs: 500 },
    medium: { rooms: quick ? 3 : 25, size: 40, periodMs: 1_000 },
    large: { rooms: 1, size: quick ? 120 : 1_000, periodMs: 2_000 },
  };
}

/** Boards, classes, neighbours and the rush take many samples in one run, on rows that are written once. A heap after a collection hardly varies, and a count never does. */
const ONCE: readonly Row[] = ["boards", "classes", "neighbours", "rush", "memory", "solver"];
/** What the memory row needs besides its churn. */
const MEMORY_SECONDS = 70;

/** Every row once, then every row again. Each repeat begins one system further on, and memory comes last. */
export function planJobs({ rows, systems, repeats }: Pick<Options, "rows" | "systems" | "repeats">): Job[] {
  const turnOf = (row: Row, repeat: number): Job[] => {
    const [usual, others] = LINE_UPS[row];
    const chosen = systems ? [...usual, ...others].filter((system) => systems.includes(system)) : usual;
    const variants = VARIANTS[row] ?? [undefined];
    const turn = variants.flatMap((variant) => chosen.map((system) => ({ row, system, variant, repeat })));
    const first = repeat % turn.length;
    return repeat > 0 && ONCE.includes(row) ? [] : [...turn.slice(first), ...turn.slice(0, first)];
  };
  const jobs = Array.from({ length: repeats }, (_, repeat) =>
    rows.flatMap((row) => turnOf(row, repeat)),
  ).flat();
  return jobs.sort((a, b) => Number(a.row === "memory") - Number(b.row === "memory"));
}

/** On a slow machine a row loses its last repeats, for every system alike, rather than overrun the budget. */
export function fitsBudget(
  { row, repeat }: Job,
  done: readonly Run[],
  elapsedSeconds: number,
  { rows, budgetMinutes = Infinity, churnMinutes }: Pick<Options, "rows" | "budgetMinutes" | "churnMinutes">,
): boolean {
  const turn = (number: number): Run[] => done.filter((run) => run.row === row && run.repeat === number);
  if (repeat === 0 || turn(repeat).length > 0) return true;
  const reserved = rows.includes("memory") ? churnMinutes * 60 + MEMORY_SECONDS : 0;
  const needed = sum(turn(0).map((run) => run.tookSeconds));
  return elapsedSeconds + needed + reserved <= budgetMinutes * 60;
}

export function nameOf({ row, system, variant, repeat }: Job): string {
  return [row, system, variant, repeat + 1].filter(Boolean).join("-");
}
