import { exerciseAt, roundsOf, seededRandom, TOPIC_LEVELS, TOPICS, type Topic } from "@numberhall/rules";
import { expect, test } from "vitest";
import { TESTED_GAMES } from "../../testing/audiences/games.ts";
import { dueAt } from "./due.ts";
import { evening } from "./testing/evening.ts";
import { RoomViews } from "./views.ts";

const PUPILS = ["ana", "ben", "cy"];
const AUTO_TOPICS: Topic[] = ["decimals", "factors", "reasoning"];

/** A class's first `auto` round, just begun. Cy has no level, and Dee has not come yet. */
function lesson(topic: Topic, given: Record<string, number> = { ana: 2, ben: 4, dee: 5 }, pupils = PUPILS) {
  const { value: rounds } = roundsOf([`${topic}/auto`, `${topic}/auto`], "together") as any;
  const room = evening([], {
    game: rounds[0].game,
    options: { rounds: 2, advance: "host", classroom: true },
    lesson: { id: "1", rounds },
    group: { id: "class", kind: "class" },
    levels: Object.fromEntries(Object.entries(given).map(([id, level]) => [id, { [topic]: level }])),
  });
  room.join("teacher", { as: "spectator" });
  for (const id of pupils) room.join(id);
  room.must("teacher", "round:start");
  room.pass(room.state.round.startsAt - room.now);
  const random = seededRandom(1);
  const step = (id: string) => {
    const [name, payload] = TESTED_GAMES[room.state.game].move(room.view(id).round, id, "perfect", random);
    room.must(id, name, payload);
    room.pass(0);
  };
  const finish = (id: string) => {
    while (room.view(id).round.lane === "playing") step(id);
  };
  const players = () => room.state.results.at(-1).players;
  return Object.assign(room, { step, finish, players });
}

test.each(AUTO_TOPICS)("in %s each plays their own level at their own pace, a latecomer too", (topic) => {
  const room = lesson(topic);
  room.finish("ana");
  room.join("dee");
  expect(room.view("ana")).toMatchObject({ phase: "playing", round: { lanes: { playing: 3, done: 1 } } });
  expect(room.view("teacher").round.lanes.playingIds).toEqual(["ben", "cy", "dee"]);
  expect(room.view("dee").settings).toMatchObject(exerciseAt({ topic, level: 5 }).together);
  for (const id of ["ben", "cy", "dee"]) room.finish(id);
  expect(room.players().map(({ practised, incomplete }) => [practised.level, incomplete])).toEqual(
    [2, 4, 1, 5].map((level) => [level, undefined]),
  );
  const { answers } = room.view("cy").round.lanes;
  expect(answers.reduce((sum, { percent }) => sum + percent, 0)).toBe(100);
  expect(room.recorded.filter((each) => "score" in each && !each.score.ranked)).toHaveLength(4);
});

test.each(AUTO_TOPICS)(
  "in %s, what a pupil and a screen see is the same whatever the others' levels",
  (topic) => {
    const [one, other] = [
      { ana: 3, ben: 1, cy: 1 },
      { ana: 3, ben: 5, cy: 2 },
    ].map((levels) => {
      const room = lesson(topic, levels);
      const screen = { id: "", role: "screen" } as const;
      const look = () => {
        const views = new RoomViews(room.state);
        return [room.view("ana"), room.view("teacher"), views.shared(screen), views.own(screen, null)];
      };
      const seen = [look()];
      room.finish("ana");
      seen.push(look());
      room.must("teacher", "round:skip");
      return [...seen, look()];
    });
    expect(one).toEqual(other);
  },
);

test.each(TOPICS)("every level of %s has the same clock, and as many points to win", (topic) => {
  const ids = Array.from({ length: TOPIC_LEVELS }, (_, index) => `level${index + 1}`);
  const room = lesson(topic, Object.fromEntries(ids.map((id, index) => [id, index + 1])), ids);
  // A round's points follow from how many questions or puzzles it has. A race has one secret.
  const terms = ids
    .map((id) => room.view(id).round)
    .map((own) => `${own.endsAt} ${own.questions ?? own.puzzleCount}`);
  expect(new Set(terms).size).toBe(1);
});

test("a pupil who is away loses no question, and goes on where they were", () => {
  const room = lesson("decimals");
  const { question } = room.view("ben").round;
  room.present("ben", false);
  room.pass(70_000);
  expect(room.view("ana").round.lanes).toMatchObject({ playing: 2, done: 0 });
  room.present("ben", true);
  room.pass(5_000);
  expect(room.view("ben").round).toMatchObject({ lane: "playing", stage: "placing", question });
  room.must("ben", "room:leave");
  room.join("ben");
  room.finish("ben");
  expect(room.view("ben").round.standing.accuracy).toBeGreaterThan(80);
});

test.each(AUTO_TOPICS)("in %s the round waits for nobody who has gone, given up or been removed", (topic) => {
  const room = lesson(topic, {}, [...PUPILS, "dee"]);
  room.step("ben");
  room.must("ben", "room:leave");
  room.must("cy", "round:resign");
  room.must("teacher", "room:remove", { playerId: "dee" });
  expect(room.ask("cy", "round:move", { value: 1 })).toBe("wrong_phase");
  room.finish("ana");
  expect(room.players().map(({ cutShort }) => cutShort)).toEqual([undefined, "left", "resigned", "removed"]);
  expect(room.view("ana").round.lanes.answers).toBeUndefined();
});

test.each(AUTO_TOPICS)(
  "in %s a pause holds every lane, and clocks end it unless they are removed",
  (topic) => {
    const room = lesson(topic);
    const { remainingMs } = room.view("ana").round;
    room.must("teacher", "room:pause");
    room.pass(400_000);
    room.must("teacher", "room:resume");
    room.pass(3_000);
    expect(room.view("ana").round.remainingMs).toBe(remainingMs);
    room.suppose(() => {
      room.pass(400_000);
      expect(room.players().map(({ incomplete }) => incomplete)).toEqual(Array(3).fill("unplayed"));
    });
    room.must("teacher", "round:unclock");
    room.join("dee");
    room.pass(400_000);
    expect([room.state.phase, room.view("dee").round.endsAt]).toEqual(["playing", null]);
  },
);

test("a round that follows by itself waits until the one before it has reached the class", () => {
  const room = lesson("decimals");
  room.must("teacher", "room:configure", { options: { advance: "auto" } });
  room.must("teacher", "round:end");
  const unrecorded = room.state.unrecorded.map((each) => ({ ...each, at: Infinity }));
  expect(dueAt({ ...room.state, unrecorded })).toBeGreaterThan(room.state.match.nextAt);
  room.pass(8_000);
  expect(room.state.match.round).toBe(2);
});
