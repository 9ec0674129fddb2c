// The lessons that come with every class: one for each level of each topic.

import type { Message } from "@numberhall/messages";
import { TOPICS, type Practised, type Topic } from "../core/topics.ts";
import { exerciseNamed } from "./exercises.ts";
import { decimalsLessons } from "./lessons/decimals.ts";
import { factorsLessons } from "./lessons/factors.ts";
import { fractionsLessons } from "./lessons/fractions.ts";
import { negativesLessons } from "./lessons/negatives.ts";
import { operationsLessons } from "./lessons/operations.ts";
import type { LessonOutline, LessonPart } from "./lessons/outline.ts";
import { placeValueLessons } from "./lessons/place-value.ts";
import { reasoningLessons } from "./lessons/reasoning.ts";
import { levelAges, type Ages } from "./syllabus.ts";

export interface ShippedLesson extends Omit<LessonOutline, "steps">, Practised {
  readonly ages: Ages;
  /** With every clock run to its end, and both questions discussed. */
  readonly minutes: number;
  /** The names of its exercises. `parts` and `intros` have an entry for each. */
  readonly rounds: readonly string[];
  readonly parts: readonly LessonPart[];
  readonly intros: readonly Message[];
}

const OUTLINES: Record<Topic, () => LessonOutline[]> = {
  "place-value": placeValueLessons,
  operations: operationsLessons,
  factors: factorsLessons,
  fractions: fractionsLessons,
  decimals: decimalsLessons,
  negatives: negativesLessons,
  reasoning: reasoningLessons,
};

const SECONDS_A_QUESTION = 60;

function lessonOf(topic: Topic, { steps, ...outline }: LessonOutline): ShippedLesson {
  const rounds = steps.map(([, name]) => name);
  const seconds = rounds.reduce(
    (sum, name) => sum + (exerciseNamed(name)?.seconds ?? 0),
    outline.questions.length * SECONDS_A_QUESTION,
  );
  return {
    ...outline,
    topic,
    ages: levelAges({ topic, level: outline.level }),
    minutes: Math.round(seconds / 60),
    rounds,
    parts: steps.map(([part]) => part),
    intros: steps.map(([, , intro]) => intro),
  };
}

let all: readonly ShippedLesson[] | undefined;

/** By topic, and then by level. */
export function shippedLessons(): readonly ShippedLesson[] {
  return (all ??= TOPICS.flatMap((topic) => OUTLINES[topic]().map((outline) => lessonOf(topic, outline))));
}
