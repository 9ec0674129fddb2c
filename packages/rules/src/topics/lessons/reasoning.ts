import { message } from "@numberhall/messages";
import type { LessonOutline } from "./outline.ts";

export function reasoningLessons(): LessonOutline[] {
  return [
    {
      id: "halving",
      level: 1,
      title: message("rules.lesson.halving.title"),
      aim: message("lesson.halving.aim"),
      steps: [
        ["warm-up", "ten", message("rules.lesson.halving.try")],
        ["talk", "clues/place-value/1", message("rules.intro.crossesMost")],
        ["practice", "guess/reasoning/1", message("rules.lesson.halving.middle")],
        ["check", "reasoning/auto", message("rules.intro.checkRace")],
      ],
      questions: [message("lesson.halving.first"), message("lesson.halving.second")],
    },
    {
      id: "ahead",
      level: 2,
      title: message("rules.lesson.ahead.title"),
      aim: message("lesson.ahead.aim"),
      steps: [
        ["warm-up", "sum15/operations/1", message("rules.lesson.ahead.block")],
        ["talk", "sum15/operations/1", message("rules.lesson.ahead.fork")],
        ["practice", "sum15/operations/2", message("rules.lesson.ahead.dealt")],
        ["practice", "sum15/reasoning/2", message("rules.intro.newRule")],
        ["check", "reasoning/auto", message("rules.intro.checkRace")],
      ],
      questions: [message("lesson.ahead.first"), message("lesson.ahead.second")],
    },
    {
      id: "hints",
      level: 3,
      title: message("rules.lesson.hints.title"),
      aim: message("lesson.hints.aim"),
      steps: [
        ["warm-up", "guess/reasoning/3", message("rules.guess.twist.warmth")],
        ["talk", "target/operations/3", message("rules.intro.lastStep")],
        ["practice", "halfway", message("rules.lesson.hints.halfway")],
        ["check", "reasoning/auto", message("rules.intro.checkRace")],
      ],
      questions: [message("lesson.hints.first"), message("lesson.hints.second")],
    },
    {
      id: "catch-the-lie",
      level: 4,
      title: message("rules.lesson.catchTheLie.title"),
      aim: message("lesson.catchTheLie.aim"),
      steps: [
        ["warm-up", "guess/reasoning/2", message("rules.lesson.halving.again")],
        ["talk", "bluff/reasoning/4", message("rules.intro.doubt")],
        ["practice", "guess/reasoning/4", message("rules.intro.clash")],
        ["check", "reasoning/auto", message("rules.intro.checkRace")],
      ],
      questions: [message("lesson.catchTheLie.first"), message("lesson.catchTheLie.second")],
    },
    {
      id: "crack-the-code",
      level: 5,
      title: message("rules.lesson.crackTheCode.title"),
      aim: message("lesson.crackTheCode.aim"),
      steps: [
        ["warm-up", "hard", message("rules.lesson.hints.hard")],
        ["practice", "guess/reasoning/5", message("rules.intro.fitsAll")],
        ["talk", "clues/factors/5", message("rules.intro.rulesOut")],
        ["check", "reasoning/auto", message("rules.intro.checkRace")],
      ],
      questions: [message("lesson.crackTheCode.first"), message("lesson.crackTheCode.second")],
    },
  ];
}
