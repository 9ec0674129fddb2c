// Teaching with lessons: the rounds of a teacher's own, when to ask each question, and which lesson comes next.

import { message, type Message } from "@numberhall/messages";
import { accept, refuse, type Decision } from "../core/decision.ts";
import { TOPICS, type Practised, type Topic } from "../core/topics.ts";
import { gameNamed, type PlannedRound } from "../games/registry.ts";
import { roundsOf } from "./exercises.ts";
import { shippedLessons, type ShippedLesson } from "./lessons.ts";
import type { LessonPart } from "./lessons/outline.ts";
import { roundAtLevel } from "./own-levels.ts";
import { ownQuestions } from "./rounds.ts";

/** The name of a round that plays the list of a teacher's own questions with this index. */
export function ownRoundName(index: number): string {
  return `own/${index + 1}`;
}

export function ownRoundIndex(name: string): number | undefined {
  return /^own\/[1-9]\d?$/.test(name) ? Number(name.slice("own/".length)) - 1 : undefined;
}

function ownRound(questions: unknown): Decision<PlannedRound> {
  const { game, together } = ownQuestions(questions);
  const settings = gameNamed(game).parseSettings(together);
  return settings.ok
    ? accept({ game, settings: settings.value, intro: message("rules.ownRound") })
    : settings;
}

export interface LessonPlan {
  readonly rounds: readonly string[];
  /** The id of the shipped lesson that this is, or that it began as a copy of. */
  readonly basedOn?: string;
}

/** For each round that is still as its shipped lesson has it, that round's part and introduction. */
function shippedSteps({ rounds, basedOn }: LessonPlan): { part?: LessonPart; intro?: Message }[] {
  const shipped = shippedLessons().find(({ id }) => id === basedOn);
  return rounds.map((name, index) =>
    shipped?.rounds[index] === name ? { part: shipped.parts[index], intro: shipped.intros[index] } : {},
  );
}

/** A lesson is a warm-up, practice and a check, with one round to talk about. A copy keeps that round for as long as it has it. */
export function lessonParts(plan: LessonPlan): LessonPart[] {
  const [{ rounds, basedOn }, steps] = [plan, shippedSteps(plan)];
  const kept = steps.flatMap(({ part }) => part ?? []);
  if (kept.length === rounds.length && kept.at(-1) === "check") return kept;
  const shipped = shippedLessons().find(({ id }) => id === basedOn);
  const places = [
    steps.findIndex(({ part }) => part === "talk"),
    rounds.indexOf(shipped?.rounds[shipped.parts.indexOf("talk")] ?? ""),
  ];
  const talk = places.find((index) => index >= 0) ?? (rounds.length > 2 ? 1 : 0);
  return rounds.map((_, index): LessonPart => {
    if (index === talk) return "talk";
    return index === rounds.length - 1 ? "check" : index === 0 ? "warm-up" : "practice";
  });
}

/** A pupil who has no level in an `auto` round's topic plays at the lesson's, or else at that of its last round in the topic. */
function atLessonLevel(round: PlannedRound, all: readonly PlannedRound[], plan: LessonPlan): PlannedRound {
  const isInTopic = (each?: Practised): boolean => each?.topic === round.exercise?.topic;
  const shipped = shippedLessons().find((lesson) => lesson.id === plan.basedOn && isInTopic(lesson));
  const isWhole = shipped?.rounds.join() === plan.rounds.join();
  const model = isWhole
    ? shipped
    : all.findLast(({ exercise }) => !exercise?.isAuto && isInTopic(exercise))?.exercise;
  return model ? roundAtLevel(round, model.level, "together") : round;
}

/** After which round, from 1, each of the two questions is asked: the first after the talk, and the second at the end. */
export function askedAfter(parts: readonly LessonPart[]): [number, number] {
  return [parts.indexOf("talk") + 1 || 1, parts.length];
}

export function lessonRounds(plan: LessonPlan, own: readonly unknown[] = []): Decision<PlannedRound[]> {
  const exercises = roundsOf(
    plan.rounds.filter((name) => ownRoundIndex(name) === undefined),
    "together",
  );
  if (!exercises.ok) return exercises;
  const [steps, rounds] = [shippedSteps(plan), [] as PlannedRound[]];
  for (const [index, name] of plan.rounds.entries()) {
    const list = ownRoundIndex(name);
    const exercise = list === undefined ? exercises.value.shift() : undefined;
    if (exercise) rounds.push({ ...exercise, intro: steps[index]?.intro ?? exercise.intro });
    else {
      const questions = own[list ?? -1];
      if (!questions) return refuse("invalid_request", "error.lesson.noQuestions", { round: index + 1 });
      const round = ownRound(questions);
      if (!round.ok) return round;
      rounds.push(round.value);
    }
  }
  return accept(rounds.map((round) => atLessonLevel(round, rounds, plan)));
}

export function suitsAge({ ages: [from, to] }: ShippedLesson, age: number | undefined): boolean {
  return age === undefined || (age >= from && age <= to);
}

/**
 * The lesson to give a class next, by when it `had` each. It finishes the topic that it is in, and then begins the topic
 * with the easiest lesson for its age. After those come the lessons for older classes, and then the one longest ago.
 */
export function nextLesson(
  had: Readonly<Record<string, number>>,
  age: number | undefined,
  topic?: Topic,
): ShippedLesson | undefined {
  const lessons = shippedLessons().filter((each) => topic === undefined || each.topic === topic);
  const [latest] = lessons.filter(({ id }) => had[id]).sort((a, b) => (had[b.id] ?? 0) - (had[a.id] ?? 0));
  const yearsAhead = ({ ages: [from] }: ShippedLesson): number => Math.max(0, from - (age ?? from));
  const isOutgrown = ({ ages: [, to] }: ShippedLesson): boolean => age !== undefined && to < age;
  const isPassed = ({ topic, level }: ShippedLesson): boolean =>
    lessons.some((other) => had[other.id] && other.topic === topic && other.level > level);
  const orderOf = (lesson: ShippedLesson): number[] => [
    Number(isOutgrown(lesson)),
    Number(yearsAhead(lesson) > 1),
    had[lesson.id] ?? 0,
    yearsAhead(lesson),
    Number(isPassed(lesson)),
    Number(lesson.topic !== latest?.topic),
    lesson.ages[0],
    TOPICS.indexOf(lesson.topic),
    lesson.level,
  ];
  return lessons
    .map((lesson) => ({ lesson, order: orderOf(lesson) }))
    .sort((a, b) => a.order.map((value, at) => value - (b.order[at] ?? 0)).find(Boolean) ?? 0)[0]?.lesson;
}
