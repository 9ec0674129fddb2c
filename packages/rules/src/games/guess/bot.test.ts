import { rulesText } from "@numberhall/messages";
import { expect, it } from "vitest";
import { LEVELS } from "../../core/player.ts";
import { seededRandom } from "../../core/random.ts";
import { accepted, refusal } from "../../testing/decisions.ts";
import { range } from "../../testing/numbers.ts";
import { START } from "../../testing/play.ts";
import { PUZZLES } from "./settings.ts";
import { anyRound, judgeGuesses, solve } from "./testing/puzzles.ts";
import { dealRace, startRace } from "./testing/races.ts";
import { adviseGuess, checkGuess, chooseGuess } from "./variants/registry.ts";
import fc from "fast-check";

it.each(LEVELS)("%s makes only guesses that are accepted", (level) => {
  const random = seededRandom(6);
  const property = fc.property(anyRound(2e9), ({ puzzle, secret }) => {
    const made = solve(puzzle, secret, (guesses) =>
      accepted(checkGuess(puzzle, guesses, chooseGuess({ ...puzzle, guesses }, level, random))),
    );
    expect(made.at(-1).value).toBe(secret);
  });
  fc.assert(property, { seed: 6, numRuns: 200 });
});

it.each(["medium", "hard"])(
  "each level wins %s more often than the one below, and perfect always",
  (name) => {
    const [puzzle, random] = [PUZZLES[name], seededRandom(7)];
    const [easy, medium, perfect] = LEVELS.map(
      (level) =>
        range(0, 999).filter((round) => {
          const secret = 1 + (round % puzzle.max);
          const made = solve(puzzle, secret, (guesses) => chooseGuess({ ...puzzle, guesses }, level, random));
          return made.at(-1).value === secret;
        }).length,
    );
    expect(easy).toBeLessThan(medium);
    expect(medium).toBeLessThan(perfect);
    expect(perfect).toBe(1000);
  },
);

it("a bot learns from rivals on an open board, and not on a private one", () => {
  const firstGuess = (board: string) => {
    const race = startRace(["ana", "max:perfect"], { board }, { random: () => 79 });
    race.move("ana", 70);
    race.tick();
    return race.own("max").guesses[0].value;
  };
  expect([firstGuess("open"), firstGuess("private")]).toEqual([85, 50]);
});

it("a bot moves at a human pace, and hurries once the people are done", () => {
  const race = startRace(["ana", "max:perfect"], {}, { random: (below) => 99 % below });
  expect(race.due()).toBeNull();
  race.tick();
  expect(race.now - START).toBe(2_599);
  expect(race.dueAt - race.now).toBe(2_599);
  race.hit("ana");
  race.tick();
  expect(race.dueAt - race.now).toBe(300);
});

it.each(["countdown", "race"])("a bot that is added during the %s plays too", (phase) => {
  const race = dealRace(["ana"], { roundSeconds: 0 });
  if (phase === "countdown") race.admit("max:perfect");
  race.begin();
  if (phase === "race") race.admit("max:perfect");
  expect(race.dueAt - START).toBeGreaterThanOrEqual(2_500);
  expect(race.dueAt - START).toBeLessThanOrEqual(5_000);
  race.hit("ana");
  while (!race.over) race.tick();
  expect(race.own("max").standing).toMatchObject({ status: "won", place: 2 });
});

it("advice gives the best guess and its reason", () => {
  const after = (...values: number[]) => {
    const { value, message } = adviseGuess({
      ...PUZZLES.hard,
      guesses: judgeGuesses("halfway", 701, values),
    });
    return { value, reason: rulesText(message) };
  };
  expect(after()).toEqual({
    value: 500,
    reason: expect.stringContaining("1000 numbers left, from 1 to 1000"),
  });
  expect(after(1, 500)).toEqual({ value: 700, reason: expect.stringContaining("Only 700 and 701 are left") });
  expect(after(1, 500, 700)).toEqual({ value: 701, reason: expect.stringContaining("Only 701 is left") });
});

it("advice is only for someone who is guessing", () => {
  const { game, round } = startRace(["ana"]);
  expect(accepted(game.advise(round, "ana")).value).toBe(50);
  expect(refusal(game.advise(round, "eve")).code).toBe("not_your_turn");
});
