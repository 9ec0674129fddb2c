import { message } from "@numberhall/messages";
import type { Exercise } from "../../core/match-rules.ts";

export const SUM15_EXERCISES: readonly Exercise[] = [
  { name: "sum15", title: message("rules.exercise.sum15"), together: {} },
  { name: "dealt", title: message("rules.exercise.dealt"), together: { tiles: "dealt" } },
];
