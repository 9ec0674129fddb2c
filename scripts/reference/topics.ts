import { t } from "../../packages/messages/src/index.ts";
import {
  exerciseAt,
  exercisesFor,
  levelAges,
  levelTitle,
  shippedLessons,
  TOPIC_LEVELS,
  topicCodes,
  TOPICS,
  topicTitle,
  type Topic,
} from "../../packages/rules/src/index.ts";
import { code, markdownTable } from "./markdown.ts";

const LEVELS = Array.from({ length: TOPIC_LEVELS }, (_, index) => index + 1);

function exercisesAt(topic: Topic, level: number): string {
  return exercisesFor("together")
    .filter((each) => each.topic === topic && each.level === level && !each.isAuto)
    .map(({ name, formerName, alone }) =>
      [
        code(name),
        formerName && formerName !== name ? ` or ${code(formerName)}` : "",
        alone ? "" : " †",
      ].join(""),
    )
    .join(", ");
}

function sectionOf(topic: Topic): string {
  const codes = topicCodes(topic);
  const levels = LEVELS.map((level) => [
    String(level),
    t(levelTitle({ topic, level })),
    levelAges({ topic, level }).join("–"),
    exercisesAt(topic, level),
  ]);
  const lessons = shippedLessons()
    .filter((lesson) => lesson.topic === topic)
    .map(({ id, level, title, aim, minutes }) => [
      String(level),
      t(title),
      code(id),
      t(aim),
      String(minutes),
    ]);
  return [
    `## ${t(topicTitle(topic))}`,
    `${codes.length > 0 ? `Practises ${codes.join(", ")}. ` : ""}${code(`${topic}/auto`)} plays the game ${code(exerciseAt({ topic, level: 1 }).game)}.`,
    markdownTable(["Level", "Is about", "Ages", "Exercises"], levels),
    markdownTable(["Level", "Lesson", "Id", "Aim", "Minutes"], lessons),
  ].join("\n\n");
}

export function topicsReference(): string {
  return TOPICS.map(sectionOf).join("\n\n");
}
