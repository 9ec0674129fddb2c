import { expect, test } from "vitest";
import { accepted } from "../../testing/decisions.ts";
import { arenaRounds, compareResults, Forfeit, mostAccurate, runArena } from "./arena.ts";
import { parseGuessSettings } from "./settings.ts";
import { chooseGuess } from "./variants/registry.ts";

const deal = (settings, most = 10_000, seed = 1) =>
  arenaRounds(accepted(parseGuessSettings(settings)), most, seed);
const distinct = (rounds) => new Set(rounds.map((round) => JSON.stringify(round))).size;

test.each([
  [{ difficulty: "medium" }, 100, 5.8, 7],
  [{ variant: "lie" }, 500, 7.752, 9],
  [{ variant: "digits" }, 504, 4.74, 6],
  [{ variant: "digits", length: 4 }, 3024, 4.97, 7],
])("the most accurate play wins every round of %o", async (settings, count, mean, worst) => {
  const { rounds, total } = deal(settings);
  expect([total, distinct(rounds)]).toEqual([count, count]);
  const result = await runArena(mostAccurate(), rounds, 1);
  expect(result).toMatchObject({ wins: count, worst, faults: 0 });
  expect(result.meanAttempts).toBeCloseTo(mean, 3);
});

test("a sprint is every secret of each of its ranges", () => {
  expect(distinct(deal({ variant: "sprint" }).rounds)).toBe(10 + 20 + 50 + 100 + 200 + 500 + 1000);
});

test("a huge range gives a sample without repeats, which its seed repeats", () => {
  const huge = { difficulty: "custom", min: -1e9, max: 1e9, allowed: "odd" };
  const { rounds, total } = deal(huge, 200);
  expect([total, distinct(rounds)]).toEqual([1e9, 200]);
  expect(rounds.filter(({ hidden }) => hidden.value % 2 === 0)).toEqual([]);
  expect(deal(huge, 200).rounds).toEqual(rounds);
  expect(deal(huge, 200, 2).rounds).not.toEqual(rounds);
});

test("a sloppy bot ranks below a perfect one, and wins outweigh attempts", async () => {
  const { rounds } = deal({});
  const [perfect, sloppy] = await Promise.all(
    ["perfect", "medium"].map((level) =>
      runArena((view, random) => chooseGuess(view, level, random), rounds, 1),
    ),
  );
  const gambler = await runArena(({ guesses }) => guesses.length + 1, rounds, 1);
  expect(gambler).toMatchObject({ wins: 7, meanAttempts: 4, faults: 0 });
  expect([gambler, sloppy, perfect].sort(compareResults)).toEqual([perfect, sloppy, gambler]);
});

test("a refused guess loses its round, and a forfeit loses the rest", async () => {
  const { rounds } = deal({});
  const stuck = await runArena(() => 50, rounds, 1);
  expect(stuck).toMatchObject({ wins: 1, faults: 99, firstFault: { guesses: [50] } });
  let calls = 0;
  const gone = await runArena(() => Promise.reject(new Forfeit(`call ${++calls}`)), rounds, 1);
  expect([gone.faults, calls]).toEqual([100, 1]);
});

test("a strategy cannot change the puzzle through its view", async () => {
  const meddler = (view) => {
    const guess = view.guesses.length + 1;
    view.maxAttempts = 100;
    view.guesses.length = 0;
    return guess;
  };
  expect((await runArena(meddler, deal({}).rounds, 1)).wins).toBe(7);
});
