// Planning a class's lessons.

import { accept, DONE } from "@numberhall/rules";
import {
  ownQuestionsOf,
  plannedLessons,
  removeLesson,
  saveLesson,
  TEACHING,
  type Author,
} from "../../groups/lessons.ts";
import type { Member } from "../../groups/group.ts";
import { unwrap, type Caller, type Handlers } from "./caller.ts";
import { changeAndShow, checkIsClass, readGroup } from "./group-caller.ts";

/** A teacher with two browsers is two players, and each of their classes knows them as whichever came first. */
export async function authorOf({ services, playerId }: Caller, member: Member): Promise<Author> {
  const ids = new Set([playerId]);
  for (const { id } of (await services.profiles.get(playerId)).groups ?? []) {
    const teacher = (await services.groups.records.open(id)).memberWho(playerId, "teach");
    if (teacher.ok) ids.add(teacher.value.playerId);
  }
  return [member.playerId, ...ids];
}

async function savingFor(caller: Caller, member: Member): Promise<Parameters<typeof saveLesson>[1]> {
  const { groups, words } = caller.services;
  return { libraries: groups.libraries, words: words.current, author: await authorOf(caller, member) };
}

export const LESSON_HANDLERS = {
  "group:lessons": (caller, { id }) =>
    readGroup(caller, id, "host", async (draft, member) => {
      checkIsClass(draft, member);
      return { lessons: await plannedLessons(draft, await authorOf(caller, member)) };
    }),
  "group:own-questions": (caller, { id, lesson }) =>
    readGroup(caller, id, "teach", async (draft, member) => ({
      own: unwrap(await ownQuestionsOf(draft, await authorOf(caller, member), lesson)),
    })),
  "group:save-lesson": (caller, request) =>
    changeAndShow(caller, request, "teach", async (draft, member) =>
      saveLesson(draft, await savingFor(caller, member), request),
    ),
  "group:remove-lesson"(caller, request) {
    // If another server changes the class first, this runs again and finds the library already without the lesson.
    let wasRemoved = false;
    return changeAndShow(caller, request, "teach", async (draft, member) => {
      const removed = await removeLesson(draft, await savingFor(caller, member), request.lesson);
      wasRemoved ||= removed.ok;
      return wasRemoved ? DONE : removed;
    });
  },
  "group:set-age": (caller, request) =>
    changeAndShow(caller, request, "teach", async (draft) =>
      accept(draft.put(TEACHING, { ...(await draft.get(TEACHING)), age: request.age })),
    ),
} satisfies Partial<Handlers>;
