// A lesson as its teacher plans it, and as a room shows it.

import type { Message } from "@numberhall/messages";
import type { AnyGame, LessonPart } from "@numberhall/rules";
import type { SavedLesson } from "./groups.ts";

export const LESSON_LIMITS = {
  /** In characters. */
  aim: 160,
  question: 240,
  /** A teacher's own questions, in one round and in the whole lesson. */
  ownInRound: 20,
  own: 50,
  youngest: 7,
  oldest: 13,
  /** With fewer, a pupil could tell whose answer is whose, so none are shown. */
  answersShown: 3,
} as const;

export interface PlannedLesson extends SavedLesson {
  aim?: string;
  /** The two to ask the class. Either may be empty. */
  questions?: readonly string[];
  /** The shipped lesson that it began as a copy of. */
  basedOn?: string;
  /** How many of its teacher's own questions each of the rounds `own/1`, `own/2`… has. */
  ownCounts?: readonly number[];
  /** Set if it is another teacher's. The caller can then run it, and cannot change it. */
  authorId?: string;
}

export interface LessonNotes {
  /** A shipped lesson's are messages, and a teacher's own are as typed. */
  aim?: Message | string;
  questions: readonly (Message | string)[];
  parts: readonly LessonPart[];
  /** Set if a teacher of this class is trying the lesson alone. */
  trialFor?: string;
}

/** What a lesson's big screen shows after a round, in place of any ranking, until the host moves on. */
export interface Discussion {
  /** From 0. */
  slide: number;
  slides: number;
  /** Some of the class's answers, in the game's own shape. It says of none whose it is. */
  answers?: AnyGame["slide"];
  /** Which of the lesson's questions is up, from 0. */
  question?: number;
}
