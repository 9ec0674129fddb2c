import { message } from "@numberhall/messages";
import type { LessonOutline } from "./outline.ts";

export function placeValueLessons(): LessonOutline[] {
  return [
    {
      id: "teens",
      level: 1,
      title: message("rules.lesson.teens.title"),
      aim: message("lesson.teens.aim"),
      steps: [
        ["warm-up", "guess/place-value/1", message("rules.intro.overTen")],
        ["talk", "clues/place-value/1", message("rules.intro.readAloud")],
        ["practice", "estimate/place-value/1", message("rules.intro.findTen")],
        ["check", "place-value/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.teens.first"), message("lesson.teens.second")],
    },
    {
      id: "tens-and-ones",
      level: 2,
      title: message("rules.lesson.tensAndOnes.title"),
      aim: message("lesson.tensAndOnes.aim"),
      steps: [
        ["warm-up", "estimate/place-value/2", message("rules.intro.findFifty")],
        ["practice", "guess/place-value/2", message("rules.intro.tensFirst")],
        ["talk", "clues/place-value/2", message("rules.intro.whoseTens")],
        ["check", "place-value/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.tensAndOnes.first"), message("lesson.tensAndOnes.second")],
    },
    {
      id: "hundreds",
      level: 3,
      title: message("rules.lesson.hundreds.title"),
      aim: message("lesson.hundreds.aim"),
      steps: [
        ["warm-up", "clues/place-value/3", message("rules.intro.addDigits")],
        ["talk", "estimate/place-value/3", message("rules.intro.halfwayFirst")],
        ["practice", "guess/place-value/3", message("rules.lesson.halving.thousand")],
        ["check", "place-value/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.hundreds.first"), message("lesson.hundreds.second")],
    },
    {
      id: "thousands",
      level: 4,
      title: message("rules.lesson.thousands.title"),
      aim: message("lesson.thousands.aim"),
      steps: [
        ["warm-up", "estimate/place-value/3", message("rules.intro.ends")],
        ["practice", "guess/place-value/4", message("rules.intro.afterNines")],
        ["talk", "estimate/place-value/4", message("rules.intro.sayNumber")],
        ["check", "place-value/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.thousands.first", { a: 10_020 }),
        message("lesson.thousands.second", { a: 10_000, b: 100_000 }),
      ],
    },
    {
      id: "millions",
      level: 5,
      title: message("rules.lesson.millions.title"),
      aim: message("lesson.millions.aim"),
      steps: [
        ["warm-up", "guess/place-value/5", message("rules.intro.nearMillion")],
        ["talk", "estimate/place-value/5", message("rules.intro.firstDigit")],
        ["practice", "estimate/place-value/5", message("rules.intro.ends")],
        ["check", "place-value/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.millions.first"), message("lesson.millions.second", { a: 999_995 })],
    },
  ];
}
