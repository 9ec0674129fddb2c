// How near a racer is to their secret, judged only by the answers that they have had.
import { sightFor, type Race, type Racer } from "./race.ts";
import { LIE_WITHIN } from "./settings.ts";
import { rulesOf } from "./variants/registry.ts";

/** Only one possibility is left. The scale is coarse, so that it does not do a player's counting for them. */
export const CLOSEST = 9;

/** Every push lists every racer, and only the one who guessed has changed. */
const known = new WeakMap<Racer["guesses"], number>();

/** Each halving of the possibilities is an equal step. */
export function closenessOf(race: Race, racer: Racer): number {
  if (racer.guesses.length === 0) return 0;
  let closeness = known.get(racer.guesses);
  if (closeness === undefined) {
    const sight = sightFor(race, racer);
    const rules = rulesOf(sight);
    const atFirst = rules.secrets(sight).count * (sight.variant === "lie" ? LIE_WITHIN : 1);
    const left = rules.position(sight).count;
    closeness = left <= 1 ? CLOSEST : Math.floor(CLOSEST * (1 - Math.log(left) / Math.log(atFirst)));
    known.set(racer.guesses, closeness);
  }
  return closeness;
}
