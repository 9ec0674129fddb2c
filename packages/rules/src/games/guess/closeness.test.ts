import { expect, it } from "vitest";
import { guessGame } from "./game.ts";
import { startRace, type RacePlay } from "./testing/races.ts";
import { chooseGuess } from "./variants/registry.ts";

const rowOf = (race: RacePlay) => race.shared("ana").standings[0];

it("a halving is a step, and a wasted guess is none", () => {
  const race = startRace(["ana"], { secrets: "own", difficulty: "classic" }, { random: () => 99 });
  const steps = [50, 10, 75, 88, 99].map((value) => (race.move("ana", value), rowOf(race).closeness));
  expect(steps).toEqual([1, 1, 2, 4, 9]);
  race.hit("ana");
  expect(rowOf(race).closeness).toBeUndefined();
});

it.each(["plain", "lie", "digits"])(
  "in %s it rises from 0, and is kept back at a shared secret",
  (variant) => {
    const [own, shared] = ["own", "shared"].map((secrets) => {
      const race = startRace(["ana"], { variant, secrets }, { random: (below) => Math.floor(below * 0.7) });
      const steps = [];
      while (rowOf(race).status === "guessing") {
        steps.push(rowOf(race).closeness);
        race.move(
          "ana",
          chooseGuess({ ...race.shared(), ...race.own("ana") }, "perfect", () => 0),
        );
      }
      return steps;
    });
    expect(own[0]).toBe(0);
    expect(own.at(-1)).toBeGreaterThan(4);
    expect(own).toEqual(own.toSorted());
    expect(new Set(shared)).toEqual(new Set([undefined]));
  },
);

it("each player's secret and lie come out only at the end, and a pupil gets no classmate's secret", () => {
  const race = startRace(["ana", "ben"], { variant: "lie", secrets: "own" });
  race.hit("ana");
  expect(rowOf(race)).toMatchObject({ secret: undefined, lieAt: undefined });
  race.hit("ben");
  expect(rowOf(race)).toMatchObject({ secret: race.secret("ana"), lieAt: race.own("ana").lieAt });
  const seen = guessGame.views(race.round).shared({ viewerId: "ben", places: 5, moves: "own" }, ["ana"]);
  expect(seen.standings).toMatchObject([{ playerId: "ana", secret: undefined }]);
});

it("a race of more than 50 keeps its rows short", () => {
  const others = Array.from({ length: 50 }, (_, index) => `p${index}`);
  const race = startRace(["ana", ...others], { secrets: "own" });
  race.miss("ana");
  expect(rowOf(race)).toMatchObject({ attempts: 1, closeness: undefined });
});
