// What each level may deal, stated a second time and without the generators.

/** For each level: how a question is written, and the lowest and the highest end that its line can have. */
export const LINES = {
  "place-value": [20, 100, 1_000, 100_000, 10_000_000].map((max) => [/^\d+$/, 0, max]),
  operations: [
    [/^\d\d?[+-]\d\d?$/, 0, 20],
    [/^\d+[+-]\d\d?$/, 0, 100],
    [/^(\d+[+-]\d+|1[0-2]\*\d\d?|\d\*\d\d?)$/, 0, 1_000],
    [/^\d\d\*\d\d$/, 0, 5_000],
    [/^(\d\d\*\d\d\d|\d+\+\d\d\*\d\d?)$/, 0, 50_000],
  ],
  fractions: [
    [/^\d\/[234]$/, 0, 1],
    [/^\d\/([3-9]|10)$/, 0, 1],
    [/^\d+\/([3-9]|1[02])$/, 0, 2],
    [/^((\d\+)?\d+\/[2-8]|\d\d?%)$/, 0, 5],
    [/^(\d+\/([679]|\d\d)|\d+%)$/, 0, 5],
  ],
  decimals: [
    [/^[01]\.\d$/, 0, 2],
    [/^\d\.\d\d?$/, 0, 5],
    [/^0\.\d\d?$/, 0, 1],
    [/^0\.\d{1,3}$/, 0, 1],
    [/^0\.\d{1,3}$/, 0, 1],
  ],
  negatives: [
    [/^-?\d$/, -10, 10],
    [/^-?\d\d?$/, -50, 50],
    [/^(-?\d\d?|\d+-\d+)$/, -100, 100],
    [/^-?\d\d?$/, -90, 80],
    [/^(-?\d+(\.\d)?|\d+-\d+)$/, -900, 400],
  ],
};

/** What a level has, and the one before it never does. */
export const NEW_ON_LINES = {
  "place-value": [20, 100, 1_000, 100_000].map((before) => (asked) => asked.truth > before),
  operations: [
    ({ truth }) => truth > 20,
    ({ expression }) => expression.includes("*"),
    ({ truth }) => truth > 1_000,
    ({ expression }) => /\+.*\*/.test(expression),
  ],
  fractions: [
    ({ expression }) => /\/[5-9]/.test(expression),
    ({ truth }) => truth > 1,
    ({ expression }) => /[+%]/.test(expression),
    ({ expression }) => /\/\d\d/.test(expression),
  ],
  decimals: [
    ({ expression }) => /\.\d\d/.test(expression),
    ({ expression, max }) => /\.\d$/.test(expression) && max === 1,
    ({ expression }) => /\.\d\d\d/.test(expression),
    ({ min, max }) => max - min < 0.5,
  ],
  negatives: [
    ({ truth }) => truth < -10,
    ({ expression }) => /\d-/.test(expression),
    ({ min, max }) => max !== 0 && min !== -max,
    ({ expression }) => expression.includes("."),
  ],
};

const digitsOf = (value: number) => [...String(value)].map(Number);
const digitSum = (value: number) => digitsOf(value).reduce((sum, digit) => sum + digit);
export const upTo = (max: number) => Array.from({ length: max }, (_, index) => index + 1);
const factorCount = (value: number) => upTo(value).filter((each) => value % each === 0).length;

export const PLAIN = {
  even: (v) => v % 2 === 0,
  odd: (v) => v % 2 === 1,
  greater: (v, n) => v > n,
  less: (v, n) => v < n,
  digit: (v, n) => digitsOf(v).includes(n),
};
/** The kinds of clue that each level adds, and what each means. */
export const CLUES = {
  "place-value": [
    { digit: PLAIN.digit },
    {
      rounds: (v, n) => v >= n - 5 && v < n + 5,
      tens: (v, n) => v >= 10 * n && v < 10 * n + 10,
      ones: (v, n) => digitsOf(v).at(-1) === n,
      tensBigger: (v) => digitsOf(v).length === 2 && digitsOf(v)[0] > digitsOf(v)[1],
      onesBigger: (v) => digitsOf(v).length === 2 && digitsOf(v)[0] < digitsOf(v)[1],
    },
    {
      sum: (v, n) => digitSum(v) === n,
      sumAbove: (v, n) => digitSum(v) > n,
      sumBelow: (v, n) => digitSum(v) < n,
      sumEven: (v) => digitSum(v) % 2 === 0,
      sumOdd: (v) => digitSum(v) % 2 === 1,
    },
  ],
  factors: [
    { even: PLAIN.even, odd: PLAIN.odd },
    { multiple: (v, n) => v % n === 0 },
    { multiple: (v, n) => v % n === 0 },
    {
      factor: (v, n) => n % v === 0,
      factors: (v, n) => factorCount(v) === n,
      prime: (v) => factorCount(v) === 2,
      afterPrime: (v) => factorCount(v - 1) === 2,
      square: (v) => upTo(10).some((side) => side * side === v),
    },
    {
      remainder: (v, n, r) => v % n === r,
      notMultiple: (v, n) => v % n > 0,
      notPrime: (v) => factorCount(v) !== 2,
    },
  ],
};

/** The number of tiles, the signs, the target's range, and how many tiles the shortest way takes. */
export const TARGETS = [
  [4, "+-", 5, 20, [2, 3]],
  [4, "+-*", 12, 60, [3]],
  [5, "+-*/", 40, 200, [3, 4]],
  [6, "+-*/", 101, 999, [4]],
  [6, "+-*/", 101, 999, [5, 6]],
] as const;

/** The range of the secret, and the step from one secret to the next. */
export const RACES = {
  "place-value": [
    [1, 20],
    [10, 99],
    [1, 1_000],
    [9_800, 10_200],
    [999_900, 1_000_100],
  ],
  factors: [[2, 40, 2], [1, 99, 2], [1, 100], null, [1, 500]],
  decimals: [
    [0, 2, 0.1],
    [0.3, 0.6, 0.01],
    [0, 1, 0.01],
    [0, 1, 0.001],
    [0.95, 1.05, 0.001],
  ],
  negatives: [
    [-10, 10],
    [-50, 50],
    [-100, 0],
    [-130, 40],
    [-6, 2, 0.1],
  ],
  reasoning: [
    [1, 30],
    [1, 100],
    [1, 100],
    [1, 100],
    [123, 987],
  ],
  ...{ ten: [1, 10], sprint: [1, 10], halfway: [1, 100], hard: [1, 1_000] },
};

/** How a topic's tiles are written. */
export const TILES = {
  operations: (tile) => Number.isInteger(tile) && tile >= 1 && tile <= 20,
  reasoning: (tile) => Number.isInteger(tile) && tile >= 1 && tile <= 9,
  factors: (tile) => 36 % tile === 0,
  fractions: (tile) => tile < 1 && Math.abs(tile * 12 - Math.round(tile * 12)) < 1e-9,
  decimals: (tile) => /^0\.\d$/.test(String(tile)),
  negatives: (tile) => Number.isInteger(tile) && Math.abs(tile) <= 4,
};
