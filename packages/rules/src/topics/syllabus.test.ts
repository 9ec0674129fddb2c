import { describe, expect, test } from "vitest";
import { seededRandom } from "../core/random.ts";
import { TOPICS } from "../core/topics.ts";
import { gameNamed } from "../games/registry.ts";
import { dealFor, Play } from "../testing/play.ts";
import { exerciseAt, exercisesFor, type TopicExercise } from "./exercises.ts";
import { levelAges } from "./syllabus.ts";
import { CLUES, LINES, NEW_ON_LINES, PLAIN, RACES, TARGETS, TILES, upTo } from "./testing/levels.ts";

const LEVELS = [1, 2, 3, 4, 5];
const CLASS = ["ana", "ben", "cy", "dee", "eli"];

function rounds({ game }: TopicExercise, settings: object, count: number, players = ["ana"]): Play<any>[] {
  const random = seededRandom(7);
  return Array.from({ length: count }, () =>
    new Play(gameNamed(game), settings, dealFor(players, { random, company: "pupils" })).begin(),
  );
}

function linesOf(exercise: TopicExercise) {
  return rounds(exercise, exercise.alone, 8).flatMap((play) => {
    while (!play.over) {
      const { number: question, min: value } = play.shared().question;
      play.act("ana", "place", { question, value });
      play.act("ana", "next", { question });
      if (play.dueAt !== null && play.shared().stage === "reveal") play.tick();
    }
    return play.round.reveals.map(({ question, truth }) => ({ ...question, truth }));
  });
}

const evaluated = (expression: string): number => Function(`return ${expression.replace("%", "/100")}`)();

const variety = (things: unknown[]) => new Set(things.map((each) => JSON.stringify(each))).size;

