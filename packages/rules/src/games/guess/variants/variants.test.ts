import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../core/player.ts";
import { seededRandom } from "../../../core/random.ts";
import { accepted } from "../../../testing/decisions.ts";
import { range } from "../../../testing/numbers.ts";
import { sightAfter } from "../accuracy.ts";
import { openingOf } from "../replay.ts";
import { parseGuessSettings } from "../settings.ts";
import { startRace } from "../testing/races.ts";
import { adviseGuess, answersTo, checkGuess, chooseGuess, rulesOf } from "./registry.ts";

const puzzleOf = (settings) => accepted(parseGuessSettings(settings));
const [lie, three, four] = [{ variant: "lie" }, { variant: "digits" }, { variant: "digits", length: 4 }].map(
  puzzleOf,
);

function everyHidden(puzzle) {
  const { count, at } = rulesOf(puzzle).secrets(puzzle);
  const places = puzzle === lie ? range(1, 5) : [undefined];
  return range(0, count - 1).flatMap((index) => places.map((lieAt) => ({ value: at(index), lieAt })));
}

/** The attempts that each possibility takes. Those that got the same answers share the next guess. */
function attemptsOf(puzzle, hiddens, guesses = []) {
  const rules = rulesOf(puzzle);
  const position = rules.position(sightAfter(puzzle, guesses, undefined));
  expect(position.count).toBe(hiddens.length);
  const groups = new Map();
  for (const hidden of hiddens) {
    const answer = JSON.stringify(rules.judge(puzzle, hidden, guesses, position.bestGuess()));
    groups.set(answer, [...(groups.get(answer) ?? []), hidden]);
  }
  return [...groups].flatMap(([text, group]) => {
    const answer = JSON.parse(text);
    return answer.feedback === "correct"
      ? group.map(() => answer.attempt)
      : attemptsOf(puzzle, group, [...guesses, answer]);
  });
}

test.each([
  ["One lie", lie, 500, "7.752", 9],
  ["three digits", three, 504, "4.740", 6],
  ["four digits", four, 3024, "4.970", 7],
])("the most accurate play of %s", (_name, puzzle, count, mean, worst) => {
  const attempts = attemptsOf(puzzle, everyHidden(puzzle));
  const sum = attempts.reduce((total, each) => total + each);
  expect([attempts.length, (sum / count).toFixed(3), Math.max(...attempts)]).toEqual([count, mean, worst]);
});

test.each([lie, three])("what a guess rules out in $variant follows the definition", (puzzle) => {
  const [random, all] = [seededRandom(3), everyHidden(puzzle)];
  for (let game = 0; game < 6; game++) {
    const values = range(0, game).map(() => all[random(all.length)].value);
    const [told, next] = [(hidden) => answersTo(puzzle, hidden, values), values.length - 1];
    const known = told(all[random(all.length)]).slice(0, next);
    const left = all.filter(
      (hidden) => JSON.stringify(told(hidden).slice(0, next)) === JSON.stringify(known),
    );
    const misses = left.map((hidden) => told(hidden)[next]).filter(({ feedback }) => feedback !== "correct");
    const squares = misses.reduce(
      (sum, a) => sum + misses.filter((b) => JSON.stringify(a) === JSON.stringify(b)).length,
      0,
    );
    const position = rulesOf(puzzle).position(sightAfter(puzzle, known, undefined));
    expect(position.rulesOut(values[next])).toBeCloseTo(left.length - squares / left.length, 9);
  }
});

test.each([lie, three, four])(
  "bots of $variant $length get better with each level, and guess legally",
  (puzzle) => {
    const [random, all] = [seededRandom(5), everyHidden(puzzle)];
    const GAMES = puzzle === four ? 40 : 150;
    const [easy, medium, perfect] = LEVELS.map((level) => {
      let attempts = 0;
      for (let game = 0; game < GAMES; game++) {
        const [hidden, guesses] = [all[(game * 73) % all.length], []];
        while (guesses.length < puzzle.maxAttempts && guesses.at(-1)?.feedback !== "correct") {
          const value = accepted(
            checkGuess(puzzle, guesses, chooseGuess({ ...puzzle, guesses }, level, random)),
          );
          guesses.push(rulesOf(puzzle).judge(puzzle, hidden, guesses, value));
        }
        attempts += guesses.length;
      }
      return attempts / GAMES;
    });
    expect(easy).toBeGreaterThan(medium);
    expect(medium).toBeGreaterThan(perfect - 0.2);
    expect(easy).toBeGreaterThan(perfect + 0.5);
  },
);

