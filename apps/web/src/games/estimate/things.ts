import type { Question } from "@numberhall/rules/estimate";
import { THING_ART } from "../../ui/art.ts";

type Thing = keyof typeof THING_ART;

const THINGS = Object.keys(THING_ART) as Thing[];

/** What a `dots` question has to count. */
export function thingOf({ thing = 0 }: Question): Thing {
  return THINGS[thing % THINGS.length] ?? "ducks";
}
