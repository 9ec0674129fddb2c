// A model of how people play alone. It plays the real games from a player's view.
// Its values are assumptions. They were fixed before the Daily was tuned, and have not been checked against people.

import { pick, seededRandom, type Random } from "../core/random.ts";
import type { LineAnswer } from "../core/topics.ts";
import { playedRound, pointsOf } from "../challenges/score.ts";
import { dailyRounds, dealerOf } from "../challenges/week.ts";
import { cluesAddedAt, fits, range } from "../games/clues/clues.ts";
import { valueOf } from "../games/estimate/line.ts";
import { candidatesAfter, enumerate } from "../games/guess/candidates.ts";
import { rulesOf } from "../games/guess/variants/registry.ts";
import { gameNamed, type GameName } from "../games/registry.ts";
import { resultOf, type Step } from "../games/target/steps.ts";
import { dealFor, Play } from "./play.ts";

export const PEOPLE = {
  casual: {
    /** How far a guess deviates from the middle, as a share of what is left. */
    aim: 0.2,
    /** The share of rounds in which they use all that the hints say, and not only their plain bounds. */
    hints: 0,
    /** How often they overlook an earlier answer in Digits, or guess blindly in One lie. */
    slip: 0.3,
    /** How many chains of tiles they try in Target. */
    tries: 4,
    /** How far a marker deviates, as a share of the line. */
    line: 0.08,
    /** How far a sum or a fraction deviates, as a share of its value. */
    sums: 0.2,
    /** How far a count of dots deviates, as a share of those that they see. */
    dots: 0.3,
    /** The share of the dots that they see. */
    sees: 0.75,
    /** How often they misread a clue, times the level that adds it. */
    misreads: 0.08,
  },
  newcomer: {
    aim: 0.08,
    hints: 0.25,
    slip: 0.12,
    tries: 10,
    line: 0.04,
    sums: 0.1,
    dots: 0.22,
    sees: 0.8,
    misreads: 0.03,
  },
  regular: {
    aim: 0.02,
    hints: 0.9,
    slip: 0.03,
    tries: 30,
    line: 0.02,
    sums: 0.04,
    dots: 0.15,
    sees: 0.95,
    misreads: 0.01,
  },
};
export type Person = (typeof PEOPLE)[keyof typeof PEOPLE] & {
  /** Where they think that a question's number goes, if not where it does. They still place it as roughly as ever. */
  readonly believes?: (question: Omit<LineAnswer, "value">) => number | undefined;
};

/** For each guess, chain of tiles, question and answer. */
const SECONDS = { plain: 7, lie: 10, digits: 18, target: 9, estimate: 14, clues: 40 };
export const ID = "ana";

interface Turn {
  readonly play: Play<any>;
  readonly person: Person;
  readonly random: Random;
  readonly view: () => any;
}

export const happens = (chance: number, random: Random) => random(1_000_000) < chance * 1_000_000;
/** About normal, with a deviation of 1. */
export const noise = (random: Random) => (random(1001) + random(1001) + random(1001) - 1500) / 500;
const within = (low: number, high: number, value: number) => Math.min(high, Math.max(low, value));

function nearMiddle({ count, at }, { person, random }: Turn): number {
  return at(within(0, count - 1, Math.round((count - 1) / 2 + count * person.aim * noise(random))));
}

/** They halve as if all were true for five answers, and then among what still fits, unless they lose track. */
function guessWithLie(sight, turn: Turn): number {
  const trusted = enumerate(candidatesAfter(sight, sight.guesses, "ignore"));
  if (sight.guesses.length < 5 && trusted.count > 0) return nearMiddle(trusted, turn);
  const remembered = sight.guesses.map((guess) => guess.value);
  const untried = range(sight.min, sight.max).filter((value) => !remembered.includes(value));
  if (happens(turn.person.slip, turn.random)) return pick(untried, turn.random);
  const known = rulesOf(sight).position(sight);
  const left = untried.filter((value) => known.allows(value));
  return nearMiddle({ count: left.length, at: (index) => left[index] }, turn);
}

/** Any code that fits the answers which they keep in mind. */
function guessCode(sight, { person, random }: Turn): number {
  const rules = rulesOf(sight);
  for (;;) {
    const kept = { ...sight, guesses: sight.guesses.filter(() => !happens(person.slip, random)) };
    const code = rules.choose(kept, "medium", random, undefined as never);
    if (sight.guesses.every(({ value }) => value !== code)) return code;
  }
}

function race(turn: Turn): number {
  const { play, person, random, view } = turn;
  const reading = happens(person.hints, random) ? "full" : "bound";
  while (!play.over) {
    const sight = view();
    if (sight.variant === "lie") play.move(ID, guessWithLie(sight, turn));
    else if (sight.variant === "digits") play.move(ID, guessCode(sight, turn));
    else play.move(ID, nearMiddle(enumerate(candidatesAfter(sight, sight.guesses, reading)), turn));
  }
  return view().guesses.length * SECONDS[view().variant];
}

