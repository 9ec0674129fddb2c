// One line of the report, and the means to word it.

import type { Job, Options, Run, System } from "../plan.ts";
import { ratioOf, type Reading, type Target } from "./verdict.ts";

export interface Claim {
  work: string;
  measure: string;
  reading: Reading;
  unit: string;
  target: Target;
  /** The absolute figures behind it. */
  detail: string;
}

export const LABELS: Record<System, string> = {
  numberhall: "Numberhall",
  colyseus: "Colyseus",
  boardgame: "boardgame.io, at half the rate",
  floor: "Socket.IO floor",
  sqlite: "Numberhall, embedded store",
  always: "Numberhall, `appendfsync always`",
  split: "Numberhall, two servers",
};

/** Three significant digits, and never fewer than the whole part. */
export function shown(reading: Reading | number, scale = 1): string {
  const value = (typeof reading === "number" ? reading : (reading?.value ?? NaN)) * scale;
  if (!Number.isFinite(value)) return "–";
  return value.toLocaleString(
    "en",
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 },
  );
}

export interface Results {
  options: Options;
  runs: Run[];
  /** Those that took part in the row. */
  systems: System[];
  read: (system: System, figure: string, variant?: Job["variant"]) => Reading;
}

export function compared(
  ours: Reading,
  theirs: Reading,
  unit: string,
  scale = 1,
): Pick<Claim, "reading" | "unit" | "detail"> {
  return {
    reading: ratioOf(ours, theirs),
    unit: "×",
    detail: `${shown(ours, scale)} against ${shown(theirs, scale)} ${unit}`,
  };
}

/** Targets are for the usual set-up. The other stores are reported. */
export function targetFor(system: System, target: Target): Target {
  return system === "numberhall" ? target : null;
}

export function named(measure: string, system: System): string {
  return system === "numberhall" ? measure : `${measure} (${LABELS[system]})`;
}
