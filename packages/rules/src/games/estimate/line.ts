// Questions that ask where a number or a sum goes on a line. A topic is a list of levels, and a level a list of forms.
// A round takes a level's forms in turn, so those that can show a misconception are among the first four.

import { between, pick, shuffled, type Random } from "../../core/random.ts";

export interface LineQuestion {
  readonly min: number;
  readonly max: number;
  /** Plain ASCII: `0.35`, `3/8`, `1+3/4`, `-7`, `35%` or `47*21`. */
  readonly expression: string;
}

type Form = (random: Random) => LineQuestion;

/** The value of an expression: a sum of products and fractions, without brackets. */
export function valueOf(expression: string): number {
  const factor = (text: string): number => (text.endsWith("%") ? parseFloat(text) / 100 : Number(text));
  const term = (text: string): number => {
    const [above = "", below = "1"] = text.split("/");
    return above.split("*").reduce((product, each) => product * factor(each), 1) / Number(below);
  };
  return expression.split(/(?=[+-])/).reduce((sum, each) => sum + term(each), 0);
}

function whole(min: number, max: number, step = 1): Form {
  return (random) => ({ min, max, expression: `${step * between(min / step + 1, max / step - 1, random)}` });
}

/** Only those of a form's questions whose value passes the test. */
function only(form: Form, test: (value: number) => boolean): Form {
  return (random) => {
    for (;;) {
      const question = form(random);
      if (test(valueOf(question.expression))) return question;
    }
  };
}

function within(low: number, high: number, form: Form): Form {
  return only(form, (value) => value >= low && value <= high);
}

/** The same form on a line of this length that begins at any multiple of `step` from `first` to `last`. */
function sliding(first: number, last: number, step: number, length: number, form = whole): Form {
  return (random) => {
    const min = step * between(first / step, last / step, random);
    return form(min, min + length)(random);
  };
}

/** It has exactly this many places, and lies between two bounds that are given in units of the last one. */
function decimalText(low: number, high: number, places: number, random: Random): string {
  const units = between(low, high, random);
  return units % 10 === 0 ? decimalText(low, high, places, random) : (units / 10 ** places).toFixed(places);
}

function decimal(min: number, max: number, places: number): Form {
  const [low, high] = [Math.round(min * 10 ** places), Math.round(max * 10 ** places)];
  return (random) => ({ min, max, expression: decimalText(low, high, places, random) });
}

/** A decimal with a zero after the point, which is easily read as ten times what it is. */
function smallDecimal(places: number): Form {
  return within(0.025, 0.099, decimal(0, 1, places));
}

/** It is far from where its digit would be if that counted hundredths. */
function shortDecimal(max: 1 | 2): Form {
  return only(decimal(0, max, 1), (value) => value % 1 > max * 0.225);
}

/** It is far from the number with the same two digits the other way round. */
function swappable(): Form {
  return only(
    whole(0, 100),
    (value) => value > 10 && value % 10 > 0 && Math.abs(Math.floor(value / 10) - (value % 10)) >= 3,
  );
}

/** It is far both from its opposite and from where counting from the left end would put it. */
function belowZero(end: number): Form {
  return only(whole(-end, end), (value) => value <= -0.2 * end && Math.abs(value / end + 0.5) > 0.199);
}

function fraction(max: number, denominators: readonly number[], { unit = false, mixed = false } = {}): Form {
  return (random) => {
    const below = pick(denominators, random);
    const [wholes, part] = [
      between(Number(mixed), max - 1, random),
      unit ? 1 : between(1, below - 1, random),
    ];
    const expression = mixed ? `${wholes}+${part}/${below}` : `${wholes * below + part}/${below}`;
    return { min: 0, max, expression };
  };
}

function percentage(max: number): Form {
  return (random) => ({ min: 0, max, expression: `${between(3, max * 100 - 3, random)}%` });
}

/** The result is drawn first, so that it is as likely to be anywhere on the line. */
function sum(max: number, least: number): Form {
  return (random) => {
    const total = between(2 * least, max - 1, random);
    const first = between(least, total - least, random);
    return { min: 0, max, expression: `${first}+${total - first}` };
  };
}

function difference(min: number, max: number, least: number): Form {
  return (random) => {
    const result = between(min + 1, max - least - 1, random);
    const first = between(Math.max(1, result + least), max, random);
    return { min, max, expression: `${first}-${first - result}` };
  };
}

/** It needs an exchange in this column, and is far from what taking the smaller digit from the larger gives. */
function exchange(max: number, column: 1 | 10): Form {
  const digit = (value: number): number => Math.floor(value / column) % 10;
  const form: Form = (random) => {
    const first = between(10 * column + 1, max - 1, random);
    const second = between(column, first - 1, random);
    const isFar = (digit(second) - digit(first)) * column >= max / 10;
    return isFar ? { min: 0, max, expression: `${first}-${second}` } : form(random);
  };
  return form;
}

function product(max: number, [low, high]: [number, number], [least, most]: [number, number]): Form {
  const form: Form = (random) => {
    const [first, wanted] = [between(low, high, random), between(max / 20, max, random)];
    const second = Math.floor(wanted / first);
    const fits = second >= least && second <= most && first * second < max;
    return fits ? { min: 0, max, expression: `${first}*${second}` } : form(random);
  };
  return form;
}

