// The lessons that come with every class.

import { message, type Message } from "@numberhall/messages";

export interface ShippedLesson {
  readonly id: string;
  /** For the teacher: the aim, and what to ask between rounds. */
  readonly notes: Message;
  readonly rounds: readonly string[];
  readonly intros: readonly Message[];
}

function lesson(id: string, notes: Message, steps: [string, Message][]): ShippedLesson {
  return { id, notes, rounds: steps.map(([name]) => name), intros: steps.map(([, intro]) => intro) };
}

export function shippedLessons(): ShippedLesson[] {
  return [
    lesson("halving", message("rules.lesson.halving.notes"), [
      ["ten", message("rules.lesson.halving.try")],
      ["thirty", message("rules.lesson.halving.middle")],
      ["hundred", message("rules.lesson.halving.again")],
      ["below-zero", message("rules.lesson.halving.belowZero")],
      ["thousand", message("rules.lesson.halving.thousand")],
    ]),
    lesson("hints", message("rules.lesson.hints.notes"), [
      ["divisor", message("rules.lesson.hints.divisor")],
      ["halfway", message("rules.lesson.hints.halfway")],
      ["halfway", message("rules.lesson.hints.backwards")],
      ["hard", message("rules.lesson.hints.hard")],
    ]),
    lesson("ahead", message("rules.lesson.ahead.notes"), [
      ["sum15", message("rules.lesson.ahead.make")],
      ["sum15", message("rules.lesson.ahead.block")],
      ["sum15", message("rules.lesson.ahead.fork")],
      ["dealt", message("rules.lesson.ahead.dealt")],
    ]),
  ];
}
