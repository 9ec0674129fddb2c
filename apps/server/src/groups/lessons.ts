// The lessons that a class can have: those that come with it, and those in its teachers' libraries.

import {
  DEFAULT_OPTIONS,
  GROUP_LIMITS,
  LESSON_LIMITS,
  type LessonNotes,
  type Parsed,
  type PlannedLesson,
} from "@numberhall/protocol";
import {
  accept,
  authoredTexts,
  hash,
  lessonParts,
  lessonRounds,
  ownRoundIndex,
  parseLine,
  refuse,
  shippedLessons,
  type Decision,
} from "@numberhall/rules";
import { z } from "zod";
import { checkTitle, isRefused, type WordLists } from "../players/names.ts";
import type { Lesson, Setup } from "../rooms/domain/state.ts";
import { part, type RecordDraft } from "../store/records.ts";
import type { GroupDraft, Member } from "./group.ts";
import {
  LIBRARY,
  libraryId,
  ownPart,
  storedLesson,
  type Libraries,
  type OwnQuestions,
  type StoredLesson,
} from "./libraries.ts";

const NO_SUCH_LESSON = refuse("not_found", "error.group.noSuchLesson");
const NOT_AUTHOR = refuse("not_host", "error.lesson.notAuthor");
/** More than a class can have in the time that it is kept. */
const HAD_KEPT = 400;
const STORED_KEPT = GROUP_LIMITS.lessons * GROUP_LIMITS.owners;

/** `made` numbers the lessons that were planned here. `list` has those that are in no teacher's library, until each is changed. */
export const LESSONS = part(
  "lessons",
  z.object({ made: z.number().default(0), list: z.array(storedLesson).default([]) }).prefault({}),
);

export const TEACHING = part(
  "teaching",
  z.object({ age: z.number().optional(), had: z.record(z.string(), z.number()).default({}) }).prefault({}),
);

/** A teacher, by the ids of the libraries that are theirs. A new lesson goes into the first. */
export type Author = readonly [string, ...string[]];

interface Found {
  /** The lesson's id in this class. */
  readonly id: string;
  readonly lesson: StoredLesson;
  /** Both are missing for one that the class itself stores. */
  readonly teacherId?: string;
  readonly library?: RecordDraft;
}

/** In a library, a lesson's id says which class it was planned in. That class knows it by its number alone. */
function prefixOf({ id }: GroupDraft): string {
  return `${hash(id).slice(0, 10)}-`;
}

async function lessonsOf(draft: GroupDraft, teacherId: string): Promise<Found[]> {
  const [library, prefix] = [await draft.openOther(libraryId(teacherId), [LIBRARY]), prefixOf(draft)];
  return library
    .peek(LIBRARY)
    .list.map((lesson) => ({ id: lesson.id.replace(prefix, ""), lesson, teacherId, library }));
}

export async function lessonsIn(draft: GroupDraft, author: readonly string[] = []): Promise<Found[]> {
  const teachers = draft.group.members.filter((member) => draft.policyFor(member).may.includes("teach"));
  const teacherIds = [...new Set([...author, ...teachers.map(({ playerId }) => playerId)])];
  const saved = new Map<string, Found>();
  // A teacher who comes back can have a lesson that a colleague has taken over meanwhile.
  for (const found of (await Promise.all(teacherIds.map((id) => lessonsOf(draft, id)))).flat())
    if (!saved.has(found.id)) saved.set(found.id, found);
  const stored = (await draft.get(LESSONS)).list.filter(({ id }) => !saved.has(id));
  return [...stored.map((lesson) => ({ id: lesson.id, lesson })), ...saved.values()];
}

/** A lesson that was planned in this class is the class's too, unless it has questions that only their author may read. */
function isShared({ id, lesson }: Found): boolean {
  return id !== lesson.id && !lesson.ownCounts;
}

