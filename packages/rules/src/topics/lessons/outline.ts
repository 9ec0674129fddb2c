// A shipped lesson as it is written. Each file beside this one holds a topic's.

import type { Message } from "@numberhall/messages";

export type LessonPart = "warm-up" | "talk" | "practice" | "check";

export interface LessonOutline {
  /** Rooms and kept matches hold it, so it must not change. */
  readonly id: string;
  readonly level: number;
  readonly title: Message;
  /** The aim and the questions are for the teacher, in the catalogue's `lesson` section, which is fetched when shown. */
  readonly aim: Message;
  /** Each intro is for an eight-year-old. A check's fits every level, since pupils play it at their own. */
  readonly steps: readonly (readonly [part: LessonPart, exercise: string, intro: Message])[];
  /** The first is asked after the talk, and the second at the end. They give no answers away, so they can be projected. */
  readonly questions: readonly [Message, Message];
}
