import { expect, test } from "vitest";
import { withPartyPoints } from "./party.ts";

const lost = (accuracy, more = {}) => ({
  playerId: "p",
  outcome: "lost",
  moves: 5,
  points: 0,
  accuracy,
  ...more,
});
const pointsOf = (finishes) => withPartyPoints(finishes, true).map(({ points }) => points);

test("a finale that nobody solves is placed by accuracy, among those who used every attempt", () => {
  expect(
    pointsOf([lost(60), lost(90), lost(100, { cutShort: "clock", incomplete: "abandoned", moves: 1 })]),
  ).toEqual([14, 20, 4]);
});

test("accuracy earns nothing beside someone who solved it", () => {
  expect(pointsOf([lost(100), lost(40, { outcome: "won", points: 10, place: 1 })])).toEqual([4, 20]);
});

test("a round that was not played earns nothing", () => {
  expect(pointsOf([lost(60), lost(undefined, { incomplete: "unplayed", moves: 0 })])).toEqual([20, 0]);
});
