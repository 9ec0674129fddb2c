import { expect, test } from "vitest";
import { teamRows, teamsOnStage } from "./standings.ts";

const team = (id, more) => ({ id, playerIds: [], playerCount: 4, rounds: 2, ...more });
const shown = (rows) => rows.map(({ id, points, place, climbed }) => [id, points, place, climbed]);
const TEAMS = [
  team("fire", { points: 9.333, gained: 2, place: 2 }),
  team("wave", { points: 10.5, gained: 6, place: 1 }),
];

test("teams count up from where they were, to one decimal", () => {
  expect(shown(teamRows(TEAMS, 0))).toEqual([
    ["fire", 7.3, 1, 0],
    ["wave", 4.5, 2, 0],
  ]);
  expect(shown(teamRows(TEAMS, 1))).toEqual([
    ["wave", 10.5, 1, 1],
    ["fire", 9.3, 2, -1],
  ]);
});

test("teams in different places never show the same points", () => {
  const close = [team("fire", { points: 212.333, place: 1 }), team("wave", { points: 212.286, place: 2 })];
  expect(teamRows(close).map(({ points }) => points)).toEqual([212.33, 212.29]);
});

test("a teacher's big screen shows only what the class may know, and still moves", () => {
  const teams = teamsOnStage({ teams: TEAMS, policy: { teamsShown: "places" } } as any);
  const before = [team("fire", { place: 1 }), team("wave", { place: 2 })];
  expect(shown(teamRows(teams, 0, before))).toEqual([
    ["fire", undefined, 1, 0],
    ["wave", undefined, 2, 0],
  ]);
  expect(shown(teamRows(teams, 1, before))).toEqual([
    ["wave", undefined, 1, 1],
    ["fire", undefined, 2, -1],
  ]);
});
