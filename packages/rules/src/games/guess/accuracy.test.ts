import { describe, expect, test } from "vitest";
import { seededRandom } from "../../core/random.ts";
import { range } from "../../testing/numbers.ts";
import { gradeGuess, percentOf, sightAfter, tallyGuesses } from "./accuracy.ts";
import { candidatesAfter, isCandidate } from "./candidates.ts";
import { countCandidates, medianCandidate } from "./counting.ts";
import { isAllowed } from "./feedback.ts";
import { PUZZLES } from "./settings.ts";
import { anyRound, judgeGuesses } from "./testing/puzzles.ts";
import { startRace } from "./testing/races.ts";
import { chooseGuess } from "./variants/registry.ts";
import fc from "fast-check";

const { medium, hard } = PUZZLES;
const gradesOf = (puzzle, secret, values) => {
  const answers = judgeGuesses(puzzle.hints, secret, values);
  return values.map((value, index) =>
    gradeGuess(sightAfter(puzzle, answers.slice(0, index), undefined), value),
  );
};
const tenths = (grades) => grades.map(({ accuracy }) => Math.round(accuracy * 1000) / 10);
const roundOf = (secret, values) => percentOf(tallyGuesses(medium, judgeGuesses("none", secret, values)));

describe("accuracy from 1 to 100", () => {
  test("a first guess", () => {
    const first = [50, 51, 40, 30, 10, 1].flatMap((value) => gradesOf(medium, 99, [value]));
    expect(tenths(first)).toEqual([100, 100, 95.7, 83.5, 35.7, 3.9]);
  });

  test("halving is flawless, a lucky hit is not, and tens are worse than both", () => {
    const tens = [10, 20, 30, 40, 35, 45, 34];
    expect([roundOf(63, [50, 75, 62, 68, 65, 63]), roundOf(7, [7]), roundOf(34, tens)]).toEqual([
      100, 26, 47,
    ]);
    expect(tenths(gradesOf(medium, 34, tens))).toEqual([35.7, 39.1, 43.3, 48.4, 100, 0, 63.6]);
    expect(roundOf(5, [])).toBeUndefined();
  });
});

test("a guess in the range that the page showed missed the hint, and only one outside it is wasted", () => {
  const faults = [880, 700].map((third) => gradesOf(hard, 990, [500, 750, third])[2].fault);
  expect(faults).toEqual(["hint", "wasted"]);
});

test("every grade equals the definition worked out number by number", () => {
  fc.assert(
    fc.property(anyRound(120), ({ puzzle, secret, values }) => {
      const numbers = range(puzzle.min, puzzle.max).filter((value) => isAllowed(value, puzzle.allowed));
      const told = (other, count) =>
        JSON.stringify(judgeGuesses(puzzle.hints, other, values.slice(0, count)));
      gradesOf(puzzle, secret, [...values, secret]).forEach(({ accuracy }, index) => {
        const left = numbers.filter((other) => told(other, index) === told(secret, index));
        const size = (fits) => left.filter(fits).length;
        const rulesOut = (guess) =>
          left.length -
          (size((other) => other < guess) ** 2 + size((other) => other > guess) ** 2) / left.length;
        expect(accuracy).toBeCloseTo(
          rulesOut(values[index] ?? secret) / Math.max(...numbers.map(rulesOut)),
          9,
        );
      });
    }),
    { seed: 14, numRuns: 150 },
  );
});

test("divisor hints are counted exactly in a range too wide to list", () => {
  const primes = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
  for (const [secret, allowed] of [
    [41 * 43, "any"],
    [-3 * 17, "odd"],
    [2 * 7, "even"],
  ]) {
    const puzzle = { min: -60_001, max: 90_000, maxAttempts: 100, hints: "divisor", allowed };
    const misses = range(1, primes.length * 2).map((step) => 90_000 - 2 * step + Number(allowed === "odd"));
    const candidates = candidatesAfter(puzzle, judgeGuesses("divisor", secret, misses), "full");
    const listed = range(candidates.low, candidates.high).filter((value) => isCandidate(candidates, value));
    expect(candidates.divisors.map(({ value }) => value)).toEqual(primes);
    expect(countCandidates(candidates)).toBe(listed.length);
    expect(medianCandidate(candidates, listed.length)).toBe(listed[Math.floor((listed.length - 1) / 2)]);
  }
});

