import { message } from "../../app/text.ts";
import type { PlayParts } from "../game.ts";
import { botLevels, pacesOf } from "../mode.ts";

export const MODES: PlayParts<"bluff">["modes"] = [
  {
    game: "bluff",
    name: "bluff",
    title: message("page.bluff.title"),
    line: message("page.bluff.pitch"),
    art: "performing-arts",
    tone: "pink",
    face: "42",
    minutes: 2,
    players: 2,
    // The server makes any match of more than one round as long as it takes for everyone to keep.
    options: { rounds: 2 },
    paces: pacesOf("turnSeconds", 10, 20, 40),
    solo: {
      question: message("page.bluff.solo.question"),
      levels: botLevels((level) => ({
        label: message("page.bluff.solo.level", { level }),
        note: message("page.bluff.solo.note", { level }),
      })),
    },
  },
];
