import { message } from "../../app/text.ts";
import type { Storyboard } from "../../components/example/storyboard.ts";
import { FEEDBACK_LOOK } from "../feedback.ts";

/** The panda keeps 63, and says that 50 is too high. */
export const BLUFF_EXAMPLE: Storyboard = {
  title: message("page.bluff.title"),
  text: message("page.bluff.example"),
  beats: [
    {
      keeper: { character: "panda", x: 3, y: 3, size: 1.8 },
      secret: { text: 63, icon: "lock", tone: "grape", x: 3, y: 6.2, size: 1.1 },
      fox: { character: "fox", x: 17.4, y: 2.2, size: 1.2 },
      lion: { character: "lion", x: 17.4, y: 6, size: 1.2 },
    },
    { guess: { text: 50, ...FEEDBACK_LOOK.waiting, x: 14, y: 2.2, size: 1.1 } },
    { guess: { x: 8.6, y: 2.8, size: 1.6 } },
    { guess: FEEDBACK_LOOK.high, nose: { art: "lying-face", x: 4.9, y: 1.4, size: 1.9 } },
    { call: { text: "!", icon: "mask", tone: "pink", x: 14, y: 6, size: 1.2, tilt: -6 } },
    {
      guess: { tilt: -12 },
      truth: { text: 50, ...FEEDBACK_LOOK.low, x: 8.6, y: 6.2, size: 1.1 },
      crown: { art: "crown", x: 17.4, y: 4.4, size: 1.5 },
    },
  ],
};
