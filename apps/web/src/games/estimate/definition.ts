import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const estimate: GameDefinition<"estimate"> = {
  name: "estimate",
  title: message("page.estimate.title"),
  tone: "mint",
  icon: "marker",
  classroom: { on: { settings: { kinds: ["line", "dots"] } }, off: { settings: { kinds: undefined } } },
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("./records.ts"),
  },
};
