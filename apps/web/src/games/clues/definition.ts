import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const clues: GameDefinition<"clues"> = {
  name: "clues",
  title: message("page.clues.title"),
  tone: "coral",
  icon: "talk",
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("../level-records.ts"),
  },
};
