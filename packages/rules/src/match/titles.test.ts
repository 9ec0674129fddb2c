import { expect, test } from "vitest";
import { titlesOf } from "./titles.ts";

const finish = (playerId: string, more = {}) => ({
  playerId,
  outcome: "lost" as const,
  moves: 1,
  points: 0,
  ...more,
});
const titled = (rounds) =>
  Object.fromEntries(titlesOf(rounds).map(({ playerId, title, value }) => [playerId, `${title} ${value}`]));

test.each([
  "liar",
  "detective",
  "closest",
  "bullseye",
  "calculator",
  "wildest",
  "mindReader",
  "openBook",
  "clueGiver",
  "punter",
  "tipster",
])("the feat %s is summed into its title", (feat) => {
  const round = [finish("ann", { feats: { [feat]: 40 } }), finish("bob")];
  expect(titled([round, round])).toEqual({ ann: `${feat} 80`, bob: "goodSport 2" });
});

test("someone who leads in two things takes one, and leaves the other to the next who earned it", () => {
  const round = [finish("ann", { feats: { liar: 5, closest: 3 } }), finish("bob", { feats: { closest: 1 } })];
  expect(titled([round])).toEqual({ ann: "liar 5", bob: "closest 1" });
});

test("a title that says nobody did better is neither shared nor passed down", () => {
  const wild = (playerId, wildest, more = {}) => finish(playerId, { feats: { wildest, ...more } });
  expect(titled([[wild("ann", 2), wild("bob", 2)]])).toEqual({ ann: "goodSport 1", bob: "goodSport 1" });
  expect(titled([[wild("ann", 2, { liar: 1 }), wild("bob", 1)]])).toEqual({
    ann: "liar 1",
    bob: "goodSport 1",
  });
  const tied = ["ann", "bob"].map((id) => finish(id, { accuracy: 80 }));
  expect(titled([tied])).toEqual({ ann: "brightSpark 80", bob: "brightSpark 80" });
});

test("the best of a poor lot is not called sharp, and a round that all drew has no winner", () => {
  const round = [finish("ann", { accuracy: 30, points: 2 }), finish("bob", { accuracy: 10, points: 2 })];
  expect(titled([round, round, round])).toEqual({ ann: "steady 3", bob: "stayer 3" });
});

test("places say who came back, who won the first and the last round, and who only just lost", () => {
  const round = (...points) =>
    points.map((each, index) => finish(["ann", "bob", "cy", "dee"][index], { points: each }));
  const rounds = [round(10, 1, 8, 2), round(4, 1, 10, 2), round(4, 1, 10, 2), round(2, 26, 0, 2)];
  expect(titled(rounds)).toEqual({
    bob: "comeback 3",
    cy: "photoFinish 1",
    ann: "fastStart 1",
    dee: "steady 4",
  });
});

test("someone who never moved has no title, and a feat that has none is not given another's", () => {
  const idle = finish("bob", { moves: 0, incomplete: "unplayed" });
  expect(titled([[finish("ann", { feats: { juggler: 3 } }), idle]])).toEqual({ ann: "goodSport 1" });
  expect(titlesOf([])).toEqual([]);
});

test("a title is repeated only once the others that were earned have been given", () => {
  const round = ["ann", "bob", "cy", "dee"].map((id) => finish(id, { points: 2, feats: { closest: 1 } }));
  expect(Object.values(titled([round, round, round]))).toEqual([
    "closest 3",
    "steady 3",
    "stayer 3",
    "closest 3",
  ]);
});
