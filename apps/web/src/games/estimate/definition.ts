import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";
import { RIVAL, soloLevels } from "../solo-levels.ts";
import { CLASSROOM } from "./classroom.ts";

export const estimate: GameDefinition<"estimate"> = {
  name: "estimate",
  title: message("page.estimate.title"),
  pitch: message("page.estimate.pitch"),
  tone: "mint",
  icon: "marker",
  emblem: ["0", "½", "1"],
  solo: {
    ...soloLevels(3, (level) => message("page.estimate.solo.note", { level }), {
      questions: 6,
      questionSeconds: 0,
    }),
    extra: RIVAL,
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
