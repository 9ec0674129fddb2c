// Steering the talk that follows a lesson's round.

import type { Discussion, Room } from "@numberhall/protocol";
import { askedAfter } from "@numberhall/rules";
import { session } from "../../../app/session.svelte.ts";
import { t, type Message } from "../../../app/text.ts";

export function noteText(note: Message | string | undefined): string {
  return typeof note === "object" ? t(note) : (note ?? "");
}

export interface TeachersQuestion {
  index: number;
  text: string;
  /** The round, from 1, that it follows. */
  after: number;
}

export function questionsOf({ lesson }: Room): TeachersQuestion[] {
  const { questions = [], parts = [] } = lesson?.notes ?? {};
  return askedAfter(parts).flatMap((after, index) => {
    const text = noteText(questions[index]);
    return text ? [{ index, text, after }] : [];
  });
}

export function discuss(
  { code, round, discussion }: Room,
  change: Partial<Discussion> & { done?: true },
): Promise<unknown> {
  const { slide, question, done } = { ...discussion, ...change };
  return session.ask("room:discuss", { code, round: round?.number ?? 0, slide, question, done });
}

/** What a presenter's clicker goes on to: the next slide, and after the last, the questions that follow this round. */
export function nextStep(room: Room): Parameters<typeof discuss>[1] | undefined {
  const { slide = 0, slides = 0, question = -1 } = room.discussion ?? {};
  if (slide + 1 < slides) return { slide: slide + 1 };
  const due = questionsOf(room).find(({ index, after }) => after === room.match.round && index > question);
  if (due) return { question: due.index };
  return room.match.over ? { done: true } : undefined;
}
