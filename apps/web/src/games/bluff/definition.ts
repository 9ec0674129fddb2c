import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const bluff: GameDefinition<"bluff"> = {
  name: "bluff",
  title: message("page.bluff.title"),
  tone: "grape",
  icon: "mask",
  classroom: { on: { settings: { keeper: "host" } }, off: { settings: { keeper: "turns" } } },
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
  },
};
