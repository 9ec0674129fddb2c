import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

/** Nobody is hurried by the others. A class's room opens at this pace. */
export const RELAXED = { roundSeconds: 240, lastCallSeconds: 0 };

export const guess: GameDefinition<"guess"> = {
  name: "guess",
  title: message("page.guess.title"),
  tone: "sky",
  icon: "arrows",
  classroom: {
    on: { settings: { board: "private", secrets: "own", win: "accuracy", ...RELAXED } },
    off: { settings: { secrets: "shared", win: "fastest" } },
  },
  exercises: {
    lesson: ["hundred"],
    friends: ["thousand", "lie", "digits"],
  },
  advises: true,
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("./records/records.ts"),
  },
};
