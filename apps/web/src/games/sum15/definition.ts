import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const sum15: GameDefinition<"sum15"> = {
  name: "sum15",
  title: message("page.sum15.title"),
  tone: "pink",
  icon: "tiles",
  classroom: { on: { options: { pairing: "all" } }, off: { options: { pairing: "winner" } } },
  advises: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("./records/records.ts"),
  },
};
