import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const target: GameDefinition<"target"> = {
  name: "target",
  title: message("page.target.title"),
  tone: "pink",
  icon: "target",
  advises: true,
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("../level-records.ts"),
  },
};
