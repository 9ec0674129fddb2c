import { range } from "@numberhall/rules/clues";
import { message } from "../../app/text.ts";
import type { Beat, Storyboard, Thing } from "../../components/example/storyboard.ts";

const NUMBERS = range(1, 7);

function tiles(values: readonly number[], change: (value: number) => Thing): Beat {
  return Object.fromEntries(values.map((value) => [`tile${value}`, change(value)]));
}

const fallen = (): Thing => ({ tone: "faint", size: 0.8, y: 7 });

/** The clues are signs, so that it reads the same in every language. */
export const CLUES_EXAMPLE: Storyboard = {
  title: message("page.clues.title"),
  text: message("page.clues.exampleText"),
  beats: [
    {
      fox: { character: "fox", x: 2, y: 2.2, size: 1.4 },
      panda: { character: "panda", x: 18, y: 2.2, size: 1.4 },
      ...tiles(NUMBERS, (value) => ({ text: value, tone: "cream", x: value * 2.6 - 0.4, y: 6, size: 1.4 })),
    },
    { more: { text: "? > 3", tone: "sky", x: 6.2, y: 2.2, size: 1.5, tilt: -4 } },
    tiles([1, 2, 3], fallen),
    { less: { text: "? < 5", tone: "pink", x: 13.8, y: 2.2, size: 1.5, tilt: 4 } },
    tiles([5, 6, 7], fallen),
    { tile4: { tone: "mint", size: 2, y: 5.8, tilt: -5 }, cup: { art: "trophy", x: 10, y: 2.2, size: 2 } },
  ],
};
