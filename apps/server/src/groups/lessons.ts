// A class's lessons: those that its teacher has saved, and those that come with it.

import { DEFAULT_OPTIONS, GROUP_LIMITS, type Parsed } from "@numberhall/protocol";
import { accept, refuse, roundsOf, shippedLessons, type Decision } from "@numberhall/rules";
import { z } from "zod";
import type { Lesson, Setup } from "../rooms/domain/state.ts";
import { part } from "../store/records.ts";
import type { GroupDraft } from "./group.ts";

const NO_SUCH_LESSON = refuse("not_found", "error.group.noSuchLesson");

const savedLesson = z.object({ id: z.string(), title: z.string(), rounds: z.array(z.string()) });

export const LESSONS = part(
  "lessons",
  z.object({ made: z.number().default(0), list: z.array(savedLesson).default([]) }).prefault({}),
);

export async function saveLesson(
  draft: GroupDraft,
  { lesson: id, title, rounds }: Parsed<"group:save-lesson">,
): Promise<Decision<void>> {
  const known = roundsOf(rounds, "together");
  if (!known.ok) return known;
  const { made, list } = await draft.get(LESSONS);
  if (id !== undefined) {
    if (!list.some((each) => each.id === id)) return NO_SUCH_LESSON;
    return accept(
      draft.put(LESSONS, {
        made,
        list: list.map((each) => (each.id === id ? { id, title, rounds } : each)),
      }),
    );
  }
  if (list.length >= GROUP_LIMITS.lessons)
    return refuse("rate_limited", "error.group.tooManyLessons", { max: GROUP_LIMITS.lessons });
  return accept(
    draft.put(LESSONS, { made: made + 1, list: [...list, { id: String(made + 1), title, rounds }] }),
  );
}

export async function removeLesson(draft: GroupDraft, id: string): Promise<Decision<void>> {
  const { made, list } = await draft.get(LESSONS);
  const left = list.filter((each) => each.id !== id);
  return left.length < list.length ? accept(draft.put(LESSONS, { made, list: left })) : NO_SUCH_LESSON;
}

/** The room in which a lesson is played. */
export async function lessonSetup(
  draft: GroupDraft,
  id: string,
): Promise<Decision<Setup & { lesson: Lesson }>> {
  const saved = (await draft.get(LESSONS)).list.find((each) => each.id === id);
  const shipped = shippedLessons().find((each) => each.id === id);
  const rounds = roundsOf((saved ?? shipped)?.rounds ?? [], "together", shipped?.intros);
  if (!rounds.ok) return rounds;
  const [first] = rounds.value;
  if (!first) return NO_SUCH_LESSON;
  return accept({
    game: first.game,
    settings: first.settings,
    options: {
      ...DEFAULT_OPTIONS,
      rounds: rounds.value.length,
      pairing: "all",
      advance: "host",
      reactions: false,
    },
    lesson: { id, title: saved?.title, rounds: rounds.value },
  });
}