test("on an open board a guess is judged by what everyone's guesses had left", () => {
  const race = startRace(["ana", "ben"], { board: "open" });
  const [first, second] = race.secret("ana") > 50 ? [50, 25] : [51, 75];
  race.move("ana", first);
  race.move("ben", second);
  race.hit("ana");
  expect(race.shared("ben").standings[0].accuracy).toBe(0);
});

describe("placing by accuracy", () => {
  const halve = (race, id) => {
    while (race.own(id).standing.status === "guessing")
      race.move(id, chooseGuess({ ...race.shared(), ...race.own(id) }, "perfect", race.random));
  };

  test("equal accuracies share a place and its points, and a lucky hit comes after them", () => {
    const race = startRace(["luck", "ana", "ben", "out"], { win: "accuracy" });
    race.hit("luck");
    halve(race, "ana");
    halve(race, "ben");
    expect(race.shared("ana").standings[0].accuracy).toBeUndefined();
    race.miss("out", 7);
    expect(race.shared("luck", "ana", "ben", "out").standings.map(({ place }) => place)).toEqual([
      3,
      1,
      1,
      undefined,
    ]);
    expect(race.points()).toEqual({ luck: 7, ana: 10, ben: 10, out: 0 });
  });

  test("in a class of 28, the one pupil who halves wins by accuracy and not by attempts", () => {
    const random = seededRandom(28);
    const pupils = range(1, 28).map((number) => `p${number}`);
    const wins = { fewest: 0, accuracy: 0 };
    const ROUNDS = 300;
    for (let round = 0; round < ROUNDS; round++) {
      const secret = 1 + random(100);
      const plays = pupils.map((_, index) => {
        const values = [];
        while (values.length < medium.maxAttempts && values.at(-1) !== secret) {
          const sight = { ...medium, guesses: judgeGuesses("none", secret, values) };
          values.push(chooseGuess(sight, index === 0 ? "perfect" : "easy", random));
        }
        return values;
      });
      const solved = plays.filter((values) => values.at(-1) === secret);
      const share = (merit) => {
        const best = solved.filter((values) => merit(values) === Math.max(...solved.map(merit)));
        return best.includes(plays[0]) ? 1 / best.length : 0;
      };
      wins.fewest += share((values) => -values.length) / ROUNDS;
      const accuracies = new Map(solved.map((values) => [values, roundOf(secret, values)]));
      wins.accuracy += share((values) => accuracies.get(values)) / ROUNDS;
    }
    expect(wins.fewest).toBeLessThan(0.08);
    expect(wins.accuracy).toBeGreaterThan(0.94);
  });
});

test("a round that was stored without grades is graded from its guesses", () => {
  const race = startRace(["ana"]);
  race.miss("ana", 2);
  const graded = race.game.result(race.round).finishes[0].accuracy;
  race.round.racers[0].tally = undefined;
  expect(race.game.result(race.round).finishes[0].accuracy).toBe(graded);
  race.apply({ type: "guess", id: "ana", value: race.secret("ana"), at: race.now });
  expect(race.round.racers[0].tally.moves).toBe(3);
});

test.each([
  ["halves", 63, [50, 75, 62, 68, 65, 63]],
  ["tens", 34, [10, 20, 30, 40, 35, 45, 34]],
  ["steps", 60, [1, 2, 3, 4, 5, 6, 7]],
  ["ignores", 60, [50, 20, 90, 95, 30]],
  ["uneven", 60, [7, 91, 15, 84]],
])("the habit %s", (habit, secret, values) => {
  const race = startRace(["ana"]);
  race.round.secret.value = secret;
  for (const value of values) race.move("ana", value);
  expect(race.game.result(race.round).finishes[0].habit).toBe(habit);
});