function productAndSum(max: number): Form {
  return (random) => {
    const { expression } = product(max / 2, [12, 49], [6, 49])(random);
    return { min: 0, max, expression: `${between(25, max / 2, random)}+${expression}` };
  };
}

type Level = readonly Form[];

/** `turns` spells out the order in which a round takes the forms: `a` is the first of them, and `b` the second. */
function inTurns(turns: string, ...forms: Form[]): Level {
  return [...turns].flatMap((letter) => forms["abcdef".indexOf(letter)] ?? []);
}

const TOPICS = {
  "place-value": [
    inTurns("abccac", within(3, 13, whole(0, 20)), within(14, 19, whole(0, 20)), whole(0, 20)),
    inTurns("abccac", swappable(), within(4, 60, whole(0, 100)), whole(0, 100)),
    inTurns("abcbac", within(20, 600, whole(0, 1_000)), whole(0, 1_000), sliding(100, 900, 100, 100)),
    [whole(0, 10_000), whole(0, 100_000, 100), sliding(1_000, 9_000, 1_000, 1_000)],
    [whole(0, 1_000_000, 100), whole(0, 10_000_000, 1_000), sliding(50_000, 750_000, 50_000, 200_000)],
  ],
  operations: [
    inTurns("abcbab", exchange(20, 1), sum(20, 1), difference(0, 20, 1)),
    inTurns("abcbab", exchange(50, 1), sum(100, 6), difference(0, 100, 8)),
    inTurns(
      "abcdba",
      exchange(500, 10),
      product(100, [3, 12], [3, 12]),
      product(500, [3, 9], [12, 99]),
      sum(1_000, 45),
    ),
    [product(2_000, [12, 49], [11, 99]), product(5_000, [21, 99], [12, 99])],
    [product(50_000, [12, 99], [101, 999]), productAndSum(2_000)],
  ],
  fractions: [
    [within(0.5, 1, fraction(1, [3, 4])), fraction(1, [2, 3, 4], { unit: true })],
    inTurns(
      "abccab",
      fraction(1, [5, 6, 7, 8, 9, 10], { unit: true }),
      within(0.4, 1, fraction(1, [5, 6])),
      within(0.3, 1, fraction(1, [7, 8, 10])),
    ),
    inTurns(
      "abcdac",
      within(0.4, 0.99, fraction(2, [3, 4, 5, 6, 8])),
      fraction(1, [6, 7, 8, 9, 10], { unit: true }),
      within(1, 2, fraction(2, [3, 4, 5, 6, 8])),
      fraction(1, [12]),
    ),
    inTurns(
      "abcdbc",
      within(0.3, 0.99, fraction(3, [3, 4, 5, 6, 8])),
      fraction(5, [2, 3, 4, 5, 8], { mixed: true }),
      percentage(1),
      within(1, 3, fraction(3, [3, 4, 5, 6, 8])),
    ),
    inTurns(
      "abcdbc",
      within(0.4, 0.99, fraction(2, [7, 9, 11, 15])),
      fraction(1, [11, 13, 15, 17, 24, 35]),
      fraction(5, [6, 7, 9, 12]),
      percentage(2),
    ),
  ],
  decimals: [
    inTurns("abcbbc", shortDecimal(1), decimal(0, 1, 1), within(1, 2, decimal(0, 2, 1))),
    inTurns("abcbad", smallDecimal(2), decimal(0, 1, 2), shortDecimal(2), decimal(0, 5, 1)),
    inTurns("abccab", shortDecimal(1), smallDecimal(2), decimal(0, 1, 2)),
    inTurns("abcdac", shortDecimal(1), smallDecimal(3), decimal(0, 1, 3), decimal(0, 1, 2)),
    inTurns(
      "abcdcd",
      shortDecimal(1),
      smallDecimal(3),
      decimal(0, 0.1, 3),
      sliding(1, 7, 1, 2, (min, max) => decimal(min / 10, max / 10, 3)),
    ),
  ],
  negatives: [
    inTurns("abcbab", belowZero(10), whole(-10, 10), within(1, 9, whole(-10, 10))),
    inTurns("abcdeb", belowZero(20), whole(-50, 50), whole(-20, 0), whole(-20, 20), belowZero(50)),
    inTurns(
      "abcdab",
      belowZero(100),
      within(-19, -1, difference(-20, 20, 3)),
      whole(-100, 0),
      whole(-100, 100),
    ),
    [sliding(-90, -60, 10, 100), sliding(-40, -20, 10, 100), sliding(-90, -40, 10, 30)],
    [
      sliding(-9, -6, 1, 10, (min, max) => decimal(min, max, 1)),
      sliding(-900, -600, 50, 1_000),
      difference(-70, 30, 9),
    ],
  ],
} as const satisfies Record<string, readonly Level[]>;

export type LineTopic = keyof typeof TOPICS;
export const LINE_TOPICS = /* @__PURE__ */ Object.keys(TOPICS) as LineTopic[];
export const LINE_LEVELS = 5;

/** For each of a round's questions, which turn of the level's it is. So a round has the same mix in any order. */
export function turnsFor(questions: number, random: Random): number[] {
  return shuffled([...Array(questions).keys()], random);
}

/** Without a `turn`, it is of any of the level's forms. */
export function lineQuestion(topic: LineTopic, level: number, random: Random, turn?: number): LineQuestion {
  const forms: Level = TOPICS[topic][level - 1] ?? [];
  return ((turn === undefined ? undefined : forms[turn % forms.length]) ?? pick(forms, random))(random);
}
