// A teacher's library: the lessons that they have saved. It is a record of its own, so it serves all of their classes and outlasts each.

import { GROUP_LIMITS } from "@numberhall/protocol";
import { accept, DONE, refuse, type Decision, type Random } from "@numberhall/rules";
import { z } from "zod";
import { part, RecordDraft, Records, type Part } from "../store/records.ts";
import type { RecordStore } from "../store/store.ts";

const PREFIX = "lessons:";

export const storedLesson = z.object({
  id: z.string(),
  title: z.string(),
  rounds: z.array(z.string()),
  aim: z.string().optional(),
  questions: z.array(z.string()).optional(),
  basedOn: z.string().optional(),
  ownCounts: z.array(z.number()).optional(),
});

export type StoredLesson = z.infer<typeof storedLesson>;
export type OwnQuestions = unknown[][];

export const LIBRARY = part(
  "library",
  z.object({ usedAt: z.number().default(0), list: z.array(storedLesson).default([]) }).prefault({}),
);

/** These have their answers in them, so they are apart from all that is listed. */
export function ownPart(lessonId: string): Part<OwnQuestions> {
  return part(`own:${lessonId}`, z.array(z.array(z.unknown())).default([]));
}

export function libraryId(teacherId: string): string {
  return PREFIX + teacherId;
}

export function isLibraryId(id: string): boolean {
  return id.startsWith(PREFIX);
}

function expiresAt(library: RecordDraft): number {
  return library.peek(LIBRARY).usedAt + GROUP_LIMITS.keptMs;
}

export class Libraries {
  readonly #records: Records<RecordDraft>;

  constructor(store: RecordStore, random: Random) {
    const open = (id: string): Promise<RecordDraft> => new RecordDraft(store, id).open([LIBRARY]);
    this.#records = new Records(store, random, { open, dueAt: expiresAt });
  }

  /** It takes the place of the lesson with its id, if there is one. */
  put(teacherId: string, lesson: StoredLesson, own: OwnQuestions): Promise<Decision<void>> {
    return this.#records.change(libraryId(teacherId), (library) => {
      const { list } = library.peek(LIBRARY);
      const index = list.findIndex(({ id }) => id === lesson.id);
      if (index < 0 && list.length >= GROUP_LIMITS.lessons)
        return refuse("rate_limited", "error.group.tooManyLessons", { max: GROUP_LIMITS.lessons });
      if (own.length > 0) library.put(ownPart(lesson.id), own);
      else library.delete(ownPart(lesson.id));
      const changed = index < 0 ? [...list, lesson] : list.with(index, lesson);
      return accept(library.put(LIBRARY, { usedAt: Date.now(), list: changed }));
    });
  }

  async remove(teacherId: string, lessonId: string): Promise<void> {
    await this.#records.change(libraryId(teacherId), (library) => {
      const { usedAt, list } = library.peek(LIBRARY);
      library.put(LIBRARY, { usedAt, list: list.filter(({ id }) => id !== lessonId) });
      return accept(library.delete(ownPart(lessonId)));
    });
  }

  /** A library is kept for as long as a class would be that was opened now. */
  async renew(teacherId: string): Promise<void> {
    await this.#records.change(libraryId(teacherId), (library) => {
      const { list } = library.peek(LIBRARY);
      if (list.length > 0) library.put(LIBRARY, { usedAt: Date.now(), list });
      return DONE;
    });
  }

  async erase(teacherId: string): Promise<void> {
    await this.#records.remove(await this.#records.open(libraryId(teacherId)));
  }

  async expire(id: string): Promise<void> {
    const library = await this.#records.open(id);
    if (expiresAt(library) <= Date.now()) await this.#records.remove(library);
  }
}
