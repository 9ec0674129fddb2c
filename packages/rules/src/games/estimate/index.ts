// What Estimate's own folders in the page and the terminal use of its rules.

export { CLUE_CHARACTERS } from "./actions.ts";
export { chooseBack, choosePlace } from "./bot.ts";
export { LINE_LEVELS, LINE_TOPICS, valueOf, type LineTopic } from "./line.ts";
export { CIRCLE, hasSubject, type Question } from "./questions.ts";
export { FAIR_ACCURACY } from "./results.ts";
export { isFair, type Answer, type EstimateReplay, type Reveal } from "./reveals.ts";
export { FIELD, spacingOf, type Dot } from "./scatter.ts";
export { accuracyOf, errorOf, payoutOf, POINTS, type Mark } from "./scoring.ts";
export {
  KINDS,
  MOST_QUESTIONS,
  OWN_LIMITS,
  parseOwnQuestion,
  type EstimateSettings,
  type OwnQuestion,
  type QuestionKind,
} from "./settings.ts";
export { LOOK_MS, LOOK_UP_MS, revealTimeline, type Timeline } from "./timeline.ts";
export type { Standing } from "./views.ts";
