import { resultOf, type Step } from "@numberhall/rules/target";
import { message } from "../../app/text.ts";
import type { Storyboard, Thing } from "../../components/example/storyboard.ts";
import { SIGN_TEXT, stepText } from "./wording.ts";

/** The tile that is left over, and two steps. The first level has no ×. */
const ADDING = [9, [5, "+", 3], [8, "-", 1]] as const;
const MULTIPLYING = [9, [6, "*", 4], [24, "+", 2]] as const;
const TILE = { y: 6.1, size: 1.6, tone: "cream" } as const;

export function targetExample(level = 3): Storyboard {
  const [spare, first, second] = level === 1 ? ADDING : MULTIPLYING;
  const valueOf = (step: Step): number => resultOf(step) ?? 0;
  const sign = (step: Step, x: number): Thing => ({ text: SIGN_TEXT[step[1]], x, y: TILE.y, size: 1.6 });
  return {
    title: message("page.target.title"),
    text: message("page.target.example"),
    beats: [
      {
        board: { art: "bullseye", x: 13.3, y: 2, size: 2.4 },
        target: { text: valueOf(second), tone: "sun", x: 16.6, y: 2, size: 1.8 },
        spare: { ...TILE, text: spare, x: 17.2 },
        one: { ...TILE, text: first[0], x: 2.8 },
        two: { ...TILE, text: first[2], x: 7.6 },
        three: { ...TILE, text: second[2], x: 12.4 },
      },
      { one: { tone: "sky" }, sign: sign(first, 5.2), two: { tone: "sky" } },
      {
        one: { x: 7.6 },
        sign: null,
        two: { text: valueOf(first) },
        firstStep: { text: stepText(first), x: 5.6, y: 1.3, size: 1.25 },
      },
      { one: null, sign: sign(second, 10), three: { tone: "sky" } },
      {
        two: { x: 12.4 },
        sign: null,
        three: { text: valueOf(second) },
        secondStep: { text: stepText(second), x: 5.6, y: 3, size: 1.25 },
      },
      {
        two: null,
        three: { tone: "mint", size: 1.9, tilt: -5 },
        fox: { character: "fox", x: 8.6, y: TILE.y, size: 1.3 },
        cup: { art: "trophy", x: 5.8, y: TILE.y, size: 2 },
      },
    ],
  };
}
