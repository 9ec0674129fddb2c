import { LEVELS } from "@numberhall/rules";
import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const bluff: GameDefinition<"bluff"> = {
  name: "bluff",
  title: message("page.bluff.title"),
  pitch: message("page.bluff.pitch"),
  tone: "grape",
  icon: "mask",
  emblem: ["42", "!", "?"],
  solo: {
    action: message("page.bluff.solo.action"),
    question: message("page.bluff.solo.question"),
    usual: "medium",
    ways: LEVELS.map((level) => ({
      value: level,
      label: message("page.bluff.solo.level", { level }),
      note: message("page.bluff.solo.note", { level }),
      settings: { turnSeconds: 0 },
      options: { rounds: 2 },
      bot: level,
    })),
  },
  // The server makes any match of more than one round as long as it takes for everyone to keep.
  usual: { rounds: 2 },
  classroom: { on: { settings: { keeper: "host" } }, off: { settings: { keeper: "turns" } } },
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
  },
};
