import { expect, test } from "vitest";
import { shippedLessons } from "./lessons.ts";
import { askedAfter, lessonParts, lessonRounds, nextLesson, suitsAge } from "./teaching.ts";

test.each([7, 8, 9, 10, 11, 12, 13])(
  "a class of age %i is offered all of its lessons before any other, each topic's in order",
  (age) => {
    const suitable = shippedLessons().filter((lesson) => suitsAge(lesson, age));
    const had: Record<string, number> = {};
    const given = suitable.map((_, week) => {
      const lesson = nextLesson(had, age)!;
      had[lesson.id] = week + 1;
      return lesson;
    });
    expect(new Set(given)).toEqual(new Set(suitable));
    for (const [week, { topic, level }] of given.entries())
      expect(given.slice(0, week).filter((each) => each.topic === topic && each.level > level)).toEqual([]);
    // For the rest of the year, nothing comes round again within a month, and nothing is two years too hard.
    for (let week = given.length; week < 40; week++) {
      const { id, ages } = nextLesson(had, age)!;
      expect(week + 1 - (had[id] ?? -Infinity)).toBeGreaterThan(4);
      expect(ages[0]).toBeLessThanOrEqual(age + 1);
      had[id] = week + 1;
    }
  },
);

test("a topic that the teacher chose is carried on", () => {
  const [first, second] = shippedLessons().filter(({ topic }) => topic === "decimals");
  expect(nextLesson({ [first.id]: 1 }, undefined)).toBe(second);
});

test("a copy keeps the parts and introductions of the rounds that it has not changed", () => {
  for (const { id, rounds, parts, intros } of shippedLessons()) {
    expect(lessonParts({ rounds, basedOn: id })).toEqual(parts);
    expect(askedAfter(parts)).toEqual([parts.indexOf("talk") + 1, rounds.length]);
    const longer = lessonParts({ rounds: [...rounds, "ten"], basedOn: id });
    expect(askedAfter(longer)).toEqual([parts.indexOf("talk") + 1, rounds.length + 1]);
    const own = [[{ text: "How tall?", answer: 3, min: 0, max: 9 }]];
    const changed = lessonRounds({ rounds: ["own/1", ...rounds.slice(1)], basedOn: id }, own);
    expect(changed.value.map(({ intro }) => intro)).toEqual(
      [{ key: "rules.ownRound" }, ...intros.slice(1)].map((each) => expect.objectContaining(each)),
    );
  }
});
