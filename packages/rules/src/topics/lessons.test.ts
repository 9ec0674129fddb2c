import { t } from "@numberhall/messages";
import { expect, test } from "vitest";
import { TOPIC_LEVELS, TOPICS } from "../core/topics.ts";
import { accepted } from "../testing/decisions.ts";
import { exerciseNamed, roundsOf } from "./exercises.ts";
import { shippedLessons } from "./lessons.ts";

const LESSONS = shippedLessons();

test("every level has a lesson, and the released ones are still there", () => {
  expect(new Set(LESSONS.map(({ topic, level }) => `${topic} ${level}`)).size).toBe(
    TOPICS.length * TOPIC_LEVELS,
  );
  expect(LESSONS.map(({ id }) => id)).toEqual(expect.arrayContaining(["halving", "hints", "ahead"]));
  // A saved lesson's id is a number.
  expect(LESSONS.filter(({ id }) => !/^[a-z-]+$/.test(id))).toEqual([]);
});

test("no two lessons share an id, a title, an aim, a question or their rounds", () => {
  const texts = LESSONS.flatMap(({ id, title, aim, questions, rounds }) => [
    ...[id, rounds.join()],
    ...[title, aim, ...questions].map((each) => t(each)),
  ]);
  expect(texts.filter((text, index) => texts.indexOf(text) !== index)).toEqual([]);
});

test.each(LESSONS.map((lesson) => [lesson.id, lesson] as const))(
  "%s has each part, and takes 10 to 15 minutes",
  (_, { topic, level, minutes, rounds: names, parts, intros, aim, questions }) => {
    const rounds = accepted(roundsOf(names, "together", intros));
    expect([parts[0], parts.at(-1), new Set(parts).size]).toEqual(["warm-up", "check", 4]);
    expect(exerciseNamed(names.at(-1))).toMatchObject({ topic, isAuto: true });
    expect(rounds.slice(0, -1).map(({ exercise }) => exercise)).toContainEqual(
      expect.objectContaining({ topic, level }),
    );

    const { game, intro } = rounds[parts.indexOf("talk")];
    if (!["clues", "sum15", "bluff"].includes(game))
      expect([game, t(intro)].join()).toMatch(/^(estimate|target),.*partner/);

    const clocks = rounds.map(
      ({ settings }: any) =>
        settings.roundSeconds ?? (settings.questions ?? 0) * (settings.questionSeconds ?? 0),
    );
    expect(clocks.reduce((sum, seconds) => sum + seconds, 2 * 60)).toBeLessThanOrEqual(minutes * 60);
    expect([minutes >= 10, minutes <= 15]).toEqual([true, true]);

    const sentences = intros.flatMap((each) => t(each).split(/[.?!] /));
    expect(sentences.filter((sentence) => sentence.split(" ").length > 14)).toEqual([]);
    expect(t(aim).length).toBeLessThanOrEqual(100);
    for (const question of questions) expect(t(question)).toContain("?");
  },
);
