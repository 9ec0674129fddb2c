// Each topic's five levels: what they are called, whom they suit, and the rounds that practise them.
// An exercise is named `game/topic/level` after its place here. Names are stored, so a round never moves.

import { message, type Message } from "@numberhall/messages";
import type { Practised, Topic } from "../core/topics.ts";
import { bluff, clues, line, lineCheck, pairs, race, target, type ExerciseRound } from "./rounds.ts";

export type Ages = readonly [from: number, to: number];

/** A level has at most one round of each game. */
type Level = readonly [title: Message, ages: Ages, ...rounds: ExerciseRound[]];

interface Course {
  /** The Common Core standards that the topic practises. */
  readonly codes: readonly string[];
  /** The round that finds a pupil's level, which is in one game at every level. */
  readonly auto: (level: number) => ExerciseRound;
  readonly levels: () => readonly Level[];
}

const upTo = (max: number): Message => message("rules.exercise.upTo", { max });

function range(min: number, max: number, maxAttempts: number, more: object = {}): object {
  return { difficulty: "custom", min, max, maxAttempts, ...more };
}

function between(min: number, max: number, attempts: number): ExerciseRound {
  return race(message("rules.exercise.between", { min, max }), range(min, max, attempts));
}

function decimals(places: number, min: number, max: number, attempts: number): ExerciseRound {
  return race(message("rules.exercise.decimal", { places, min, max }), range(min, max, attempts, { places }));
}

function only(allowed: "even" | "odd", min: number, max: number, attempts: number): ExerciseRound {
  return race(message("rules.exercise.parity", { allowed, max }), range(min, max, attempts, { allowed }));
}

function digitClues(level: number): ExerciseRound {
  return { ...clues("digits", level), title: message("rules.exercise.digitClues", { level }) };
}

function threeMake(total: number, tiles: string): ExerciseRound {
  return pairs(message("rules.exercise.threeMake", { total }), { tiles });
}

/** Each level's title and ages, with its number line and whatever other rounds it has. */
function onLines(topic: Topic, codes: readonly string[], levels: () => readonly Level[]): Course {
  return {
    codes,
    auto: (level) => lineCheck(topic, level),
    levels: () =>
      levels().map(([title, ages, ...rounds], index) => [title, ages, line(topic, index + 1), ...rounds]),
  };
}

function placeValueLevels(): Level[] {
  const numbersTo = (max: number): Message => message("rules.topic.numbersTo", { max });
  return [
    [numbersTo(20), [7, 8], digitClues(1), race(upTo(20), range(1, 20, 7))],
    [numbersTo(100), [7, 9], digitClues(2), between(10, 99, 9)],
    [numbersTo(1_000), [8, 10], digitClues(3), race(upTo(1_000), range(1, 1_000, 11), "thousand")],
    [numbersTo(100_000), [9, 11], between(9_800, 10_200, 11)],
    [message("rules.topic.millions"), [10, 13], between(999_900, 1_000_100, 10)],
  ];
}

function operationsLevels(): Level[] {
  const addingTo = (max: number): Message => message("rules.topic.addingTo", { max });
  return [
    [addingTo(20), [7, 8], target(1), pairs(message("rules.exercise.sum15"), {}, "sum15")],
    [addingTo(100), [7, 9], target(2), pairs(message("rules.exercise.dealt"), { tiles: "dealt" }, "dealt")],
    [message("rules.topic.tables"), [8, 10], target(3)],
    [message("rules.topic.products"), [10, 12], target(4)],
    [message("rules.topic.steps"), [11, 13], target(5)],
  ];
}

function factorsLevels(): Level[] {
  const hints = { hints: "divisor" };
  return [
    [message("rules.topic.parity"), [7, 8], clues("divisors", 1), only("even", 2, 40, 7)],
    [message("rules.topic.firstMultiples"), [7, 9], clues("divisors", 2), only("odd", 1, 99, 8)],
    [
      message("rules.topic.multiples"),
      [8, 10],
      clues("divisors", 3),
      race(message("rules.exercise.divisor"), range(1, 100, 7, hints), "divisor"),
    ],
    [
      message("rules.topic.primes"),
      [9, 12],
      clues("divisors", 4),
      pairs(message("rules.exercise.threeMultiply"), { tiles: "products" }),
    ],
    [
      message("rules.topic.remainders"),
      [10, 13],
      clues("divisors", 5),
      race(message("rules.exercise.divisorTo", { max: 500 }), range(1, 500, 9, hints)),
    ],
  ];
}

