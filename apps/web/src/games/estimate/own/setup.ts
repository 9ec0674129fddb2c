// What a room is set to, so that it plays a set once through.

import { MOST_QUESTIONS, type EstimateSettings, type OwnQuestion } from "@numberhall/rules/estimate";

export function setupFor(own: readonly OwnQuestion[]): {
  settings: Pick<EstimateSettings, "own" | "kinds" | "questions">;
  options: { rounds: number };
} {
  const rounds = Math.ceil(own.length / MOST_QUESTIONS);
  return {
    settings: { own, kinds: ["own"], questions: Math.ceil(own.length / rounds) },
    options: { rounds },
  };
}
