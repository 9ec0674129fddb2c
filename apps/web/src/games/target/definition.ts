import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const target: GameDefinition<"target"> = {
  name: "target",
  title: message("page.target.title"),
  pitch: message("page.target.pitch"),
  tone: "pink",
  icon: "target",
  emblem: ["6", "×", "4"],
  solo: {
    action: message("page.guess.solo.action"),
    question: message("page.estimate.solo.question"),
    usual: "2",
    extra: {
      label: message("page.bluff.solo.action"),
      note: message("page.estimate.solo.rival"),
      bot: "medium",
    },
    ways: [1, 2, 3, 4, 5].map((level) => ({
      value: `${level}`,
      label: message("page.estimate.settings.levelNumber", { level }),
      note: message("page.target.levelNote", { level }),
      settings: { level, roundSeconds: 0, countdownSeconds: 0 },
    })),
  },
  classroom: { on: { settings: { roundSeconds: 120 } }, off: { settings: { roundSeconds: 75 } } },
  advises: true,
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("../level-records.ts"),
  },
};
