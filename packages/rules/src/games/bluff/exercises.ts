import { message } from "@numberhall/messages";
import type { Exercise } from "../../core/match-rules.ts";

export const BLUFF_EXERCISES: readonly Exercise[] = [
  { name: "bluff", title: message("rules.exercise.bluff"), together: { keeper: "host" } },
];
