// Calm mode in a class's room, in every game.

import { GAME_NAMES, roundsOf, seededRandom } from "@numberhall/rules";
import { describe, expect, test } from "vitest";
import { TESTED_GAMES } from "../../testing/audiences/games.ts";
import { evening } from "./testing/evening.ts";
import { RoomViews } from "./views.ts";

const PUPILS = ["Ana", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"];
const ANA = { all: false, ids: ["Ana"] };
const ALL = { all: true, ids: [] };

function lesson(game, calm, { settings = {}, options = {}, taught = undefined } = {}) {
  const room = evening(["Rao"], {
    ...{ game, settings, calm, lesson: taught, group: { id: "class", kind: "class" } },
    options: { classroom: true, pairing: "all", rounds: 2, advance: "host", ...options },
  });
  room.join("Rao", { as: "spectator" });
  for (const id of PUPILS) room.join(id);
  room.must("Rao", "round:start");
  while (room.state.phase === "countdown") room.pass(1_000);
  return room;
}

const onScreen = (room) => {
  const [views, screen] = [new RoomViews(room.state), { id: "tv", role: "screen" } as const];
  return { ...views.shared(screen), you: views.own(screen, null).you };
};

/** Ana plays first and best. `look` is called after each turn of the class. */
function playOut(room, look = () => undefined, players = PUPILS) {
  const random = seededRandom(3);
  while (room.state.phase !== "results") {
    for (const id of players) {
      const move =
        room.state.phase === "playing" &&
        TESTED_GAMES[room.state.game].move(
          room.view(id).round,
          id,
          id === "Ana" ? "perfect" : "medium",
          random,
        );
      if (move) room.ask(id, ...move);
    }
    look();
    room.pass(2_000);
  }
  look();
}

const RANKS = /"(place|title|remark|wildestId)":|"(closestIds|titles)":\[[^\]]/;
const ranksIn = ({ match, round, you, teams }) =>
  JSON.stringify({ match, round, you, teams }).match(RANKS)?.[0];

describe.each(GAME_NAMES)("in %s", (game) => {
  test("a calm pupil is sent no ranking, is in nobody else's, and leaves no gap", () => {
    const room = lesson(game, ANA);
    playOut(room, () => {
      expect(ranksIn(room.view("Ana"))).toBeUndefined();
      for (const view of [room.view("Ben"), onScreen(room)])
        expect(JSON.stringify(view)).not.toMatch(/calm|unplaced":true/);
    });
    expect(room.view("Ana").you.calm).toBe(true);
    expect(room.view("Ana").match.standings).toEqual([]);
    for (const { match, round } of [room.view("Ben"), room.view("Rao"), onScreen(room)] as any[]) {
      expect(match.standings.map(({ playerId }) => playerId)).not.toContain("Ana");
      expect(match.standings[0].place).toBe(1);
      expect(round.standings?.find(({ playerId }) => playerId === "Ana")?.place).toBeUndefined();
      expect(round.reveals?.flatMap(({ closestIds }) => closestIds) ?? []).not.toContain("Ana");
      const places = round.standings?.flatMap(({ place }) => place ?? []) ?? [];
      expect(Math.min(...places)).toBeOneOf([1, Infinity]);
    }
    expect(room.state.results[0].players.map(({ playerId }) => playerId)).toContain("Ana");
  });

  test("a calm class has no ranking on any screen, even in teams", () => {
    const room = lesson(game, ALL, { options: { teams: 2, rounds: 1 } });
    playOut(room);
    for (const view of [room.view("Ben"), room.view("Rao"), onScreen(room)]) {
      expect(ranksIn(view)).toBeUndefined();
      expect(view.you.calm).toBe(true);
    }
  });

  test("the clock is twice as long, whether or not the calm pupil has come", () => {
    const timeIn = (calm) => {
      const room = lesson(game, calm, { settings: game === "estimate" ? { kinds: ["line"] } : {} });
      // In Clues the class has some seconds more to find its tables.
      return room.view("Ben").round.remainingMs - (room.state.round.play.walkingSeconds ?? 0) * 1000;
    };
    expect(timeIn(null)).toBeGreaterThan(0);
    expect([ANA, ALL, { all: false, ids: ["Absent"] }].map(timeIn)).toEqual(Array(3).fill(2 * timeIn(null)));
  });

  test("a hidden clock that runs out says nothing about the pupil", () => {
    const room = lesson(game, ANA);
    playOut(room, undefined, PUPILS.slice(1));
    const { incomplete = "interrupted", accuracy } = room.state.results[0].players.find(
      ({ playerId }) => playerId === "Ana",
    );
    // At a table of Clues the others may answer for her.
    expect([incomplete, game === "clues" ? undefined : accuracy]).toEqual(["interrupted", undefined]);
    expect(
      room.recorded.filter(({ score }) => score?.playerId === "Ana" && score.cutShort === "clock"),
    ).toEqual([]);
  });
});

test("a question that a calm pupil misses neither lowers their accuracy nor shortens the next", () => {
  const room = lesson("estimate", ANA, { settings: { kinds: ["line"], questions: 2 } });
  const place = (id) => {
    const { number, min } = room.view(id).round.question;
    room.must(id, "round:act", {
      action: "place",
      question: number,
      value: id === "Ana" ? room.state.round.play.asked.truth : min,
    });
  };
  PUPILS.slice(1).forEach(place);
  while (room.view().round.question.number === 1) room.pass(1_000);
  PUPILS.slice(1).forEach(place);
  room.pass(30_000);
  place("Ana");
  expect(room.view("Ana").round).toMatchObject({ stage: "reveal", standing: { accuracy: 100 } });
});

test("a round at each pupil's own level has more time too, and no place for a calm pupil", () => {
  const rounds = (roundsOf(["decimals/auto"], "together") as any).value;
  const [usual, calm] = [null, ANA].map((each) =>
    lesson(rounds[0].game, each, { taught: { id: "1", rounds } }),
  );
  expect(calm.view("Ana").round).toMatchObject({
    lane: "playing",
    remainingMs: 2 * usual.view("Ana").round.remainingMs,
  });
  playOut(calm, () => expect(ranksIn(calm.view("Ana"))).toBeUndefined());
});

test("away from their class, a calm pupil's longer clock goes when they do", () => {
  const room = evening(["Kim"]);
  room.join("Ana");
  Object.assign(room.state, { calm: ANA });
  room.must("Ana", "room:leave");
  expect(room.state.calm).toBeNull();
});