/** For a member who is going, and whose library the class will no longer read. */
export async function keepLessonsOf(draft: GroupDraft, member: Member): Promise<void> {
  if (!draft.policyFor(member).may.includes("teach")) return;
  const [{ made, list }, own] = [await draft.get(LESSONS), await lessonsOf(draft, member.playerId)];
  const kept = own.filter(isShared).map(({ id, lesson }) => ({ ...lesson, id }));
  const others = list.filter(({ id }) => kept.every((each) => each.id !== id));
  draft.put(LESSONS, { made, list: [...others, ...kept].slice(-STORED_KEPT) });
}

function isBy(author: Author, { teacherId }: Found): boolean {
  return teacherId === undefined || author.includes(teacherId);
}

async function ownIn({ library, lesson }: Found): Promise<OwnQuestions> {
  return library ? library.get(ownPart(lesson.id)) : [];
}

async function changeableBy(draft: GroupDraft, author: Author, id: string): Promise<Decision<Found>> {
  const found = (await lessonsIn(draft, author)).find((each) => each.id === id);
  if (!found) return NO_SUCH_LESSON;
  return isBy(author, found) || isShared(found) ? accept(found) : NOT_AUTHOR;
}

export async function plannedLessons(draft: GroupDraft, author: Author): Promise<PlannedLesson[]> {
  return (await lessonsIn(draft, author)).map((found) => {
    const { title, rounds, aim, questions, basedOn, ownCounts } = found.lesson;
    const authorId = isBy(author, found) ? undefined : found.teacherId;
    const readOnly = (authorId !== undefined && !isShared(found)) || undefined;
    return { id: found.id, title, rounds, aim, questions, basedOn, ownCounts, authorId, readOnly };
  });
}

export async function ownQuestionsOf(
  draft: GroupDraft,
  author: Author,
  id: string,
): Promise<Decision<OwnQuestions>> {
  const found = await changeableBy(draft, author, id);
  return found.ok ? accept(await ownIn(found.value)) : found;
}

function checkNote(typed: string, field: "aim" | "question"): Decision<string> {
  const max = LESSON_LIMITS[field];
  const line = typed.trim() === "" ? accept("") : parseLine(typed, max);
  return line.ok ? line : refuse("invalid_request", "error.lesson.text", { field, max });
}

/** The lesson as it is stored. Of `own`, it keeps only the lists that a round plays. */
function checkLesson(
  given: Omit<StoredLesson, "id">,
  lists: OwnQuestions,
  words: WordLists,
): Decision<{ lesson: Omit<StoredLesson, "id">; own: OwnQuestions }> {
  const title = checkTitle(given.title, words, false);
  if (!title.ok) return title;
  const notes: string[] = [];
  for (const [index, typed] of [given.aim ?? "", ...(given.questions ?? [])].entries()) {
    const note = checkNote(typed, index === 0 ? "aim" : "question");
    if (!note.ok) return note;
    notes.push(note.value);
  }
  const played = given.rounds.flatMap((name) => ownRoundIndex(name) ?? []);
  const own = lists
    .slice(0, Math.max(-1, ...played) + 1)
    .map((list, index) => (played.includes(index) ? list : []));
  if (own.flat().length > LESSON_LIMITS.own)
    return refuse("invalid_request", "error.lesson.tooManyQuestions", { max: LESSON_LIMITS.own });
  const rounds = lessonRounds(
    given,
    own.map((list) => (list.length > 0 ? list : undefined)),
  );
  if (!rounds.ok) return rounds;
  const texts = rounds.value.flatMap(({ settings }) => authoredTexts(settings));
  const text = [...notes, ...texts].find((each) => isRefused(each, words, false));
  if (text !== undefined) return refuse("invalid_request", "error.round.reword", { text });
  const [aim, ...questions] = notes;
  const basedOn = shippedLessons().find(({ id }) => id === given.basedOn)?.id;
  const ownCounts = own.length > 0 ? own.map(({ length }) => length) : undefined;
  return accept({
    lesson: { title: title.value, rounds: given.rounds, aim, questions, basedOn, ownCounts },
    own,
  });
}

interface Saving {
  readonly libraries: Libraries;
  readonly words: WordLists;
  readonly author: Author;
}