function fractionsLevels(): Level[] {
  return [
    [message("rules.topic.halves"), [7, 8]],
    [message("rules.topic.fifths"), [8, 10]],
    [message("rules.topic.beyondOne"), [9, 11], threeMake(1, "fractions")],
    [message("rules.topic.mixedNumbers"), [10, 12]],
    [message("rules.topic.awkward"), [11, 13]],
  ];
}

function decimalsLevels(): Level[] {
  return [
    [message("rules.topic.tenths"), [8, 9], decimals(1, 0, 2, 7), threeMake(1.5, "tenths")],
    [message("rules.topic.hundredths"), [9, 10], decimals(2, 0.3, 0.6, 7)],
    [message("rules.topic.mixedLengths"), [9, 11], decimals(2, 0, 1, 9)],
    [message("rules.topic.thousandths"), [10, 12], decimals(3, 0, 1, 12)],
    [message("rules.topic.zoomed"), [11, 13], decimals(3, 0.95, 1.05, 9)],
  ];
}

function negativesLevels(): Level[] {
  const around = (max: number): Message => message("rules.topic.between", { min: -max, max });
  return [
    [around(10), [8, 10], between(-10, 10, 7)],
    [around(50), [9, 11], race(message("rules.exercise.belowZero"), range(-50, 50, 8), "below-zero")],
    [message("rules.topic.pastZero"), [10, 12], between(-100, 0, 9), threeMake(0, "negatives")],
    [message("rules.topic.offCentre"), [11, 13], between(-130, 40, 10)],
    [message("rules.topic.negativeDecimals"), [12, 13], decimals(1, -6, 2, 9)],
  ];
}

function reasoningLevels(): Level[] {
  const halvingTo = (max: number): Message => message("rules.topic.halvingTo", { max });
  const warmth = message("rules.exercise.warmth");
  const [lie, digits] = [message("rules.exercise.lie"), message("rules.exercise.digits")];
  return [
    [halvingTo(30), [7, 9], race(upTo(30), range(1, 30, 6), "thirty")],
    [
      halvingTo(100),
      [8, 10],
      race(upTo(100), { difficulty: "medium" }, "hundred"),
      pairs(message("rules.exercise.anyFifteen"), { rule: "any" }),
    ],
    [warmth, [9, 12], race(warmth, range(1, 100, 7, { hints: "warmth" }), "warmth")],
    [lie, [10, 13], race(lie, { variant: "lie" }, "lie"), bluff()],
    [digits, [11, 13], race(digits, { variant: "digits" }, "digits")],
  ];
}

export function courseOf(topic: Topic): Course {
  switch (topic) {
    case "place-value":
      return onLines(topic, ["2.NBT.A", "4.NBT.A"], placeValueLevels);
    case "operations":
      return onLines(topic, ["2.OA.B.2", "3.OA.C.7", "4.OA.A.3"], operationsLevels);
    case "factors":
      return { codes: ["4.OA.B.4"], auto: (level) => clues("divisors", level, 3), levels: factorsLevels };
    case "fractions":
      return onLines(topic, ["3.NF.A.2", "4.NF.A.2"], fractionsLevels);
    case "decimals":
      return onLines(topic, ["4.NF.C.7", "5.NBT.A.3"], decimalsLevels);
    case "negatives":
      return onLines(topic, ["6.NS.C.6", "6.NS.C.7"], negativesLevels);
    case "reasoning":
      return { codes: [], auto: (level) => firstRoundAt({ topic, level }), levels: reasoningLevels };
  }
}

function levelAt({ topic, level }: Practised): Level {
  const found = courseOf(topic).levels()[level - 1];
  if (!found) throw new RangeError(`A topic has no level ${level}.`);
  return found;
}

function firstRoundAt(practised: Practised): ExerciseRound {
  return levelAt(practised)[2] as ExerciseRound;
}

/** What a level is about, such as "Hundredths". */
export function levelTitle(practised: Practised): Message {
  return levelAt(practised)[0];
}

export function levelAges(practised: Practised): Ages {
  return levelAt(practised)[1];
}

/** The Common Core standards that a topic practises. Reasoning has none. */
export function topicCodes(topic: Topic): readonly string[] {
  return courseOf(topic).codes;
}
