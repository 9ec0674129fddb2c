// A lesson as a link's fragment, so that it can go to a teacher on any installation.

import { GROUP_LIMITS, LESSON_LIMITS } from "@numberhall/protocol";
import { exerciseNamed, ownRoundIndex, parseLine, parseTitle } from "@numberhall/rules";
import { pack, unpack, type LinkProblem } from "../../components/packed-link.ts";
import { tidied, type LessonDraft } from "./draft.ts";

export function fragmentOf(draft: LessonDraft): string {
  const { title, aim, questions, rounds, own, basedOn } = tidied(draft);
  return pack({ title, aim, questions, rounds, own, basedOn });
}

const isText = (value: unknown): value is string => typeof value === "string";
const isList = (value: unknown): value is unknown[] => Array.isArray(value);

function isNote(value: unknown, max: number): value is string {
  return isText(value) && (value === "" || parseLine(value, max).ok);
}

export function lessonIn(
  fragment: string,
  arePlayable: (questions: readonly unknown[]) => boolean,
): LessonDraft | LinkProblem {
  return unpack<LessonDraft>(fragment, (value) => {
    const { title, aim, questions, rounds, own, basedOn } = value as Record<string, unknown>;
    if (!isList(rounds) || !isList(own) || !own.every(isList) || !isList(questions)) return "damaged";
    const isLarge =
      own.flat().length > LESSON_LIMITS.own || own.some(({ length }) => length > LESSON_LIMITS.ownInRound);
    if (isLarge || Math.max(rounds.length, own.length) > GROUP_LIMITS.lessonRounds) return "large";
    const [first, second] = questions;
    if (!isText(title) || !parseTitle(title).ok || !isNote(aim, LESSON_LIMITS.aim)) return "damaged";
    if (!isNote(first, LESSON_LIMITS.question) || !isNote(second, LESSON_LIMITS.question)) return "damaged";
    if (rounds.length === 0 || !rounds.every(isText) || !own.every(arePlayable)) return "damaged";
    if (rounds.flatMap((name) => ownRoundIndex(name) ?? []).some((index) => !own[index]?.length))
      return "damaged";
    if (rounds.some((name) => ownRoundIndex(name) === undefined && !exerciseNamed(name))) return "newer";
    return {
      title,
      aim,
      questions: [first, second],
      rounds,
      own,
      basedOn: isText(basedOn) ? basedOn.slice(0, 100) : undefined,
    };
  });
}
