import { CIRCLE, hasSubject } from "@numberhall/rules/estimate";
import { message } from "../../app/text.ts";
import type { PlayParts } from "../game.ts";
import { fiveLevels, pacesOf, RIVAL } from "../mode.ts";

const paces = pacesOf("questionSeconds", 10, 20, 30);

// An empty `own` takes out a set that an earlier host left in the room.
export const MODES: PlayParts<"estimate">["modes"] = [
  {
    game: "estimate",
    name: "estimate",
    title: message("page.estimate.title"),
    line: message("page.estimate.pitch"),
    art: "pushpin",
    tone: "mint",
    face: "½",
    minutes: 2,
    players: 1,
    settings: { own: [] },
    paces,
    solo: {
      ...fiveLevels((level) => message("page.estimate.solo.note", { level }), { questions: 6 }),
      extra: RIVAL,
    },
  },
  {
    game: "estimate",
    name: "friends",
    title: message("page.modes.friends.title"),
    line: message("page.modes.friends.line"),
    art: "crystal-ball",
    tone: "sun",
    face: "7?",
    minutes: 6,
    players: CIRCLE,
    settings: { kinds: ["friend", "scale"], questions: 6, bets: true, own: [] },
    fits: ({ kinds }) => kinds.every(hasSubject),
    paces,
  },
  {
    game: "estimate",
    name: "own",
    title: message("page.sets.title"),
    line: message("page.modes.own"),
    art: "open-book",
    tone: "coral",
    face: "?",
    minutes: 5,
    players: 2,
    settings: { kinds: ["own"] },
    fits: ({ kinds }) => kinds.includes("own"),
    paces,
  },
];
