import { expect, test } from "vitest";
import { callsOf } from "./calls.ts";
import { leadersOf } from "./leaders.ts";
import { pinsOf, pinsToBack } from "./pins.ts";

const answers = [
  { playerId: "ana", value: 48, accuracy: 92, closest: true, backed: 48, won: 100, points: 212 },
  { playerId: "ben", value: 40, accuracy: 60, points: 60 },
  { playerId: "cy", value: 95, accuracy: 0, points: 0 },
];
/** As a friend or a teacher is sent it. */
const reveal = {
  question: { number: 1, kind: "dots", min: 0, max: 100 },
  ...{ truth: 50, answers, others: [], count: 3, unplaced: [] },
  ...{ closestIds: ["ana"], wildestId: "cy", bets: [{ value: 48, count: 1, won: 100 }] },
};
const owners = (pins) => pins.map(({ playerId }) => playerId);
const named = (calls) => calls.map(({ about, playerIds }) => [about, ...playerIds]);

test("among friends every marker has its player, and nothing shows the closest before the truth", () => {
  expect(pinsOf(reveal, "friends", false)).toEqual([
    { value: 40, playerId: "ben" },
    { value: 48, playerId: "ana", backers: 1 },
    { value: 95, playerId: "cy" },
  ]);
  expect(named(callsOf(reveal, "friends", 0))).toEqual([
    ["closest", "ana"],
    ["wildest", "cy"],
    ["bets", "ana"],
  ]);
});

test("among pupils, even a teacher's view names only the closest, and only once the truth is out", () => {
  expect(owners(pinsOf(reveal, "pupils", false))).toEqual([undefined, undefined, undefined]);
  expect(owners(pinsOf(reveal, "pupils", true))).toEqual([undefined, "ana", undefined]);
  expect(owners(pinsOf(reveal, "pupils", true, "cy"))).toEqual([undefined, "ana", "cy"]);
  expect(owners(pinsToBack({ markers: answers, company: "pupils" }, "ben"))).toEqual([
    "ben",
    undefined,
    undefined,
  ]);
  expect(named(callsOf(reveal, "pupils", 0))).toEqual([["closest", "ana"], ["bets"]]);
});

test("a pupil's view does not guess whose marker is which when two are as close", () => {
  const tied = { ...reveal, answers: [], others: [48, 52, 95], closestIds: ["ana", "ben"] };
  expect(pinsOf(tied, "pupils", true).map(({ isClosest, playerId }) => [isClosest, playerId])).toEqual([
    [true, undefined],
    [true, undefined],
    [undefined, undefined],
  ]);
});

test("nobody is called closest when all agree or none answers", () => {
  const plain = { ...reveal, wildestId: undefined, bets: undefined };
  const [same] = callsOf({ ...plain, answers: answers.map((each) => ({ ...each, value: 9 })) }, "friends", 0);
  const [none] = callsOf({ ...plain, answers: [], count: 0, closestIds: [] }, "friends", 0);
  expect([same.line, none.line]).toEqual([
    "Everyone agreed! Everyone but the answer.",
    "No markers! The answer feels lonely.",
  ]);
});

test("the four questions of a round each get other lines", () => {
  const lines = [1, 2, 3, 4].flatMap((turn) =>
    callsOf(reveal, "friends", turn)
      .slice(0, 2)
      .map(({ line }) => line),
  );
  expect(new Set(lines).size).toBe(8);
});

test("a small class's podium leaves out whoever is last", () => {
  const standings = ["ana", "ben", "cy"].map((playerId, index) => ({
    playerId,
    place: index + 1,
    points: 90 - index,
  }));
  expect(owners(leadersOf({ company: "pupils", standings, reveals: [reveal] }))).toEqual(["ana", "ben"]);
  expect(owners(leadersOf({ company: "friends", standings, reveals: [reveal] }))).toEqual([
    "ana",
    "ben",
    "cy",
  ]);
});
