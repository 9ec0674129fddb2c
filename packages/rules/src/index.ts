// What the rest of this repository uses. The package's users get public.ts instead.

export { formatNumber } from "@numberhall/messages";

export type { Absence } from "./core/absences.ts";
export * from "./core/calm.ts";
export * from "./core/characters.ts";
export * from "./core/clock.ts";
export { commitmentOf, committedText, hash } from "./core/commitment.ts";
export * from "./core/decision.ts";
export * from "./core/game.ts";
export { generateBotName, generateName, wordsOfGenerated } from "./core/generated-names.ts";
export * from "./core/keyed.ts";
export type * from "./core/match-rules.ts";
export * from "./core/places.ts";
export * from "./core/player.ts";
export * from "./core/random.ts";
export type * from "./core/records.ts";
export { withSeen } from "./core/seen.ts";
export * from "./core/setting-names.ts";
export * from "./core/topics.ts";
export * from "./core/typed-input.ts";

export * from "./challenges/score.ts";
export * from "./challenges/daily.ts";
export type { DailyDay } from "./challenges/days.ts";
export * from "./challenges/week.ts";

export * from "./games/registry.ts";

export type { Pasts } from "./match/pairing.ts";
export { PARTY_ROUNDS } from "./match/party.ts";
export * from "./match/plan.ts";
export * from "./match/seating.ts";
export * from "./match/teams.ts";
export * from "./match/titles.ts";

export * from "./ranking/assessment.ts";
export * from "./ranking/calendar.ts";
export * from "./ranking/levels.ts";
export * from "./ranking/period.ts";
export * from "./ranking/profile.ts";
export * from "./ranking/rating.ts";

export * from "./topics/exercises.ts";
export * from "./topics/lessons.ts";
export type { LessonPart } from "./topics/lessons/outline.ts";
export * from "./topics/mastery.ts";
export * from "./topics/misconceptions.ts";
export { levelAges, levelTitle, topicCodes } from "./topics/syllabus.ts";
export * from "./topics/practice.ts";
export * from "./topics/own-levels.ts";
export * from "./topics/sorting.ts";

export * from "./lanes/game.ts";
export { dealLanes, isInLanes, type LaneLevels } from "./lanes/round.ts";
export type { LanesView } from "./lanes/views.ts";
export * from "./topics/teaching.ts";
