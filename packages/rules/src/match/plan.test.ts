import { expect, test } from "vitest";
import { roundsOf } from "../topics/exercises.ts";
import { seededRandom } from "../core/random.ts";
import { gameNamed } from "../games/registry.ts";
import { accepted } from "../testing/decisions.ts";
import { entrant } from "../testing/play.ts";
import { isSettled, nextRound, onScale, planOf, turnsEach } from "./plan.ts";

const options = { rounds: 3, mixed: false, pairing: "one" };
const settings = accepted(gameNamed("guess").parseSettings({}));
const moment = { now: 100, servingSince: 0, random: seededRandom(1) };
const next = (plan, played = 0, more = {}) =>
  nextRound(
    plan,
    {
      game: "guess",
      settings,
      played,
      kinds: [],
      crowd: { players: 4, people: 4, company: "friends" },
      ...more,
    },
    moment,
  );
const finish = (playerId, points, more = {}) => ({ playerId, points, outcome: "won", moves: 3, ...more });

test("a list of rounds is played in order, and a challenge's only until it closes", () => {
  const rounds = accepted(roundsOf(["ten", "hard"], "alone"));
  const challenge = planOf({ options, challenge: { rounds, closesAt: 101 } });
  expect(accepted(next(challenge, 1))).toMatchObject(rounds[1]);
  expect(next(challenge, 2).error.reason).toBe("error.challenge.played");
  expect(next({ ...challenge, closesAt: 100 }).error.reason).toBe("error.challenge.closed");
  expect(accepted(next(planOf({ options, lesson: { rounds } })))).toMatchObject(rounds[0]);
});

test("a twist is for its round alone, and a game may make its match of turns", () => {
  const mixed = accepted(next(planOf({ options: { ...options, mixed: true } }), 1));
  expect([mixed.settings, mixed.twisted.allowed]).toEqual([settings, "even"]);
  const bluff = { game: "bluff", settings: accepted(gameNamed("bluff").parseSettings({})) };
  expect([2, 4, 9].map((players) => turnsEach(planOf({ options }), bluff, players))).toEqual([
    2,
    1,
    undefined,
  ]);
});

test("each plan has its own scale of points", () => {
  const finishes = [finish("ana", 7, { accuracy: 90 }), finish("ben", 0, { outcome: "lost", accuracy: 80 })];
  const pointsIn = (choices, round) =>
    onScale(planOf(choices), round, finishes, "guess").map(({ points }) => points);
  expect(pointsIn({ options }, 1)).toEqual([7, 0]);
  expect(pointsIn({ options, challenge: { rounds: [] } }, 1)).toEqual([90, 0]);
  expect([1, 3].map((round) => pointsIn({ options: { ...options, party: true } }, round))).toEqual([
    [10, 2],
    [20, 4],
  ]);
});

test("every round of a lesson is worth up to 100, whatever its game", () => {
  const plan = planOf({ options, lesson: { rounds: [], points: "accuracy" } });
  const scaled = (game, ...finishes) => onScale(plan, 1, finishes, game).map(({ points }) => points);
  expect(scaled("estimate", finish("ana", 384, { credit: 96 }))).toEqual([96]);
  expect(scaled("clues", finish("ana", 4, { credit: 75 }))).toEqual([75]);
  expect(scaled("guess", finish("ana", 10, { accuracy: 90 }))).toEqual([90]);
  expect(scaled("sum15", finish("ana", 1), finish("ben", 1))).toEqual([50, 50]);
  expect(scaled("bluff", finish("ana", 6), finish("ben", 3), finish("cy", 0))).toEqual([100, 50, 0]);
  expect(scaled("bluff", finish("ana", 0))).toEqual([0]);
});

test("a match for two is settled once the lead cannot be caught, unless others are waiting to play", () => {
  const duel = { game: "sum15", pairs: [["ana", "ben"].map(entrant)] };
  const ends = (points, more = {}) =>
    isSettled(planOf({ options }), 1, { ...duel, ...more }, [
      { id: "ana", points },
      { id: "ben", points: 0 },
    ]);
  expect([ends(2), ends(3), ends(3, { line: ["ana", "ben", "cy"] })]).toEqual([false, true, false]);
});
