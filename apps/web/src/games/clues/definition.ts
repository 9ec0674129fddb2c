import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const clues: GameDefinition<"clues"> = {
  name: "clues",
  title: message("page.clues.title"),
  pitch: message("page.clues.pitch"),
  tone: "coral",
  icon: "talk",
  emblem: [">", "?", "<"],
  solo: {
    action: message("page.guess.solo.action"),
    question: message("page.estimate.solo.question"),
    usual: "2",
    ways: [1, 2, 3, 4, 5].map((level) => ({
      value: `${level}`,
      label: message("page.estimate.settings.levelNumber", { level }),
      note: message("page.clues.levelNote", { level }),
      settings: { level, roundSeconds: 0, countdownSeconds: 0 },
    })),
  },
  classroom: { on: { settings: { roundSeconds: 300 } }, off: { settings: { roundSeconds: 180 } } },
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("../level-records.ts"),
  },
};
