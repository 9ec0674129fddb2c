// A lesson that is being written, with its teacher's own questions.

import { LESSON_LIMITS, type Payload } from "@numberhall/protocol";
import { ownRoundIndex, ownRoundName } from "@numberhall/rules";

export interface LessonDraft {
  title: string;
  aim: string;
  questions: [string, string];
  rounds: string[];
  own: unknown[][];
  basedOn?: string;
}

/** Without the lists of questions that no round plays any more. */
export function tidied(draft: LessonDraft): LessonDraft {
  const own: unknown[][] = [];
  const rounds = draft.rounds.map((name) => {
    const list = draft.own[ownRoundIndex(name) ?? -1];
    return list ? ownRoundName(own.push(list) - 1) : name;
  });
  return { ...draft, rounds, own };
}

/** These questions take the place of the round with this name, or else come last. Many are spread over several rounds. */
export function withOwnQuestions(
  draft: LessonDraft,
  questions: readonly unknown[],
  replaced?: string,
): LessonDraft {
  const count = Math.ceil(questions.length / LESSON_LIMITS.ownInRound);
  const size = Math.ceil(questions.length / count);
  const lists = Array.from({ length: count }, (_, index) =>
    questions.slice(index * size, (index + 1) * size),
  );
  const names = lists.map((_, index) => ownRoundName(draft.own.length + index));
  const rounds = replaced
    ? draft.rounds.flatMap((name) => (name === replaced ? names : name))
    : [...draft.rounds, ...names];
  return tidied({ ...draft, rounds, own: [...draft.own, ...lists] });
}

export function savingRequest(id: string, draft: LessonDraft, lesson?: string): Payload<"group:save-lesson"> {
  const { title, aim, questions, rounds, own, basedOn } = tidied(draft);
  return { id, lesson, title, aim, questions, rounds, basedOn, own: own.length > 0 ? own : undefined };
}
