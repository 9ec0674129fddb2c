import { message } from "@numberhall/messages";
import type { LessonOutline } from "./outline.ts";

export function fractionsLessons(): LessonOutline[] {
  return [
    {
      id: "fair-shares",
      level: 1,
      title: message("rules.lesson.fairShares.title"),
      aim: message("lesson.fairShares.aim"),
      steps: [
        ["warm-up", "guess/reasoning/1", message("rules.lesson.halving.middle")],
        ["talk", "estimate/fractions/1", message("rules.intro.showCuts")],
        ["practice", "estimate/fractions/1", message("rules.intro.bottomTop")],
        ["check", "fractions/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.fairShares.first"), message("lesson.fairShares.second")],
    },
    {
      id: "smaller-pieces",
      level: 2,
      title: message("rules.lesson.smallerPieces.title"),
      aim: message("lesson.smallerPieces.aim"),
      steps: [
        ["warm-up", "clues/factors/2", message("rules.intro.fivesAndTens")],
        ["practice", "estimate/fractions/2", message("rules.intro.morePieces")],
        ["talk", "estimate/fractions/2", message("rules.intro.halfOrNot")],
        ["check", "fractions/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.smallerPieces.first"), message("lesson.smallerPieces.second")],
    },
    {
      id: "past-one",
      level: 3,
      title: message("rules.lesson.pastOne.title"),
      aim: message("lesson.pastOne.aim"),
      steps: [
        ["warm-up", "estimate/fractions/2", message("rules.intro.bottomTop")],
        ["talk", "sum15/fractions/3", message("rules.intro.twelfths")],
        ["practice", "estimate/fractions/3", message("rules.intro.findOne")],
        ["check", "fractions/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.pastOne.first", { a: "1/4 + 1/3" }), message("lesson.pastOne.second")],
    },
    {
      id: "three-names",
      level: 4,
      title: message("rules.lesson.threeNames.title"),
      aim: message("lesson.threeNames.aim"),
      steps: [
        ["warm-up", "guess/decimals/3", message("rules.intro.perCent", { a: 0.5 })],
        ["talk", "estimate/fractions/4", message("rules.intro.anotherName")],
        ["practice", "estimate/fractions/4", message("rules.intro.wholesFirst")],
        ["check", "fractions/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.threeNames.first"), message("lesson.threeNames.second", { a: "2½" })],
    },
    {
      id: "benchmarks",
      level: 5,
      title: message("rules.lesson.benchmarks.title"),
      aim: message("lesson.benchmarks.aim"),
      steps: [
        ["warm-up", "sum15/fractions/3", message("rules.intro.overAThird")],
        ["practice", "estimate/fractions/5", message("rules.intro.easyFraction")],
        ["talk", "estimate/fractions/5", message("rules.intro.convince")],
        ["check", "fractions/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.benchmarks.first"),
        message("lesson.benchmarks.second", { a: "10/11 + 8/9" }),
      ],
    },
  ];
}
