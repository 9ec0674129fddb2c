import { message } from "../../app/text.ts";
import type { PlayParts } from "../game.ts";
import { fiveLevels, pacesOf } from "../mode.ts";

export const MODES: PlayParts<"clues">["modes"] = [
  {
    game: "clues",
    name: "clues",
    title: message("page.clues.title"),
    line: message("page.clues.pitch"),
    art: "puzzle-piece",
    tone: "coral",
    face: ">",
    minutes: 3,
    players: 2,
    paces: pacesOf("roundSeconds", 120, 180, 300),
    solo: fiveLevels((level) => message("page.clues.levelNote", { level })),
  },
];
