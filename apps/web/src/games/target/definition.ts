import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";
import { RIVAL, soloLevels } from "../solo-levels.ts";

export const target: GameDefinition<"target"> = {
  name: "target",
  title: message("page.target.title"),
  pitch: message("page.target.pitch"),
  tone: "pink",
  icon: "target",
  emblem: ["6", "×", "4"],
  solo: {
    ...soloLevels(2, (level) => message("page.target.levelNote", { level }), { roundSeconds: 0 }),
    extra: RIVAL,
  },
  classroom: { on: { settings: { roundSeconds: 120 } }, off: { settings: { roundSeconds: 75 } } },
  advises: true,
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("../level-records.ts"),
  },
};
