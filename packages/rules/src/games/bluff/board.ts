// What anyone can work out from the shared board.

export const MIN = 1;
export const MAX = 100;
export const GUESSES = 12;

export interface Guess {
  readonly playerId: string;
  readonly value: number;
  /** Missing while the keeper decides. */
  readonly feedback?: "low" | "high" | "correct";
}

export const NUMBERS: readonly number[] = Array.from({ length: MAX - MIN + 1 }, (_, index) => MIN + index);

export function truthAbout(guess: number, secret: number): "low" | "high" | "correct" {
  return guess < secret ? "low" : guess > secret ? "high" : "correct";
}

/** The attempts whose answers would be false if this were the secret. */
export function liesIf(secret: number, guesses: readonly Guess[]): number[] {
  return guesses.flatMap(({ value, feedback }, index) =>
    feedback && feedback !== truthAbout(value, secret) ? [index + 1] : [],
  );
}

/** The secrets that need exactly this many lies. A hit is always announced, so no number that was guessed is one. */
export function secretsWith(lies: 0 | 1, guesses: readonly Guess[]): number[] {
  return NUMBERS.filter(
    (secret) => !guesses.some(({ value }) => value === secret) && liesIf(secret, guesses).length === lies,
  );
}

/** What is left if the keeper is believed, or once that leaves nothing, if exactly one answer was a lie. */
export function rangesLeft(guesses: readonly Guess[]): {
  caught: boolean;
  ranges: { low: number; high: number }[];
} {
  const answered = guesses.filter(({ feedback }) => feedback === "low" || feedback === "high");
  const believed = secretsWith(0, answered);
  const ranges: { low: number; high: number }[] = [];
  for (const secret of believed.length > 0 ? believed : secretsWith(1, answered)) {
    const last = ranges.at(-1);
    if (last?.high === secret - 1) last.high = secret;
    else ranges.push({ low: secret, high: secret });
  }
  return { caught: believed.length === 0, ranges };
}

/** How likely a keeper who still has their lie is taken to be to tell it at an attempt. */
export type Suspicion = (attempt: number) => number;

/** This makes each of the first seven answers as likely as another to be the lie, so that none is the one to call. */
export const USUAL_SUSPICION: Suspicion = (attempt) => 1 / Math.max(2, 9 - attempt);

interface Possibility {
  secret: number;
  lieAt: number | undefined;
  weight: number;
}

function possibilities(guesses: readonly Guess[], suspicion: Suspicion): Possibility[] {
  return [...secretsWith(0, guesses), ...secretsWith(1, guesses)].map((secret) => {
    const [lieAt] = liesIf(secret, guesses);
    let weight = lieAt ? suspicion(lieAt) : 1;
    for (let attempt = 1; attempt < (lieAt ?? guesses.length + 1); attempt++)
      weight *= 1 - suspicion(attempt);
    return { secret, lieAt, weight };
  });
}

function total(some: readonly Possibility[]): number {
  return some.reduce((sum, { weight }) => sum + weight, 0);
}

/** The chance that the last of these answers is the lie. */
export function chanceOfLie(guesses: readonly Guess[], suspicion = USUAL_SUSPICION): number {
  const all = possibilities(guesses, suspicion);
  return total(all.filter(({ lieAt }) => lieAt === guesses.length)) / total(all);
}

/** The possible secret whose answer should leave the least doubt. */
export function shrewdGuess(guesses: readonly Guess[], suspicion = USUAL_SUSPICION): number {
  const all = possibilities(guesses, suspicion);
  const lying = suspicion(guesses.length + 1);
  let best = { guess: MIN, doubt: Infinity };
  for (const { secret: guess } of all) {
    let [low, high] = [0, 0];
    for (const { secret, lieAt, weight } of all) {
      if (secret === guess) continue;
      const honest = lieAt ? 1 : 1 - lying;
      low += weight * (guess < secret ? honest : 1 - honest);
      high += weight * (guess < secret ? 1 - honest : honest);
    }
    const doubt = low ** 2 + high ** 2;
    if (doubt < best.doubt) best = { guess, doubt };
  }
  return best.guess;
}