/** A library is written before its class, so after a crash or a restore the next number can be taken. A repeat finds its own. */
async function freeNumber(
  draft: GroupDraft,
  author: Author,
  lesson: Omit<StoredLesson, "id">,
): Promise<number> {
  const textOf = (each: object): string => JSON.stringify(storedLesson.parse({ ...each, id: "" }));
  const known = new Map((await lessonsIn(draft, author)).map((found) => [found.id, found.lesson]));
  let number = (await draft.get(LESSONS)).made + 1;
  while (textOf(known.get(String(number)) ?? lesson) !== textOf(lesson)) number++;
  return number;
}

/** A change keeps whatever the request leaves out. */
export async function saveLesson(
  draft: GroupDraft,
  { libraries, words, author }: Saving,
  request: Parsed<"group:save-lesson">,
): Promise<Decision<void>> {
  const found =
    request.lesson === undefined ? accept(undefined) : await changeableBy(draft, author, request.lesson);
  if (!found.ok) return found;
  const { title, rounds, aim, questions, basedOn } = { ...found.value?.lesson, ...request };
  const lists = request.own ?? (found.value ? await ownIn(found.value) : []);
  const checked = checkLesson({ title, rounds, aim, questions, basedOn }, lists, words);
  if (!checked.ok) return checked;
  const [{ made, list }, { lesson, own }] = [await draft.get(LESSONS), checked.value];
  // A teacher's own questions must not go into a colleague's library, so they make a new lesson.
  const before = found.value && (own.length === 0 || isBy(author, found.value)) ? found.value : undefined;
  const number = before ? made : await freeNumber(draft, author, lesson);
  const id = before?.library ? before.lesson.id : `${prefixOf(draft)}${before?.id ?? number}`;
  // The class changes too, so that its open pages hear of it and a repeated request is recognised.
  draft.put(LESSONS, { made: number, list: list.filter((each) => each.id !== before?.id) });
  return libraries.put(before?.teacherId ?? author[0], { id, ...lesson }, own);
}

export async function removeLesson(
  draft: GroupDraft,
  { libraries, author }: Saving,
  id: string,
): Promise<Decision<void>> {
  const found = await changeableBy(draft, author, id);
  if (!found.ok) return found;
  const [{ made, list }, { teacherId, lesson }] = [await draft.get(LESSONS), found.value];
  if (teacherId) await libraries.remove(teacherId, lesson.id);
  return accept(draft.put(LESSONS, { made, list: list.filter((each) => each.id !== id) }));
}

/** Noting the same round twice is harmless. */
export async function noteLessonHad(draft: GroupDraft, id: string, at: number): Promise<void> {
  const { age, had } = await draft.get(TEACHING);
  if ((had[id] ?? 0) >= at) return;
  const others = Object.entries(had).sort(([, a], [, b]) => a - b);
  draft.put(TEACHING, { age, had: { ...Object.fromEntries(others.slice(1 - HAD_KEPT)), [id]: at } });
}

/** The room in which a lesson is played, or in which a teacher tries it alone. */
export async function lessonSetup(
  draft: GroupDraft,
  author: Author,
  id: string,
  isTrial = false,
): Promise<Decision<Setup & { lesson: Lesson }>> {
  const shipped = shippedLessons().find((each) => each.id === id);
  const saved = shipped ? undefined : (await lessonsIn(draft, author)).find((each) => each.id === id);
  const outline = saved?.lesson ?? { rounds: shipped?.rounds ?? [], basedOn: id };
  const rounds = lessonRounds(outline, saved && (await ownIn(saved)));
  if (!rounds.ok) return rounds;
  const [first] = rounds.value;
  if (!first) return NO_SUCH_LESSON;
  const { aim, questions = [] } = saved?.lesson ?? shipped ?? {};
  const notes: LessonNotes = {
    aim,
    questions,
    parts: lessonParts(outline),
    trialFor: isTrial ? draft.id : undefined,
  };
  return accept({
    game: first.game,
    settings: first.settings,
    options: {
      ...DEFAULT_OPTIONS,
      rounds: rounds.value.length,
      pairing: "all",
      advance: "host",
      reactions: false,
      ...(isTrial && { locked: true, listed: false }),
    },
    lesson: { id, title: saved?.lesson.title, rounds: rounds.value, points: "accuracy", notes },
  });
}
