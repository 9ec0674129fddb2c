// A short set of rounds in one topic, which a player asks for as often as they like.

import type { Random } from "../core/random.ts";
import type { Practised } from "../core/topics.ts";
import { exerciseAt, exercisesFor } from "./exercises.ts";

export const PRACTICE_ID = "practice";

/** One of the topic's other exercises, at this level or the nearest below that has any. */
function varietyAt({ topic, level }: Practised, random: Random): string | undefined {
  const others = exercisesFor("alone").filter(
    (each) =>
      each.topic === topic &&
      each.level <= level &&
      !each.isAuto &&
      each.name !== exerciseAt({ topic, level: each.level }).name,
  );
  const nearest = others.filter((each) => each.level === Math.max(...others.map((other) => other.level)));
  return nearest.length > 0 ? nearest[random(nearest.length)]?.name : undefined;
}

/** The names of a set's exercises. With `isAuto` its first and last follow the player's own level. */
export function practiceSet(practised: Practised, isAuto: boolean, random: Random): string[] {
  const usual = isAuto ? `${practised.topic}/auto` : exerciseAt(practised).name;
  return [usual, varietyAt(practised, random) ?? usual, usual];
}
