import { rulesText } from "@numberhall/messages";
import { expect, it } from "vitest";
import { toFormat2 } from "./format-2.ts";

it.each([
  "Below zero: the number is between -43 and 56.",
  "The range has moved: the number is between 300 and 399.",
  "Even numbers only, from 2 to 200.",
  "Every second guess tells you if you are warmer or colder.",
  "Open board: everyone sees every guess, and the first hit ends it.",
  "Hard finale: five attempts. Read the hint closely.",
])("the stored sentence %j becomes a message that says the same", (intro) => {
  const { round } = toFormat2.event({ type: "deal", round: { number: 1, intro } });
  expect([round.number, rulesText(round.intro)]).toEqual([1, intro]);
});

it("a match in its third round keeps its points, and its past rounds gain names", () => {
  const member = (id, points) => ({ id, name: id.toUpperCase(), kind: "person", points });
  const past = (number, ...ids) => ({ number, finishes: ids.map((playerId) => ({ playerId, points: 1 })) });
  const room = toFormat2.room({
    phase: "playing",
    members: [member("old", 0), member("cy", 0), member("ana", 9), member("ben", 9), member("late", 0)],
    round: { number: 4 },
    match: { round: 3, over: false },
    roundsDealt: 4,
    unrecorded: [
      { id: "r", kinds: { ana: "script" } },
      { id: "r:ana", score: {} },
    ],
    pastRounds: [past(1, "old", "forgotten"), past(2, "ana", "ben"), past(3, "ana", "ben", "cy")],
  });
  expect(room.match.standings.map(({ name, points, place }) => [name, points, place])).toEqual([
    ["ANA", 9, 1],
    ["BEN", 9, 1],
    ["CY", 0, 3],
  ]);
  expect(room.results[0].players.map(({ name }) => name)).toEqual(["OLD", ""]);
  expect(room.unrecorded).toEqual([
    { id: "r", players: [{ playerId: "ana", kind: "script" }] },
    { id: "r:ana", score: {} },
  ]);
});
