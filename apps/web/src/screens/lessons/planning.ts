// The ways into the lesson editor. What is being written stays on the device, so that a reload loses nothing.

import type { Group } from "@numberhall/protocol";
import { charactersOf, ownRoundIndex, TITLE_CHARACTERS } from "@numberhall/rules";
import { language } from "../../app/language.svelte.ts";
import { router } from "../../app/router.svelte.ts";
import { session } from "../../app/session.svelte.ts";
import { recall, remember } from "../../app/storage.ts";
import type { LessonDraft } from "./draft.ts";
import { listShipped, type ListedLesson } from "./lessons.ts";

export interface Plan {
  draft: LessonDraft;
  /** The lesson that it changes. */
  lesson?: string;
}

const FIRST_ROUND = "hundred";

const keyOf = (groupId: string): string => `lesson-plan-${groupId}`;

export function keepPlan(groupId: string, plan: Plan | null): void {
  remember(keyOf(groupId), plan && JSON.stringify(plan));
}

export function keptPlan(groupId: string): Plan {
  const kept = JSON.parse(recall(keyOf(groupId)) ?? "null") as Plan | null;
  return kept ?? { draft: { title: "", aim: "", questions: ["", ""], rounds: [FIRST_ROUND], own: [] } };
}

/** Another teacher's own questions are theirs, so a draft of their lesson lacks those rounds. */
export async function draftOf({ id }: Group, lesson: ListedLesson): Promise<LessonDraft | undefined> {
  const { title, aim = "", questions: [first = "", second = ""] = [], basedOn, ownCounts, authorId } = lesson;
  const asked =
    ownCounts && !authorId ? await session.ask("group:own-questions", { id, lesson: lesson.id }) : undefined;
  if (asked?.ok === false) return undefined;
  return {
    title: charactersOf(title).slice(0, TITLE_CHARACTERS).join(""),
    ...{ aim, questions: [first, second], basedOn },
    rounds: lesson.rounds.filter((name) => asked ?? ownRoundIndex(name) === undefined),
    own: asked?.own.map((list) => [...list]) ?? [],
  };
}

export function mayChange({ shipped, readOnly }: ListedLesson): boolean {
  return !shipped && !readOnly;
}

/** It opens a copy of a lesson that is not the teacher's to change. */
export async function editLesson(group: Group, lesson: ListedLesson): Promise<void> {
  await language.load("lesson");
  const draft = await draftOf(group, lesson.shipped ? listShipped(lesson.shipped) : lesson);
  if (!draft) return;
  keepPlan(group.id, { draft, lesson: mayChange(lesson) ? lesson.id : undefined });
  router.go(`g/${group.id}/plan`);
}

export function planLesson({ id }: Group): void {
  // A new lesson that was left half written is taken up again.
  if (keptPlan(id).lesson !== undefined) keepPlan(id, null);
  router.go(`g/${id}/plan`);
}
