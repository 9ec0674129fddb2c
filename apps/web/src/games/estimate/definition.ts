import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";
import { CLASSROOM } from "./classroom.ts";

export const estimate: GameDefinition<"estimate"> = {
  name: "estimate",
  title: message("page.estimate.title"),
  pitch: message("page.estimate.pitch"),
  tone: "mint",
  icon: "marker",
  emblem: ["0", "½", "1"],
  solo: {
    action: message("page.guess.solo.action"),
    question: message("page.estimate.solo.question"),
    usual: "3",
    extra: {
      label: message("page.bluff.solo.action"),
      note: message("page.estimate.solo.rival"),
      bot: "medium",
    },
    ways: [1, 2, 3, 4, 5].map((level) => ({
      value: `${level}`,
      label: message("page.estimate.settings.levelNumber", { level }),
      note: message("page.estimate.solo.note", { level }),
      settings: { level, questions: 6, questionSeconds: 0, countdownSeconds: 0 },
    })),
  },
  classroom: CLASSROOM,
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("./records.ts"),
  },
};
