import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@numberhall/server/testing/processes.ts";
import { chooseGuess, termsOf } from "@numberhall/rules/guess";
import { expect, test } from "vitest";
import { run, start } from "../../testing/command.ts";

function bots(sources: Record<string, string>) {
  const folder = tempFolder();
  return Object.entries(sources).map(([name, source]) => {
    writeFileSync(join(folder, `${name}.mjs`), source);
    return join(folder, `${name}.mjs`);
  });
}

test("a code is cracked from the printed answers, and the review follows", async () => {
  const game = start(["play"]);
  game.type(1, "digits", 112);
  await game.next(/Use each digit only once/);
  const guesses = [];
  for (;;) {
    const value = chooseGuess(
      { ...termsOf("digits").puzzle, variant: "digits", guesses },
      "perfect",
      () => 0,
    );
    game.type(value);
    const [said, placed, misplaced] = await game.next(/Correct!|(\d) in the right place, (\d) in the wrong/);
    if (said === "Correct!") break;
    guesses.push({
      value,
      attempt: guesses.length + 1,
      feedback: "wrong",
      placed: +placed,
      misplaced: +misplaced,
    });
  }
  await game.next(/Accuracy: 100%\. Every guess was a great one!/);
  expect(game.streams.stdout).not.toContain("Fairness");
});

test("a sprint goes from one secret to the next", async () => {
  const { stdout } = await run(["play"], {}, "1\nsprint\n1\n2\n3\n4\n5\n6\n");
  expect(stdout).toMatch(
    /That makes 1\. Now guess a number from 1 to 20|It was (7|8|9|10)\. Now guess a number from 1 to 10/,
  );
});

test("the Daily is taken up again in a later run", async () => {
  const env = { DATA_DIR: tempFolder() };
  const first = await run(["daily", "--name", "Ann"], env, "y\nq\n");
  expect(first.stdout).toContain("Run this again");
  const game = start(["daily"], env);
  await game.next(/Attempt 1\//);
  expect(game.streams.stdout).not.toContain("Start round 1");
  game.child.stdin.end();
  expect(await game.exited).toBe(0);
  expect((await run(["leaderboard", "--board", "daily", "--period", "day"], env)).stdout).toContain(
    "Nobody has played",
  );
  expect((await run(["leaderboard", "--board", "dayly"], env)).stderr).toBe(
    "--board must be best, sprint or daily.\n",
  );
});

test("a past Daily is played through all three of its games, and is on the calendar", async () => {
  const env = { DATA_DIR: tempFolder() };
  // A Wednesday: seven guesses at most, a Target, and three puzzles of Clues.
  const game = start(["daily", "2024-01-03", "--name", "Ann"], env);
  const prompts = /Start round|Attempt (\d)\/|A sum such|Your number|Enter to go on|Tomorrow:/;
  for (let turn = 1; ; turn++) {
    const [prompt, attempt] = await game.next(prompts);
    if (prompt === "Tomorrow:") break;
    game.type(prompt === "Start round" ? "y" : prompt === "A sum such" ? "done" : (attempt ?? turn));
  }
  expect(await game.exited).toBe(0);
  expect(game.streams.stdout).toMatch(/This try is unranked[^]*2024-01-01 +\. +\. +\(\d+\)/);
  expect((await run(["daily", "2024-01-03"], env)).stdout).toMatch(/Round 2 of 3[^]*A shortest way/);
  expect((await run(["daily", "2024-02-30"], env)).stderr).toContain("must be a real day");
});

test("the arena ranks strategies, and says why one lost", async () => {
  const files = bots({
    counter: "export default async ({ guesses }) => guesses.length + 1;",
    stuck: "setInterval(() => {}, 99); console.log('hello'); export default () => 50;",
    endless: "export default async () => { await 0; for (;;); };",
  });
  const { stdout, code } = await run(["arena", ...files, "examples/strategy.mjs"]);
  expect(code).toBe(0);
  expect(stdout).not.toContain("hello");
  expect(stdout).toMatch(
    /All 100 rounds[^]*1 +\(most accurate play\) +100 +5\.800 +7\n +2 +examples[^]*counter.mjs +7 +4\.000[^]*stuck.mjs +1 [^]*endless.mjs +0 /,
  );
  expect(stdout).toMatch(/stuck.mjs lost 99 rounds by a fault.*after 50: .*50/);
  expect(stdout).toMatch(/endless.mjs lost 100 rounds.*more than 2 seconds/);
});

test.each([
  [["nowhere.mjs"], /^There is no file nowhere.mjs\.\n$/],
  [bots({ named: "export const guess = () => 1;" }), /no default export/],
  [bots({ broken: "export default (" }), /could not be loaded: Unexpected/],
  [
    ["examples/strategy.mjs", "--variant", "lie", "--max", "9"],
    /^--max can be changed only in the plain race/,
  ],
  [["examples/strategy.mjs", "--sample", "lots"], /^--sample must be a whole number/],
])("the arena names what is wrong with its input (%#)", async (args, error) => {
  const { code, stderr } = await run(["arena", ...args]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(error)]);
});

test("decimals are chosen from the menu, and typed as people write them", async () => {
  const race = await run(["play"], {}, "1\ndecimals\n\n\n9000,5\n\n0.355\n0,350\n.35\n");
  expect(race.stdout).toMatch(
    /from 0 to 9000\.5\..*up to 2 digits after the point[^]*Use at most 2 digits[^]*You already tried 0\.35\./,
  );
});
