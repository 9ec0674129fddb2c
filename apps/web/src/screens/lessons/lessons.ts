// Shipped lessons and teachers' own in one shape, and what can be done with one.

import type { Group, PlannedLesson } from "@numberhall/protocol";
import { exerciseNamed, ownRoundIndex, type ShippedLesson, type Topic } from "@numberhall/rules";
import { session } from "../../app/session.svelte.ts";
import { t } from "../../app/text.ts";
import { DEFAULT_GAME } from "../../games/registry.ts";
import type { RoundLabel } from "../group/exercises.ts";
import { arrive } from "../home/entrances.ts";

/** With these the teacher's answers are shown among others, as a pupil's would be. */
const CLASSMATES = ["easy", "medium", "easy"] as const;
/** For one of a teacher's own questions with its reveal, and for the talk after a round. */
const SECONDS = { ownQuestion: 30, talk: 30 };

export interface ListedLesson extends PlannedLesson {
  minutes: number;
  topics: readonly Topic[];
  shipped?: ShippedLesson;
}

export function listShipped(shipped: ShippedLesson): ListedLesson {
  const { id, title, aim, questions, rounds, minutes, topic } = shipped;
  const texts = { title: t(title), aim: t(aim), questions: questions.map((question) => t(question)) };
  return { id, ...texts, rounds, basedOn: id, minutes, topics: [topic], shipped };
}

export function listPlanned(lesson: PlannedLesson): ListedLesson {
  const topics = [...new Set(lesson.rounds.flatMap((name) => exerciseNamed(name)?.topic ?? []))];
  const secondsOf = (name: string): number =>
    exerciseNamed(name)?.seconds ??
    SECONDS.ownQuestion * (lesson.ownCounts?.[ownRoundIndex(name) ?? -1] ?? 0);
  const seconds = lesson.rounds.reduce((sum, name) => sum + secondsOf(name) + SECONDS.talk, 0);
  return { ...lesson, topics, minutes: Math.round(seconds / 60) };
}

export function ownLabel(count: number): RoundLabel {
  return { title: t("page.lessons.own.title"), note: t("page.sets.count", { count }), tone: "grape" };
}

export async function tryLesson({ id: group, you }: Group, lesson: string): Promise<void> {
  const entry = await session.ask("room:create", {
    name: you.name,
    game: DEFAULT_GAME.name,
    group,
    lesson,
    trial: true,
  });
  if (!entry.ok) return;
  const { code } = entry.room;
  await Promise.all(CLASSMATES.map((level) => session.ask("room:add-bot", { code, level })));
  await session.ask("round:start", { code });
  arrive(entry);
}
