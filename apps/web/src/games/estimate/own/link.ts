// A set of questions as a link's fragment.

import { OWN_LIMITS, parseOwnQuestion, type OwnQuestion } from "@numberhall/rules/estimate";
import { pack, unpack, type LinkProblem } from "../../../components/packed-link.ts";
import { titleOf, type ReadySet } from "./set.ts";

export function fragmentOf({ title, questions }: ReadySet): string {
  const rows = questions.map(({ text, answer, min, max, unit }) => [
    text,
    answer,
    min,
    max,
    ...(unit ? [unit] : []),
  ]);
  return pack([title, ...rows]);
}

/** Undefined unless every one of them can be played. */
export function questionsIn(given: readonly unknown[]): OwnQuestion[] | undefined {
  const parsed = given.map((each, index) => parseOwnQuestion(each, index + 1));
  return parsed.every((question) => question.ok) ? parsed.map(({ value }) => value) : undefined;
}

export function setIn(fragment: string): ReadySet | LinkProblem {
  return unpack<ReadySet>(fragment, (value) => {
    const [title, ...rows] = value as unknown[][];
    if (rows.length > OWN_LIMITS.questions) return "large";
    const questions = questionsIn(
      rows.map(([text, answer, min, max, unit]) => ({ text, answer, min, max, unit })),
    );
    return typeof title === "string" && questions?.length ? { title: titleOf(title), questions } : "damaged";
  });
}
