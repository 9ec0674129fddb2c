import { message } from "@numberhall/messages";
import type { LessonOutline } from "./outline.ts";

export function negativesLessons(): LessonOutline[] {
  return [
    {
      id: "colder",
      level: 1,
      title: message("rules.lesson.colder.title"),
      aim: message("lesson.colder.aim"),
      steps: [
        ["warm-up", "guess/negatives/1", message("rules.intro.thermometer")],
        ["talk", "estimate/negatives/1", message("rules.intro.whichSide")],
        ["practice", "guess/negatives/1", message("rules.intro.warmer", { a: -3, b: -7 })],
        ["check", "negatives/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.colder.first", { a: -7, b: -3 }),
        message("lesson.colder.second", { a: -2, b: -3, c: -1 }),
      ],
    },
    {
      id: "mirror",
      level: 2,
      title: message("rules.lesson.mirror.title"),
      aim: message("lesson.mirror.aim"),
      steps: [
        ["warm-up", "estimate/negatives/1", message("rules.intro.mirror", { a: -4 })],
        ["practice", "guess/negatives/2", message("rules.lesson.halving.belowZero")],
        ["talk", "estimate/negatives/2", message("rules.intro.howFar")],
        ["check", "negatives/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.mirror.first", { a: -25, b: -30 }),
        message("lesson.mirror.second", { a: -40 }),
      ],
    },
    {
      id: "through-zero",
      level: 3,
      title: message("rules.lesson.throughZero.title"),
      aim: message("lesson.throughZero.aim"),
      steps: [
        ["warm-up", "guess/negatives/3", message("rules.intro.allBelow")],
        ["talk", "sum15/negatives/3", message("rules.intro.totalAloud")],
        ["practice", "estimate/negatives/3", message("rules.intro.downToZero")],
        ["check", "negatives/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.throughZero.first", { a: -3, b: -1 }),
        message("lesson.throughZero.second", { a: "5 − 12" }),
      ],
    },
    {
      id: "find-zero",
      level: 4,
      title: message("rules.lesson.findZero.title"),
      aim: message("lesson.findZero.aim"),
      steps: [
        ["warm-up", "sum15/negatives/3", message("rules.intro.totalAloud")],
        ["talk", "estimate/negatives/4", message("rules.intro.whereZero")],
        ["practice", "guess/negatives/4", message("rules.intro.wholeLine")],
        ["check", "negatives/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.findZero.first", { a: -70 }),
        message("lesson.findZero.second", { a: -30 }),
      ],
    },
    {
      id: "negative-decimals",
      level: 5,
      title: message("rules.lesson.negativeDecimals.title"),
      aim: message("lesson.negativeDecimals.aim"),
      steps: [
        ["warm-up", "guess/negatives/4", message("rules.intro.wholeLine")],
        ["practice", "guess/negatives/5", message("rules.intro.negativeTenths", { a: -2.5, b: -3, c: -2 })],
        ["talk", "estimate/negatives/5", message("rules.intro.neighbours")],
        ["check", "negatives/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.negativeDecimals.first", { a: -2.3, b: -2, c: 0.3 }),
        message("lesson.negativeDecimals.second", { a: 0.8, b: 0.5, c: -0.8, d: -0.5 }),
      ],
    },
  ];
}