/** One chain from a tile of their choice. Each step is one of the three that come nearest, and a hit is never missed. */
function chain({ tiles, signs, target }, random: Random): { steps: Step[]; value: number }[] {
  const [left, made] = [[...tiles], [] as { steps: Step[]; value: number }[]];
  let [value, steps] = [left.splice(random(left.length), 1)[0], [] as Step[]];
  while (left.length > 0 && value !== target) {
    const choices = left
      .flatMap((tile) => signs.map((sign): Step => [Math.max(value, tile), sign, Math.min(value, tile)]))
      .map((step) => ({ step, value: resultOf(step) }))
      .filter((each) => each.value !== null)
      .sort((a, b) => Math.abs(a.value - target) - Math.abs(b.value - target));
    const next = choices[0].value === target ? choices[0] : pick(choices.slice(0, 3), random);
    left.splice(left.indexOf(next.step[0] === value ? next.step[2] : next.step[0]), 1);
    [value, steps] = [next.value, [...steps, next.step]];
    made.push({ steps, value });
  }
  return made;
}

function target({ play, person, random, view }: Turn): number {
  const puzzle = view();
  let tries = 0;
  while (tries < person.tries && view().way?.value !== puzzle.target) {
    const distance = ({ value }) => Math.abs(value - puzzle.target);
    const [nearest] = chain(puzzle, random).sort((a, b) => distance(a) - distance(b));
    if (nearest) play.act(ID, "submit", { steps: nearest.steps });
    tries++;
  }
  play.act(ID, "done");
  return tries * SECONDS.target;
}

function estimate({ play, person, random, view }: Turn): number {
  while (!play.over) {
    const { question, dots } = view();
    const { number, min, max, expression } = question;
    const isSum = /\d[*/+-]/.test(expression ?? "");
    const believed = dots
      ? dots.length * person.sees * (1 + person.dots * noise(random))
      : (person.believes?.({ expression, min, max, truth: valueOf(expression) }) ??
        valueOf(expression) * (1 + (isSum ? person.sums * noise(random) : 0)));
    const value = within(min, max, believed + (dots ? 0 : (max - min) * person.line * noise(random)));
    play.act(ID, "place", { question: number, value: Number(value.toFixed(4)) });
    play.act(ID, "next", { question: number });
    if (!play.over) play.tick();
  }
  return view().reveals.length * SECONDS.estimate;
}

const levelOf = ({ kind }) =>
  range(1, 5).find((level) => cluesAddedAt(level).some(({ clue }) => clue.kind === kind));

/** A clue that they misread rules nothing out. They are twice as careful with one that they have been told is broken. */
function clues({ play, person, random, view }: Turn): number {
  while (!play.over) {
    const { table, clues: held, grid } = view();
    if (table.stage === "reveal") {
      play.act(ID, "next");
      play.tick();
      continue;
    }
    const chance = (clue) => (person.misreads * levelOf(clue)) / (clue.broken ? 2 : 1);
    const read = held.filter((clue) => !happens(chance(clue), random));
    const left = range(1, grid).filter(
      (value) => !table.wrong.includes(value) && read.every((clue) => fits(clue, value)),
    );
    play.move(ID, pick(left, random));
  }
  return view().puzzles.flatMap(({ answers }) => answers).length * SECONDS.clues;
}

const WAYS = { guess: race, target, estimate, clues };

/** A simulation plays so many rounds that passing them through JSON would be most of its time. */
class QuickPlay extends Play<any> {
  override apply(event) {
    this.round = this.game.apply(this.round, event);
    this.scores.push(...this.game.records.scores(this.round, event));
    return true;
  }
}

/** One round alone, to its end. */
export function playAs(person: Person, game: GameName, settings: object, dealer: Random, random: Random) {
  const play = new QuickPlay(gameNamed(game), settings, dealFor([ID], { random: dealer })).begin();
  const view = () => ({ ...play.shared(ID), ...play.own(ID) });
  return { play, seconds: WAYS[game]({ play, person, random, view }) };
}

/** 5 January 1970. */
const MONDAY = 4;

/** A person's mean score in the Daily on this day of the week, from 0 for Monday, and how long they take over it. */
export function weekdayAs(person: Person, weekday: number, weeks: number) {
  const mean = { score: 0, seconds: 0 };
  for (let week = 0; week < weeks; week++) {
    const day = MONDAY + 7 * week + weekday;
    const [seed, random] = [`simulated ${day}`, seededRandom(day)];
    for (const [index, { game, settings }] of dailyRounds(day, seed).entries()) {
      const { play, seconds } = playAs(person, game, settings, dealerOf(seed, index + 1), random);
      mean.seconds += seconds / weeks;
      mean.score += pointsOf(playedRound(play.score(ID)!)) / weeks;
    }
  }
  return mean;
}
