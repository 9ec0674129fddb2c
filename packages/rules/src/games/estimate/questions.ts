// What a question of Estimate is.

import type { Message } from "@numberhall/messages";
import type { LineTopic } from "./line.ts";
import type { QuestionKind } from "./settings.ts";

/** What everyone is told of a question. */
export interface Question {
  /** From 1. A question that replaces another has a new number, so that a late answer cannot land on it. */
  readonly number: number;
  readonly kind: QuestionKind;
  readonly min: number;
  readonly max: number;
  /** Whom a `friend` question is about, or who gives the clue for a `scale`. */
  readonly subjectId?: string;
  /** For `line`, in plain ASCII: `0.35`, `3/8`, `1+3/4`, `-7`, `35%` (which is 0.35) or `47*21`. */
  readonly expression?: string;
  readonly topic?: LineTopic;
  /** For `dots`: a number from which the page chooses what to draw. */
  readonly thing?: number;
  /** For `friend`. */
  readonly prompt?: Message;
  /** The two opposites of a `scale`. */
  readonly low?: Message;
  readonly high?: Message;
  /** For `own`. */
  readonly text?: string;
  readonly unit?: string;
  /** For `dots` and `scale`, it covers the `truth` and the reveal's `salt`. */
  readonly commitment?: string;
}

export interface Asked {
  readonly question: Question;
  /** A `friend` question has none until its subject answers. */
  readonly truth?: number;
  readonly salt?: string;
  /** The prompt or the opposites, which the room then counts as seen. */
  readonly promptId?: string;
}

/** `friend` and `scale` are no fun with fewer people. */
export const CIRCLE = 3;

export function hasSubject(kind: QuestionKind): kind is "friend" | "scale" {
  return kind === "friend" || kind === "scale";
}