describe("One lie", () => {
  test("tells each player their own lie, hides its place until the results, and commits to it", () => {
    const ids = range(1, 30).map((number) => `p${number}`);
    const race = startRace(ids, { variant: "lie" });
    const miss = race.secret("p1") === 1 ? 2 : 1;
    const commitments = ids.map((id) => race.own(id).commitment);
    const lies = ids.map((id) => {
      const answers = range(1, 7).map(() => race.move(id, miss).feedback);
      expect(answers.filter((answer) => answer !== answers[6])).toHaveLength(1);
      return answers.findIndex((answer) => answer !== answers[6]) + 1;
    });
    expect(new Set(lies)).toEqual(new Set(range(1, 5)));
    expect(JSON.stringify([race.own("p1"), race.shared(...ids)])).not.toMatch(/lieAt|salt/);
    race.hit(...ids);
    expect(ids.map((id) => race.own(id).lieAt)).toEqual(lies);
    const [own, round] = [race.own("p1"), { proofId: "BKTRW", number: 1 }];
    expect(openingOf(round, own, commitments[0])).toBeDefined();
    expect(openingOf(round, { ...own, lieAt: (own.lieAt % 5) + 1 }, commitments[0])).toBeUndefined();
  });

  test("advice says when the lie is caught", () => {
    const adviceAfter = (values) =>
      adviseGuess({ ...lie, guesses: answersTo(lie, { value: 70, lieAt: 1 }, values) });
    expect(adviceAfter([50]).message.key).toBe("rules.guess.advice.lieLoose");
    expect(adviceAfter([50, 50, 50]).message).toMatchObject({ params: { attempt: 1, count: 50 } });
  });
});

describe("Digits", () => {
  test("counts digits in and out of place", () => {
    expect(answersTo(three, { value: 317 }, [371, 456, 317])).toEqual([
      { value: 371, attempt: 1, feedback: "wrong", placed: 1, misplaced: 2 },
      { value: 456, attempt: 2, feedback: "wrong", placed: 0, misplaced: 0 },
      { value: 317, attempt: 3, feedback: "correct", placed: 3, misplaced: 0 },
    ]);
  });

  test.each([317, "317", " 3 1 7 ", "3-1-7", "3, 1, 7", "٣١٧", "３１７"])("reads %s", (input) => {
    expect(accepted(checkGuess(three, [], input))).toBe(317);
  });

  test.each([
    [31, "codeLength"],
    [3178, "codeLength"],
    [-317, "codeLength"],
    ["0317", "codeLength"],
    ["012", "codeZero"],
    [307, "codeZero"],
    [313, "codeTwice"],
    [123, "repeated"],
  ])("refuses %s", (input, reason) => {
    const earlier = answersTo(three, { value: 456 }, [123]);
    expect(checkGuess(three, earlier, input).error.reason).toBe(`error.guess.${reason}`);
  });

  test("no two bots move in one go, and they hurry once the person is done", () => {
    const race = startRace(["ana", "a:perfect", "b:perfect"], { variant: "digits", length: 4 });
    race.tick(60_000);
    expect(race.due()).toBeNull();
    race.tick();
    race.hit("ana");
    expect(race.dueAt - race.now).toBe(300);
  });
});

test.each([
  [{ variant: "lie", board: "open" }, "plainOnly"],
  [{ variant: "digits", max: 50 }, "plainOnly"],
  [{ length: 4 }, "digitsOnly"],
  [{ variant: "sprint", roundSeconds: 0 }, "sprintClock"],
  [{ variant: "sprint", roundSeconds: 601 }, "sprintClock"],
])("the settings %j are refused", (settings, reason) => {
  expect(parseGuessSettings(settings).error.reason).toBe(`error.guess.${reason}`);
});

test.each([lie, four, puzzleOf({ variant: "sprint" })])(
  "the settings of $variant can be sent back",
  (settings) => {
    expect(puzzleOf(settings)).toEqual(settings);
  },
);

describe("watching rivals", () => {
  test("a player who is done sees the others' guesses at their own secrets, and nobody else does", () => {
    const race = startRace(["ana", "ben", "cy"], { secrets: "own" });
    race.miss("ben", 2);
    race.hit("ana");
    expect(race.own("ana").rivals.find(({ playerId }) => playerId === "ben").guesses).toEqual(
      race.own("ben").guesses,
    );
    expect([race.own("cy").rivals, race.own("spectator").rivals]).toEqual([undefined, undefined]);
  });

  test("never with a shared secret, and only a dozen of a crowd", () => {
    const ids = range(1, 50).map((number) => `p${number}`);
    const [shared, own] = [{ variant: "lie" }, { secrets: "own" }].map((settings) =>
      startRace(ids, settings),
    );
    for (const race of [shared, own]) race.hit("p1");
    expect([shared.own("p1").rivals, own.own("p1").rivals.length]).toEqual([undefined, 12]);
  });
});
