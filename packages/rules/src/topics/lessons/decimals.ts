import { message } from "@numberhall/messages";
import type { LessonOutline } from "./outline.ts";

export function decimalsLessons(): LessonOutline[] {
  return [
    {
      id: "tenths",
      level: 1,
      title: message("rules.lesson.tenths.title"),
      aim: message("lesson.tenths.aim"),
      steps: [
        ["warm-up", "estimate/decimals/1", message("rules.intro.tenSteps")],
        ["talk", "sum15/decimals/1", message("rules.intro.fifteenTenths", { a: 1.5 })],
        ["practice", "guess/decimals/1", message("rules.intro.afterNineTenths", { a: 0.9 })],
        ["check", "decimals/auto", message("rules.intro.checkLine")],
      ],
      questions: [message("lesson.tenths.first", { a: 0.5 }), message("lesson.tenths.second")],
    },
    {
      id: "hundredths",
      level: 2,
      title: message("rules.lesson.hundredths.title"),
      aim: message("lesson.hundredths.aim"),
      steps: [
        ["warm-up", "sum15/decimals/1", message("rules.intro.fifteenTenths", { a: 1.5 })],
        ["practice", "guess/decimals/2", message("rules.intro.hiding", { a: 0.4, b: 0.5, c: 0.45 })],
        ["talk", "estimate/decimals/2", message("rules.intro.neighbours")],
        ["check", "decimals/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.hundredths.first", { a: 0.4, b: 0.5 }),
        message("lesson.hundredths.second", { a: 0.35 }),
      ],
    },
    {
      id: "longer-larger",
      level: 3,
      title: message("rules.lesson.longerLarger.title"),
      aim: message("lesson.longerLarger.aim"),
      steps: [
        ["warm-up", "guess/decimals/3", message("rules.intro.whichBigger", { a: 0.5, b: 0.25 })],
        ["talk", "estimate/decimals/3", message("rules.intro.howManyTenths")],
        ["practice", "estimate/decimals/3", message("rules.intro.zeroAfter", { a: 0.06, b: 0.6 })],
        ["check", "decimals/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.longerLarger.first", { a: 0.8, b: 0.35 }),
        message("lesson.longerLarger.second"),
      ],
    },
    {
      id: "thousandths",
      level: 4,
      title: message("rules.lesson.thousandths.title"),
      aim: message("lesson.thousandths.aim"),
      steps: [
        ["warm-up", "estimate/decimals/3", message("rules.intro.zeroAfter", { a: 0.06, b: 0.6 })],
        ["talk", "estimate/decimals/4", message("rules.intro.mattersMost")],
        ["practice", "guess/decimals/4", message("rules.intro.placeByPlace")],
        ["check", "decimals/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.thousandths.first", { a: 0.3, b: 0.496 }),
        message("lesson.thousandths.second", { a: 0.505, b: 0.05, c: 0.5, d: 0.055 }),
      ],
    },
    {
      id: "zoom-in",
      level: 5,
      title: message("rules.lesson.zoomIn.title"),
      aim: message("lesson.zoomIn.aim"),
      steps: [
        ["warm-up", "guess/decimals/4", message("rules.intro.placeByPlace")],
        ["talk", "estimate/decimals/5", message("rules.intro.halfwayFirst")],
        ["practice", "guess/decimals/5", message("rules.intro.nearOne")],
        ["check", "decimals/auto", message("rules.intro.checkLine")],
      ],
      questions: [
        message("lesson.zoomIn.first", { a: 0.9, b: 0.91 }),
        message("lesson.zoomIn.second", { a: 0.989, b: 1.02 }),
      ],
    },
  ];
}
