import { message } from "../../app/text.ts";
import type { PlayParts } from "../game.ts";
import { botLevels, pacesOf } from "../mode.ts";

export const MODES: PlayParts<"sum15">["modes"] = [
  {
    game: "sum15",
    name: "sum15",
    title: message("page.sum15.title"),
    line: message("page.sum15.pitch"),
    art: "abacus",
    tone: "mint",
    face: "15",
    minutes: 1,
    players: 2,
    // With two players this is a plain duel.
    options: { pairing: "winner" },
    paces: pacesOf("turnSeconds", 15, 60, 120),
    solo: {
      question: message("page.sum15.solo.question"),
      levels: botLevels((level) => ({
        label: message("page.bots.level", { level }),
        note: message("page.sum15.solo.note", { level }),
      })),
      extra: {
        label: message("page.sum15.settings.dealt"),
        note: message("page.sum15.settings.dealtNote"),
        settings: { tiles: "dealt" },
      },
    },
  },
];
