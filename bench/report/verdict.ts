import type { Job, Run } from "../plan.ts";
import { median } from "../statistics.ts";

/** A figure, and whether the runs behind it can be believed. Null where there were no runs. */
export type Reading = { value: number; valid: boolean } | null;

export type Target = { most: number; aim?: number } | { least: number } | null;
export type Verdict = "holds" | "holds, and meets the aim" | "missed" | "invalid" | "not run" | "reported";

export function runsOf(runs: readonly Run[], { row, system, variant }: Omit<Job, "repeat">): Run[] {
  return runs.filter((run) => run.row === row && run.system === system && run.variant === variant);
}

/** The median of the valid runs if they are the majority; otherwise that of all of them, marked invalid. */
export function readingOf(runs: readonly Run[], figure: string): Reading {
  if (runs.length === 0) return null;
  const sound = runs.filter(({ problems }) => problems.length === 0);
  const valid = sound.length * 2 > runs.length;
  const values = (valid ? sound : runs).flatMap(({ figures }) => figures[figure] ?? []);
  return valid && values.length === 0 ? null : { value: median(values), valid };
}

export function ratioOf(ours: Reading, theirs: Reading): Reading {
  return ours && theirs && { value: ours.value / theirs.value, valid: ours.valid && theirs.valid };
}

/** Refusals in every run count, the invalid ones too. None proves something only if the runs were sound. */
export function refusalsIn(runs: readonly Run[]): Reading {
  const reading = readingOf(runs, "refused");
  const value = runs.reduce((total, { figures }) => total + (figures.refused ?? 0), 0);
  const finished = runs.every(({ figures }) => figures.refused !== undefined);
  return reading && { value, valid: value > 0 || (reading.valid && finished) };
}

export function verdictOf(reading: Reading, target: Target): Verdict {
  if (!reading) return "not run";
  if (!reading.valid || !Number.isFinite(reading.value)) return "invalid";
  if (!target) return "reported";
  if ("least" in target) return reading.value >= target.least ? "holds" : "missed";
  if (reading.value > target.most) return "missed";
  return reading.value <= (target.aim ?? -Infinity) ? "holds, and meets the aim" : "holds";
}
