// What a clue's words mean, with numbers that do and do not fit. All of it follows from the clue, and none from the secret.
import { fits, range, type Clue, type ClueKind } from "@numberhall/rules/clues";

const SAMPLES = 3;

const plus = (rest: number): string => (rest > 0 ? ` + ${rest}` : "");

/** Each idea that a clue can rest on, and the working that shows it for one number. */
const IDEAS = {
  pairs: (value) => `2 × ${Math.floor(value / 2)}${plus(value % 2)}`,
  order: (value, n) => `${value} ${value === n ? "=" : value > n ? ">" : "<"} ${n}`,
  digits: (value) => Array.from(String(value)).join(", "),
  multiple: (value, n) => `${n} × ${Math.floor(value / n)}${plus(value % n)}`,
  remainder: (value, n) => `${n} × ${Math.floor(value / n)} + ${value % n}`,
  rounding: (value) => `→ ${Math.round(value / 10) * 10}`,
  places: (value) => `${value - (value % 10)} + ${value % 10}`,
  sum: (value) => `${Math.floor(value / 10)} + ${value % 10} = ${Math.floor(value / 10) + (value % 10)}`,
  factor: (value, n) => `${n} = ${value} × ${Math.floor(n / value)}${plus(n % value)}`,
  factors: (value) => factorsOf(value),
  prime: (value) => factorsOf(value),
  square(value) {
    const side = Math.floor(Math.sqrt(value));
    return `${side} × ${side}${plus(value - side * side)}`;
  },
} satisfies Record<string, (value: number, n: number) => string>;

type Idea = keyof typeof IDEAS;

const IDEA_OF: Record<ClueKind, Idea> = {
  even: "pairs",
  odd: "pairs",
  greater: "order",
  less: "order",
  digit: "digits",
  notDigit: "digits",
  multiple: "multiple",
  notMultiple: "multiple",
  remainder: "remainder",
  rounds: "rounding",
  tens: "places",
  ones: "places",
  tensBigger: "places",
  onesBigger: "places",
  sum: "sum",
  sumAbove: "sum",
  sumBelow: "sum",
  sumEven: "sum",
  sumOdd: "sum",
  factor: "factor",
  factors: "factors",
  prime: "prime",
  notPrime: "prime",
  afterPrime: "prime",
  square: "square",
};

function factorsOf(value: number): string {
  return range(1, value)
    .filter((each) => value % each === 0)
    .join(", ");
}

export interface Sample {
  value: number;
  working: string;
}

export function explain(clue: Clue, grid: number): { idea: Idea; yes: Sample[]; no: Sample[] } {
  const { kind, n = 0 } = clue;
  const idea = IDEA_OF[kind];
  const pool = idea === "places" || idea === "sum" ? range(10, Math.min(grid, 99)) : range(2, grid);
  const sample = (value: number): Sample => ({
    value,
    working: kind === "afterPrime" ? `${value - 1} + 1` : IDEAS[idea](value, n),
  });
  const samples = (isFit: boolean): Sample[] => {
    const all = pool.filter((value) => fits(clue, value) === isFit);
    // Mistakes are made at the edges: 30 is not more than 30, and 25 rounds up.
    const edges = all.filter((value) =>
      [value - 1, value + 1].some((next) => pool.includes(next) && !all.includes(next)),
    );
    const spaced = (values: number[]): number[] =>
      values.length > 2 * SAMPLES ? values.filter((_, index) => index % 2 === 1) : values;
    return [...new Set([...spaced(edges), ...spaced(all), ...all])]
      .slice(0, SAMPLES)
      .sort((a, b) => a - b)
      .map(sample);
  };
  return { idea, yes: samples(true), no: samples(false) };
}
