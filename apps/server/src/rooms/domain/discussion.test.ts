import { gameNamed, lessonRounds, seededRandom, LEVELS } from "@numberhall/rules";
import { expect, test } from "vitest";
import { TESTED_GAMES } from "../../testing/audiences/games.ts";
import { evening } from "./testing/evening.ts";
import { RoomViews } from "./views.ts";

const PUPILS = Array.from({ length: 12 }, (_, index) => `pupil${index}`);

function afterRound(name: string, pupils = PUPILS) {
  const rounds = lessonRounds({ rounds: [name, name] }).value;
  const lesson = { id: "1", rounds, notes: { questions: ["Why?", ""], parts: ["talk", "check"] } };
  const options = { rounds: 2, pairing: "all", advance: "host", classroom: true };
  const room = evening(["teacher", ...pupils], { options, lesson, group: { id: "class", kind: "class" } });
  room.join("teacher", { as: "spectator" });
  room.must("teacher", "round:start");
  const random = seededRandom(3);
  while (room.state.phase !== "results") {
    room.pass(2_000);
    for (const [index, id] of ["teacher", ...pupils].entries()) {
      const { phase, game, round } = room.view(id);
      const move = phase === "playing" && TESTED_GAMES[game].move(round, id, LEVELS[index % 3], random);
      if (move) room.ask(id, move[0], move[1]);
    }
  }
  return room;
}

/** The same round with its players, tables and marks in the opposite order. */
function reseated(value: unknown, key = ""): unknown {
  if (Array.isArray(value)) {
    const items = value.map((each) => reseated(each));
    return /^(seats|racers|tables|marks|guessers|clues)$/.test(key) ? items.reverse() : items;
  }
  return typeof value === "object" && value
    ? Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, reseated(inner, name)]))
    : value;
}

test.each(["estimate/fractions/2", "target/operations/2", "clues/factors/2", "thousand", "sum15", "bluff"])(
  "after %s, the screen and the pupils are shown answers that say nothing of who gave them",
  (name) => {
    const room = afterRound(name);
    const { slides } = room.view().discussion;
    expect(slides).toBeGreaterThan(0);
    const shown = Array.from({ length: slides }, (_, slide) => {
      room.must("teacher", "room:discuss", { slide });
      const { discussion } = new RoomViews(room.state).shared({ id: "television", role: "screen" });
      expect(room.view("pupil3").discussion).toEqual(discussion);
      return discussion.answers;
    });
    expect(JSON.stringify(shown)).not.toMatch(/pupil|teacher|character|Ids?"|"id"/);
    const { game, round } = room.state;
    expect(gameNamed(game).slides(reseated(round.play), { places: 5, fewest: 3 })).toEqual(shown);
  },
);

test("two pupils are shown no answers, since each would know the other's", () => {
  expect(afterRound("estimate/fractions/2", PUPILS.slice(0, 2)).view().discussion).toEqual({
    slide: 0,
    slides: 0,
  });
});

test("only the host steers the talk, which ends when they say so and begins afresh after the next round", () => {
  const room = afterRound("hundred", PUPILS.slice(0, 3));
  const ask = (id: string, payload: object) => room.ask(id, "room:discuss", payload);
  expect([
    ask("pupil0", {}),
    ask("teacher", { slide: 9 }),
    ask("teacher", { question: 1 }),
    ask("teacher", { round: 7 }),
  ]).toEqual(["not_host", "invalid_request", "not_found", "stale_round"]);
  ask("teacher", { question: 0 });
  expect(room.view("pupil1").discussion.question).toBe(0);
  ask("teacher", { done: true });
  expect(room.view("pupil1").discussion).toBeUndefined();
  room.must("teacher", "round:start");
  expect(ask("teacher", {})).toBe("wrong_phase");
  room.must("teacher", "round:end");
  expect(room.view("pupil1").discussion).toEqual({ slide: 0, slides: 0 });
});
