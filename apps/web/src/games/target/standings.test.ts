import { expect, test } from "vitest";
import { dartsOf, leadersOf } from "./standings.ts";

/** As a teacher's own view has it, with everyone's row. */
function roundOf(company: string, distances: Record<string, number | undefined>): any {
  const made = Object.values(distances).filter((distance) => distance !== undefined);
  const standings = Object.entries(distances).map(([playerId, distance]) => ({
    playerId,
    status: "looking",
    ...(distance !== undefined && {
      distance,
      accuracy: distance ? 40 : 100,
      place: 1 + made.filter((other) => other < distance).length,
    }),
  }));
  const playing = standings.length;
  return { company, standings, playing, looking: playing, distances: made.sort((a, b) => a - b) };
}

const DISTANCES = { ana: 9, ben: 0, cy: undefined, dee: 2 };
const drawn = (company: string, youId?: string) =>
  dartsOf(roundOf(company, DISTANCES), youId).map(
    ({ playerId = "?", distance = "-" }) => `${playerId} ${distance}`,
  );

test("friends are all named on the bullseye", () => {
  expect(drawn("friends")).toEqual(["ana 9", "ben 0", "cy -", "dee 2"]);
});

test("a pupil is named only for a hit, or to themselves", () => {
  expect(drawn("pupils")).toEqual(["ben 0", "? 2", "? 9", "? -"]);
  expect(drawn("pupils", "ana")).toEqual(["ben 0", "? 2", "ana 9", "? -"]);
  expect(leadersOf(roundOf("pupils", DISTANCES)).map(({ playerId }) => playerId)).toEqual(["ben"]);
});
