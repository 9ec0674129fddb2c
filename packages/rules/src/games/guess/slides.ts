// Where a class began its search, and a few ways in which it went on.

import type { SlideTerms } from "../../core/game.ts";
import { thinned } from "../../core/thinned.ts";
import { tallied } from "../../core/tally.ts";
import type { Feedback } from "./feedback.ts";
import type { Race } from "./race.ts";
import { puzzlesOf, raceReplay } from "./replay.ts";
import { gradeGuesses, type Played } from "./review.ts";
import type { Puzzle } from "./settings.ts";

interface Path {
  guesses: { value: number; feedback: Feedback }[];
  /** How many numbers were possible before them, and after. */
  before: number;
  left: number;
}

export type RaceSlide =
  /** The values are from the lowest. The secret is there if everyone had the same. */
  | { kind: "first"; puzzle: Puzzle; values: readonly number[]; secret?: number }
  | { kind: "paths"; paths: Path[] };

const MOST_VALUES = 60;
const DEPTHS = [3, 2];

/** All are cut to one length, and end before a hit, since the room knows how many guesses its leaders took. */
function pathsOf(played: readonly Played[], fewest: number): Path[] {
  const goOn = (depth: number): Played[] =>
    played.filter(
      ({ values, hidden }) => values.length >= depth && !values.slice(0, depth).includes(hidden.value),
    );
  const depth = DEPTHS.find((each) => goOn(each).length >= Math.max(fewest, played.length / 2));
  if (!depth) return [];
  const paths = goOn(depth).map((each): Path => {
    const steps = gradeGuesses({ ...each, values: each.values.slice(0, depth) });
    const guesses = steps.map(({ value, feedback }) => ({ value, feedback }));
    return { guesses, before: steps[0]?.before ?? 0, left: steps.at(-1)?.after ?? 0 };
  });
  const sorted = tallied(paths, (path) => JSON.stringify(path))
    .map(({ item }) => item)
    .sort((a, b) => a.left - b.left);
  const chosen = new Set([0, Math.floor(sorted.length / 2), sorted.length - 1]);
  return sorted.filter((_, index) => chosen.has(index));
}

export function raceSlides(race: Race, { fewest }: SlideTerms): RaceSlide[] {
  const { settings, open, secret } = race;
  // On an open board the room has watched each guess being made.
  if (open) return [];
  const played = raceReplay(race, new Map()).racers.flatMap((racer) =>
    puzzlesOf(settings, racer).filter(({ values }, leg) => leg === 0 && values.length > 0),
  );
  const [first] = played;
  if (!first || played.length < fewest) return [];
  const values = played.flatMap(({ values }) => values.slice(0, 1)).sort((a, b) => a - b);
  const paths = settings.variant === "lie" || settings.variant === "digits" ? [] : pathsOf(played, fewest);
  const common = secret && settings.variant !== "sprint" ? secret.value : undefined;
  return [
    { kind: "first", puzzle: first.puzzle, values: thinned(values, MOST_VALUES), secret: common },
    ...(paths.length > 0 ? [{ kind: "paths" as const, paths }] : []),
  ];
}
