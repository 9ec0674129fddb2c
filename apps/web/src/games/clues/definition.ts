import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";
import { soloLevels } from "../solo-levels.ts";

export const clues: GameDefinition<"clues"> = {
  name: "clues",
  title: message("page.clues.title"),
  pitch: message("page.clues.pitch"),
  tone: "coral",
  icon: "talk",
  emblem: [">", "?", "<"],
  solo: soloLevels(2, (level) => message("page.clues.levelNote", { level }), { roundSeconds: 0 }),
  classroom: { on: { settings: { roundSeconds: 300 } }, off: { settings: { roundSeconds: 180 } } },
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("../level-records.ts"),
  },
};
