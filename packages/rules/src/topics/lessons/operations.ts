import { message } from "@numberhall/messages";
import type { LessonOutline } from "./outline.ts";

export function operationsLessons(): LessonOutline[] {
  return [
    {
      id: "make-ten",
      level: 1,
      title: message("rules.lesson.makeTen.title"),
      aim: message("lesson.makeTen.aim"),
      steps: [
        ["warm-up", "target/operations/1", message("rules.intro.twoTiles")],
        ["talk", "sum15/operations/1", message("rules.lesson.ahead.make")],
        ["practice", "estimate/operations/1", message("rules.intro.makeTen")],
        ["check", "operations/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.makeTen.first"), message("lesson.makeTen.second", { a: "8 + 5" })],
    },
    {
      id: "jump-in-tens",
      level: 2,
      title: message("rules.lesson.jumpInTens.title"),
      aim: message("lesson.jumpInTens.aim"),
      steps: [
        ["warm-up", "target/operations/1", message("rules.intro.twoTiles")],
        ["practice", "estimate/operations/2", message("rules.intro.jumpTens")],
        ["talk", "sum15/operations/2", message("rules.intro.sumAloud")],
        ["check", "operations/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.jumpInTens.first", { a: "52 − 38", b: "50 − 40" }),
        message("lesson.jumpInTens.second"),
      ],
    },
    {
      id: "near-facts",
      level: 3,
      title: message("rules.lesson.nearFacts.title"),
      aim: message("lesson.nearFacts.aim"),
      steps: [
        ["warm-up", "target/operations/2", message("rules.intro.multiplyClose")],
        ["practice", "estimate/operations/3", message("rules.intro.knownFact")],
        ["talk", "target/operations/3", message("rules.intro.firstStep")],
        ["check", "operations/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.nearFacts.first", { a: "5 × 8", b: "6 × 8" }),
        message("lesson.nearFacts.second", { a: "4 × 25", b: "4 × 27" }),
      ],
    },
    {
      id: "round-first",
      level: 4,
      title: message("rules.lesson.roundFirst.title"),
      aim: message("lesson.roundFirst.aim"),
      steps: [
        ["warm-up", "estimate/operations/3", message("rules.intro.knownFact")],
        ["talk", "estimate/operations/4", message("rules.intro.roundBoth")],
        ["practice", "target/operations/4", message("rules.intro.bigTile")],
        ["check", "operations/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.roundFirst.first", { a: "50 × 40" }),
        message("lesson.roundFirst.second", { a: "23 × 45", b: "20 × 40 + 3 × 5" }),
      ],
    },
    {
      id: "which-step-first",
      level: 5,
      title: message("rules.lesson.whichStepFirst.title"),
      aim: message("lesson.whichStepFirst.aim"),
      steps: [
        ["warm-up", "target/operations/4", message("rules.intro.addThenTimes")],
        ["practice", "estimate/operations/5", message("rules.intro.timesFirst")],
        ["talk", "target/operations/5", message("rules.intro.planAndCheck")],
        ["check", "operations/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.whichStepFirst.first", { a: "(75 + 2) × 8", b: "75 × 8 + 2" }),
        message("lesson.whichStepFirst.second", { a: "200 + 30 × 20" }),
      ],
    },
  ];
}
