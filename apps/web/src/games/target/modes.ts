import { message } from "../../app/text.ts";
import type { PlayParts } from "../game.ts";
import { fiveLevels, pacesOf, RIVAL } from "../mode.ts";

export const MODES: PlayParts<"target">["modes"] = [
  {
    game: "target",
    name: "target",
    title: message("page.target.title"),
    line: message("page.target.pitch"),
    art: "bullseye",
    tone: "sky",
    face: "24",
    minutes: 2,
    players: 1,
    paces: pacesOf("roundSeconds", 45, 75, 120),
    solo: { ...fiveLevels((level) => message("page.target.levelNote", { level })), extra: RIVAL },
  },
];
