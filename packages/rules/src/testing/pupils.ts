// A model of pupils of known ability, who play a topic's real exercises while `auto` moves them.
// Its values are assumptions. They were fixed before the levels were tuned, and have not been checked against children.

import { seededRandom, type Random } from "../core/random.ts";
import { TOPIC_LEVELS, type Topic } from "../core/topics.ts";
import { exerciseAt } from "../topics/exercises.ts";
import { predicted } from "../topics/findings.ts";
import { NEW_TO_TOPIC, standingIn, topicRound, withTopicRound, type TopicRound } from "../topics/mastery.ts";
import { MISCONCEPTIONS, type MisconceptionId } from "../topics/misconceptions.ts";
import { happens, ID, noise, PEOPLE, playAs, type Person } from "./people.ts";

export interface Pupil {
  /** The level at which they play as the careful newcomer does. It need not be whole. */
  readonly ability: number;
  /** How many times larger their errors are at each next level. */
  readonly steepness?: number;
  readonly believes?: (question, random: Random) => number | undefined;
  readonly line?: number;
}

const ROUNDS = 5;
const BAND = { low: 60, high: 90 };
/** Their ability varies from round to round by this many levels, and this share of their markers land anywhere. */
const FORM = 0.25;
const SLIPS = 0.04;
/** How often someone who holds a misconception acts on it. */
const CONSISTENCY = 0.9;

const share = (random: Random) => random(1_000_001) / 1_000_000;
const anywhere = ({ min, max }, random: Random) => min + (max - min) * share(random);

function personAt({ ability, steepness = 2, believes, line }: Pupil, level: number, random: Random): Person {
  const [usual, times] = [PEOPLE.newcomer, steepness ** (level - ability + FORM * noise(random))];
  return {
    ...usual,
    aim: Math.min(0.5, usual.aim * times),
    hints: Math.min(1, usual.hints / times),
    slip: Math.min(0.9, usual.slip * times),
    line: line ?? Math.min(0.4, Math.max(0.01, usual.line * times)),
    sums: Math.min(0.6, usual.sums * times),
    misreads: Math.min(0.5, usual.misreads * times),
    believes: (question) =>
      happens(SLIPS, random) ? anywhere(question, random) : believes?.(question, random),
  };
}

export function roundAs(pupil: Pupil, topic: Topic, level: number, at: number, random: Random): TopicRound {
  const { game, alone = {} } = exerciseAt({ topic, level });
  const { play } = playAs(personAt(pupil, level, random), game, alone, random, random);
  const { finishes, replay } = play.game.result(play.round);
  const { accuracy, incomplete, metAim, credit } = finishes[0];
  const asked = play.game.grading?.lineAnswers?.(replay, ID);
  return topicRound({ id: String(at), at, game, level, accuracy, incomplete, metAim }, credit, asked);
}

/** Their standing after each round of `topic/auto`. */
export function standingsOf(pupil: Pupil, topic: Topic, random: Random, level = 1, rounds = ROUNDS) {
  let record = { ...NEW_TO_TOPIC, level };
  return Array.from({ length: rounds }, (_, at) => {
    record = withTopicRound(topic, record, roundAs(pupil, topic, record.level, at, random));
    return standingIn(topic, record);
  });
}

/** Evenly spread, from two levels under the first to one over the last. */
function abilities(count: number, [low, high] = [-1, TOPIC_LEVELS + 1]): number[] {
  return Array.from({ length: count }, (_, index) => low + ((high - low) * (index + 0.5)) / count);
}

/**
 * The share of pupils whom five rounds bring to a level that suits them, and the share whom no level suits. A pupil's
 * score at a level is their mean over `measured` other rounds. Each ability is played by `each` pupils.
 */
export function placing(topic: Topic, { kinds, each, measured, steepness = 2 }) {
  const random = seededRandom(kinds);
  const counts = { placed: 0, inBand: 0, noLevel: 0, unsuited: 0 };
  for (const ability of abilities(kinds)) {
    const pupil = { ability, steepness };
    const scores = Array.from({ length: TOPIC_LEVELS }, (_, index) => {
      const rounds = Array.from({ length: measured }, () => roundAs(pupil, topic, index + 1, 0, random));
      return Math.round(rounds.reduce((sum, { accuracy = 0 }) => sum + accuracy, 0) / measured);
    });
    const isInBand = (score: number) => score >= BAND.low && score <= BAND.high;
    const suits = (score: number, index: number) =>
      isInBand(score) || (score < BAND.low ? index === 0 : index === TOPIC_LEVELS - 1);
    for (let count = 0; count < each; count++) {
      const index = standingsOf(pupil, topic, random).at(-1)!.level - 1;
      counts.placed += Number(suits(scores[index], index));
      counts.inBand += Number(isInBand(scores[index]));
      counts.noLevel += Number(!scores.some(isInBand));
      counts.unsuited += Number(!scores.some(suits));
    }
  }
  return Object.fromEntries(Object.entries(counts).map(([name, count]) => [name, count / (kinds * each)]));
}

/**
 * The share of holders for whom it is named within five rounds, and the share for whom another is. They are otherwise
 * up to the first level that can show it. They begin at level 1, or with `isPlaced` at the nearest to their own that can.
 */
export function naming(id: MisconceptionId, count: number, isPlaced = false) {
  const [{ topic, levels }, random] = [MISCONCEPTIONS[id], seededRandom(count)];
  const believes = (question, random: Random) =>
    happens(CONSISTENCY, random) ? predicted(id, question) : undefined;
  const named = abilities(count, [levels[0], TOPIC_LEVELS]).map((ability) => {
    const first = isPlaced ? levels.findLast((level) => level <= ability) : 1;
    return standingsOf({ ability, believes }, topic, random, first).flatMap(
      (each) => each.misconception ?? [],
    );
  });
  const shareWith = (test: (other: string) => boolean) =>
    named.filter((all) => all.some(test)).length / count;
  return { named: shareWith((other) => other === id), misnamed: shareWith((other) => other !== id) };
}

export const CARELESS: Record<string, (ability: number) => Pupil> = {
  random: (ability) => ({ ability, line: 0, believes: anywhere }),
  sloppy: (ability) => ({
    ability,
    believes: (question, random) => (happens(0.3, random) ? anywhere(question, random) : undefined),
  }),
  middle: (ability) => ({ ability, line: 0.03, believes: ({ min, max }) => (min + max) / 2 }),
  "left end": (ability) => ({ ability, line: 0.03, believes: ({ min }) => min }),
  "either end": (ability) => ({
    ability,
    line: 0.03,
    believes: ({ min, max }, random) => [min, max][random(2)],
  }),
  weak: (ability) => ({ ability, line: 0.2 }),
};

/** The share of careless pupils for whom any misconception is named after any of five rounds. They begin at any level. */
export function misnaming(kind: string, topic: Topic, count: number): number {
  const random = seededRandom(count);
  const isNamed = (ability: number, index: number) =>
    standingsOf(CARELESS[kind](ability), topic, random, 1 + (index % TOPIC_LEVELS)).some(
      (each) => each.misconception,
    );
  return abilities(count).filter(isNamed).length / count;
}
