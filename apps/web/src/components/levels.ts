import type { Level } from "@numberhall/rules";

export const LEVEL_NAMES: Record<Level, string> = { easy: "Easy", medium: "Medium", perfect: "Unbeatable" };
