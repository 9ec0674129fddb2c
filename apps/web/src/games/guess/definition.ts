import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const guess: GameDefinition<"guess"> = {
  name: "guess",
  title: message("page.guess.title"),
  tone: "sky",
  icon: "arrows",
  // A class's room opens with these, so the clocks are those of the relaxed pace.
  classroom: {
    on: {
      settings: { board: "private", secrets: "own", win: "accuracy", roundSeconds: 240, lastCallSeconds: 0 },
    },
    off: { settings: { secrets: "shared", win: "fastest" } },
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