const CHECKS = {
  estimate(exercise: TopicExercise) {
    const { topic, level } = exercise;
    const [[written, lowest, highest], asked] = [LINES[topic][level - 1], linesOf(exercise)];
    const isWrong = ({ expression, min, max, truth }) =>
      !written.test(expression) ||
      Math.abs(evaluated(expression) - truth) > 1e-9 ||
      !(lowest <= min && min < truth && truth < max && max <= highest);
    expect(asked.filter(isWrong)).toEqual([]);
    // Halves, thirds and quarters are only six fractions.
    expect(variety(asked.map(({ expression }) => expression))).toBeGreaterThan(level === 1 ? 5 : 15);
    const shares = asked.map(({ min, max, truth }) => (truth - min) / (max - min));
    expect([Math.min(...shares) < 0.3, Math.max(...shares) > 0.7]).toEqual([true, true]);
    if (level === 1) return;
    const [isNew, below] = [NEW_ON_LINES[topic][level - 2], linesOf(exerciseAt({ topic, level: level - 1 }))];
    expect([below.some(isNew), asked.some(isNew)]).toEqual([false, true]);
  },

  clues(exercise: TopicExercise) {
    const { topic, level } = exercise;
    const meaning = Object.assign({}, PLAIN, ...CLUES[topic].slice(0, level));
    const isNew = ({ kind, n }) =>
      kind in CLUES[topic][level - 1] && (kind !== "multiple" || [2, 5, 10].includes(n) === (level === 2));
    const left = (clues) =>
      upTo(level === 1 ? 30 : 100).filter((v) => clues.every(({ kind, n, r }) => meaning[kind](v, n, r)));
    const puzzles = [1, 2, 4, 5].flatMap((size) =>
      rounds(exercise, exercise.together, 4, CLASS.slice(0, size)).flatMap(({ round }) =>
        round.tables.map(({ puzzles: [first] }) => first),
      ),
    );
    for (const { secret, clues } of puzzles) {
      expect(clues.filter(({ kind }) => !(kind in meaning))).toEqual([]);
      expect([left(clues), clues.some(isNew)]).toEqual([[secret], true]);
      expect(clues.filter((clue) => left(clues.filter((other) => other !== clue)).length === 1)).toEqual([]);
    }
    expect(variety(puzzles.map(({ secret }) => secret))).toBeGreaterThan(7);
  },

  target(exercise: TopicExercise) {
    const [count, signs, least, most, shortest] = TARGETS[exercise.level - 1];
    const plays = rounds(exercise, exercise.alone, 8);
    for (const play of plays) {
      const { tiles, target, best } = play.round;
      expect([tiles.length, play.round.signs.join("")]).toEqual([count, signs]);
      expect([target >= least, target <= most, evaluated(best.at(-1).join(""))]).toEqual([
        true,
        true,
        target,
      ]);
      expect(shortest).toContain(best.length + 1);
      expect(play.attemptAction("ana", "submit", { steps: best }).ok).toBe(true);
    }
    expect(variety(plays.map(({ round }) => round.tiles))).toBeGreaterThan(6);
  },

  guess(exercise: TopicExercise) {
    const { name, topic, level, together } = exercise;
    const [min, max, step = 1] = RACES[name] ?? RACES[topic][level - 1];
    const secrets = rounds(exercise, together, 4, CLASS).flatMap((play) => {
      play.stop("ana");
      return play.round.racers.map(({ secret }) => secret.value);
    });
    const isOnStep = (value) => Math.abs((value - min) / step - Math.round((value - min) / step)) < 1e-6;
    expect(secrets.filter((value) => !(value >= min && value <= max && isOnStep(value)))).toEqual([]);
    expect(variety(secrets)).toBeGreaterThan(6);
    if (step < 1) expect(secrets.some((value) => Math.round(value / step) % 10 !== 0)).toBe(true);
    if (!exercise.alone) return;
    for (const play of rounds(exercise, exercise.alone, 2, ["max:perfect"])) {
      while (!play.over) play.tick();
      expect(play.round.hits, "careful play has enough attempts").toEqual(["max"]);
    }
  },

  sum15(exercise: TopicExercise) {
    const boards = rounds(exercise, exercise.together, 3, ["ana", "ben"]).map((play) => ({
      tiles: play.own("ana").available as number[],
      target: play.shared().target,
    }));
    for (const { tiles, target } of boards) {
      expect(tiles.filter((tile) => !TILES[exercise.topic](tile))).toEqual([]);
      const made = tiles.flatMap((a, i) =>
        tiles
          .slice(0, i)
          .flatMap((b, j) =>
            tiles.slice(0, j).map((c) => (exercise.topic === "factors" ? a * b * c : a + b + c)),
          ),
      );
      expect(made.filter((value) => Math.abs(value - target) < 1e-9).length).toBeGreaterThanOrEqual(7);
    }
    expect(variety(boards)).toBe(exercise.formerName === "dealt" ? boards.length : 1);
  },

  bluff(exercise: TopicExercise) {
    const terms = dealFor(CLASS, { host: { id: "teacher", kind: "person" } });
    const play = new Play<any>(gameNamed("bluff"), exercise.together, terms).begin();
    expect(["ana", "teacher"].map((id) => play.attemptAction(id, "hide", { value: 50 }).ok)).toEqual([
      false,
      true,
    ]);
  },
};

test.each(exercisesFor("together").map((each) => [each.name, each] as const))(
  "%s deals valid and varied questions of its level",
  (_, exercise) => CHECKS[exercise.game](exercise),
);

describe.each(TOPICS)("%s", (topic) => {
  test("has no two exercises that are the same, and its ages rise with its levels", () => {
    const fixed = exercisesFor("together").filter((each) => each.topic === topic && !each.isAuto);
    expect(variety(fixed.map(({ game, together }) => [game, together]))).toBe(fixed.length);
    const ages = LEVELS.map((level) => levelAges({ topic, level }));
    for (const end of [0, 1]) expect(ages.toSorted((a, b) => a[end] - b[end])).toEqual(ages);
    expect([ages[0][0] >= 7, ages[4][1]]).toEqual([true, 13]);
  });

  test("finds a pupil's level in one graded game, with the questions of that level's exercise", () => {
    const autos = LEVELS.map((level) => exerciseAt({ topic, level }));
    expect(variety(autos.map(({ game }) => game))).toBe(1);
    expect(gameNamed(autos[0].game).grading).toBeDefined();
    for (const { name, alone } of autos)
      expect(exercisesFor("alone").find((each) => each.name === name)?.alone).toEqual(alone);
  });
});
