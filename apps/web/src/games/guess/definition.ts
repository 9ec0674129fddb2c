import { LAST_CALL_SECONDS, RANKED_DIFFICULTIES } from "@numberhall/rules/guess";
import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";
import { difficultyName, difficultyNote } from "./difficulties.ts";

export const guess: GameDefinition<"guess"> = {
  name: "guess",
  title: message("page.guess.title"),
  pitch: message("page.guess.pitch"),
  tone: "sky",
  emblem: ["1", "?", "99"],
  solo: {
    action: message("page.guess.solo.action"),
    question: message("page.guess.solo.question"),
    usual: "medium",
    ways: RANKED_DIFFICULTIES.map((difficulty) => ({
      value: difficulty,
      label: difficultyName(difficulty),
      note: difficultyNote(difficulty),
      settings: { difficulty, countdownSeconds: 0, roundSeconds: 0 },
    })),
  },
  classroom: {
    on: { settings: { board: "private", secrets: "own", win: "fewest", lastCallSeconds: 0 } },
    off: { settings: { secrets: "shared", win: "fastest", lastCallSeconds: LAST_CALL_SECONDS } },
  },
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./big-screen/big-screen.ts"),
    review: () => import("./review/review.ts"),
    records: () => import("./records/records.ts"),
  },
};
