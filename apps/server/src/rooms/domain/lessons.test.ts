import { lessonRounds, roundsOf, shippedLessons } from "@numberhall/rules";
import { valueOf } from "@numberhall/rules/estimate";
import { expect, test } from "vitest";
import { evening } from "./testing/evening.ts";

test("every finish of an exercise says what it practised, also after the host has changed the clock", () => {
  const { value: rounds } = roundsOf(["estimate/decimals/2", "estimate/fractions/4"], "together") as any;
  const [lesson, options] = [
    { id: "1", rounds },
    { rounds: 2, advance: "host" },
  ];
  const room = evening(["ana", "ben"], { game: "estimate", settings: rounds[0].settings, options, lesson });
  room.must("ana", "room:configure", { settings: { ...rounds[0].settings, questionSeconds: 77 } });
  for (let round = 0; round < rounds.length; round++) {
    room.must("ana", "round:start");
    expect(room.view().settings).toMatchObject({ questionSeconds: 77 });
    room.must("ana", "round:end");
  }
  room.must("ana", "room:configure", { settings: { level: 1 } });
  room.must("ana", "round:start");
  room.must("ana", "round:end");
  room.pass(0);
  const [decimals, fractions] = [
    { topic: "decimals", level: 2 },
    { topic: "fractions", level: 4 },
  ];
  const kept = room.recorded.filter((each) => "replay" in each);
  expect(kept.map(({ players }) => players.map(({ practised }) => practised))).toEqual([
    [decimals, decimals],
    [fractions, fractions],
    [undefined, undefined],
  ]);
});

test("a pupil without a level is checked at the lesson's, and one switch puts its practice in lanes too", () => {
  for (const { id, level, rounds: names } of shippedLessons()) {
    const { value: rounds } = lessonRounds({ rounds: names, basedOn: id }) as any;
    expect(rounds.at(-1).exercise, id).toMatchObject({ isAuto: true, level });
  }
  const {
    id,
    rounds: names,
    parts,
  } = shippedLessons().find(({ topic, level }) => topic === "decimals" && level === 2);
  const { value: rounds } = lessonRounds({ rounds: names, basedOn: id }) as any;
  const room = evening(["ana", "ben"], {
    ...{ game: rounds[0].game, options: { rounds: rounds.length, advance: "host" } },
    ...{
      lesson: { id, rounds, points: "accuracy", notes: { parts, questions: [] } },
      levels: { ana: { decimals: 5 } },
    },
  });
  const played = parts.map((part) => {
    if (part === "practice") room.must("ana", "room:configure", { options: { ownLevels: true } });
    room.must("ana", "round:start");
    room.must("ana", "round:end");
    const { isInLanes, players } = room.state.results.at(-1);
    return isInLanes && [part, ...players.map(({ practised }) => practised.level)];
  });
  expect(played.filter(Boolean)).toEqual([
    ["practice", 5, 2],
    ["check", 5, 2],
  ]);
});

test("a lesson's score grows with each answer, on the scale that the round ends on", () => {
  const { value: rounds } = roundsOf(["estimate/decimals/2"], "together") as any;
  const settings = { ...rounds[0].settings, countdownSeconds: 0 };
  const lesson = { id: "1", points: "accuracy", rounds: [{ ...rounds[0], settings }] };
  const room = evening(["ana"], { game: "estimate", settings, lesson });
  room.must("ana", "round:start");
  const scores = [1, 2, 3, 4].map((question) => {
    const value = valueOf((room.view().round as any).question.expression);
    room.must("ana", "round:act", { action: "place", question, value });
    if (room.state.phase === "playing") room.must("ana", "round:act", { action: "next", question });
    room.pass(0);
    return room.view().players[0].points;
  });
  expect(scores).toEqual([25, 50, 75, 100]);
});

test.each([
  [true, "abandoned"],
  [false, "interrupted"],
])("with the teacher there (%s), a pupil who leaves a lesson's round has %s it", (isThere, incomplete) => {
  const { value: rounds } = roundsOf(["hundred"], "together") as any;
  const settings = {
    ...rounds[0].settings,
    countdownSeconds: 0,
    min: 1,
    max: 1_000_000,
    difficulty: "custom",
  };
  const lesson = { id: "1", points: "accuracy", rounds: [{ ...rounds[0], settings }] };
  const room = evening(["rao", "ana"], { lesson, options: { classroom: true } });
  room.join("rao", { as: "spectator" });
  room.must("rao", "round:start");
  room.must("ana", "round:move", { value: 1 });
  room.present("rao", isThere);
  room.must("ana", "room:leave");
  expect(room.state.results[0].players).toMatchObject([{ playerId: "ana", incomplete }]);
});
