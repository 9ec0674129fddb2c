// A lesson as its teacher plans it, and as a room shows it.

import type { Message } from "@numberhall/messages";
import type { AnyGame, LessonPart } from "@numberhall/rules";
import type { SavedLesson } from "./groups.ts";

export const LESSON_LIMITS = {
  /** Characters in a lesson's aim. */
  aim: 160,
  /** Characters in a question to ask the class. */
  question: 240,
  /** A teacher's own questions in one round. */
  ownInRound: 20,
  /** A teacher's own questions in the whole lesson. */
  own: 50,
  /** The lowest age that a class can be given. */
  youngest: 7,
  /** The highest. */
  oldest: 13,
  /** With fewer answers, a pupil could tell whose is whose, so none are shown. */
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
  /** Set if it is another teacher's. */
  authorId?: string;
  /** They planned it in another class, or it has their own questions. The caller can run it, and cannot change it. */
  readOnly?: true;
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
  /** There are none unless three players moved. */
  slides: number;
  /** Some of the class's answers, in the game's own shape. It says of none whose it is. */
  answers?: AnyGame["slide"];
  /** Which of the lesson's questions is up, from 0. */
  question?: number;
}
