import { LEVELS } from "@numberhall/rules";
import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";

export const sum15: GameDefinition<"sum15"> = {
  name: "sum15",
  title: message("page.sum15.title"),
  pitch: message("page.sum15.pitch"),
  tone: "pink",
  icon: "tiles",
  emblem: ["4", "5", "6"],
  solo: {
    action: message("page.sum15.solo.action"),
    question: message("page.sum15.solo.question"),
    usual: "perfect",
    extra: {
      label: message("page.sum15.settings.dealt"),
      note: message("page.sum15.settings.dealtNote"),
      settings: { tiles: "dealt" },
    },
    ways: LEVELS.map((level) => ({
      value: level,
      label: message("page.sum15.solo.level", { level }),
      note: message("page.sum15.solo.note", { level }),
      settings: { countdownSeconds: 0 },
      bot: level,
    })),
  },
  // With two players this is a plain duel.
  usual: { pairing: "winner" },
  classroom: { on: { options: { pairing: "all" } }, off: { options: { pairing: "winner" } } },
  advises: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("./records/records.ts"),
  },
};
