import { message } from "../app/text.ts";
import { PARTY } from "./party.ts";
import type { Storyboard } from "../components/example/storyboard.ts";

const ROUND = { y: 6, size: 1.7, text: "?", tone: "cream" } as const;

export const PARTY_EXAMPLE: Storyboard = {
  title: PARTY.title,
  text: message("page.party.example"),
  beats: [
    {
      first: { ...ROUND, x: 3 },
      second: { ...ROUND, x: 7.4 },
      third: { ...ROUND, x: 11.8 },
      finale: { ...ROUND, x: 16.6 },
      fox: { character: "fox", x: 2.1, y: 3.2 },
      panda: { character: "panda", x: 3.9, y: 3.2 },
    },
    { first: { text: "", icon: "arrows", tone: "sky", tilt: -4 }, fox: { y: 1.8 } },
    {
      second: { text: "", icon: "mask", tone: "grape", tilt: 4 },
      fox: { x: 6.5, y: 3.2 },
      panda: { x: 8.3, y: 1.8 },
    },
    { third: { text: 15, tone: "mint", tilt: -4 }, fox: { x: 10.9 }, panda: { x: 12.7 } },
    {
      finale: { text: "×2", tone: "sun", size: 2.1, tilt: 4 },
      fox: { x: 15.7 },
      panda: { x: 17.5, y: 3.2 },
    },
    { fox: { y: 2.7, size: 1.3, x: 15.4 }, crown: { art: "crown", x: 15.4, y: 1, size: 1.7 } },
  ],
};
