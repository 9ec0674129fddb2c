import { message } from "@numberhall/messages";
import type { LessonOutline } from "./outline.ts";

export function factorsLessons(): LessonOutline[] {
  return [
    {
      id: "odd-and-even",
      level: 1,
      title: message("rules.lesson.oddAndEven.title"),
      aim: message("lesson.oddAndEven.aim"),
      steps: [
        ["warm-up", "guess/factors/1", message("rules.intro.evenSecret")],
        ["talk", "clues/factors/1", message("rules.intro.whoseParity")],
        ["practice", "guess/factors/2", message("rules.intro.oddSecret")],
        ["check", "factors/auto", message("rules.intro.checkClues")],
      ],
      questions: [message("lesson.oddAndEven.first"), message("lesson.oddAndEven.second")],
    },
    {
      id: "last-digit",
      level: 2,
      title: message("rules.lesson.lastDigit.title"),
      aim: message("lesson.lastDigit.aim"),
      steps: [
        ["warm-up", "estimate/place-value/2", message("rules.intro.countFives")],
        ["talk", "clues/factors/2", message("rules.intro.threeThatFit")],
        ["practice", "target/operations/2", message("rules.intro.inATable")],
        ["check", "factors/auto", message("rules.intro.checkClues")],
      ],
      questions: [message("lesson.lastDigit.first"), message("lesson.lastDigit.second")],
    },
    {
      id: "two-tables",
      level: 3,
      title: message("rules.lesson.twoTables.title"),
      aim: message("lesson.twoTables.aim"),
      steps: [
        ["warm-up", "target/operations/2", message("rules.intro.inATable")],
        ["practice", "guess/factors/3", message("rules.lesson.hints.divisor")],
        ["talk", "clues/factors/3", message("rules.intro.chantTable")],
        ["check", "factors/auto", message("rules.intro.checkClues")],
      ],
      questions: [message("lesson.twoTables.first"), message("lesson.twoTables.second")],
    },
    {
      id: "primes",
      level: 4,
      title: message("rules.lesson.primes.title"),
      aim: message("lesson.primes.aim"),
      steps: [
        ["warm-up", "guess/factors/3", message("rules.lesson.hints.divisor")],
        ["talk", "sum15/factors/4", message("rules.intro.productAloud")],
        ["practice", "clues/factors/4", message("rules.intro.suspects")],
        ["check", "factors/auto", message("rules.intro.checkClues")],
      ],
      questions: [message("lesson.primes.first"), message("lesson.primes.second")],
    },
    {
      id: "left-over",
      level: 5,
      title: message("rules.lesson.leftOver.title"),
      aim: message("lesson.leftOver.aim"),
      steps: [
        ["warm-up", "clues/factors/4", message("rules.intro.readAloud")],
        ["practice", "guess/factors/5", message("rules.intro.fourTests")],
        ["talk", "clues/factors/5", message("rules.intro.addRemainder")],
        ["check", "factors/auto", message("rules.intro.checkClues")],
      ],
      questions: [message("lesson.leftOver.first"), message("lesson.leftOver.second")],
    },
  ];
}
