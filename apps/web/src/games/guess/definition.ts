import { LAST_CALL_SECONDS, RANKED_DIFFICULTIES } from "@numberhall/rules/guess";
import { message } from "../../app/text.ts";
import type { GameDefinition } from "../game.ts";
import { difficultyName, difficultyNote, VARIANT_ICONS, variantName } from "./variants.ts";

export const guess: GameDefinition<"guess"> = {
  name: "guess",
  title: message("page.guess.title"),
  pitch: message("page.guess.pitch"),
  tone: "sky",
  icon: "arrows",
  emblem: ["1", "?", "99"],
  solo: {
    action: message("page.guess.solo.action"),
    question: message("page.guess.solo.question"),
    usual: "medium",
    ways: [
      ...RANKED_DIFFICULTIES.map((difficulty) => ({
        value: difficulty,
        label: difficultyName(difficulty),
        note: difficultyNote(difficulty),
        settings: { difficulty, countdownSeconds: 0, roundSeconds: 0 },
      })),
      ...(["sprint", "lie", "digits"] as const).map((variant) => ({
        value: variant,
        label: variantName(variant),
        note: message("page.guess.variant.note", { variant }),
        icon: VARIANT_ICONS[variant],
        // Only a sprint is against the clock, so only it needs a moment to get ready.
        settings: variant === "sprint" ? { variant } : { variant, countdownSeconds: 0, roundSeconds: 0 },
      })),
    ],
  },
  classroom: {
    on: { settings: { board: "private", secrets: "own", win: "accuracy", lastCallSeconds: 0 } },
    off: { settings: { secrets: "shared", win: "fastest", lastCallSeconds: LAST_CALL_SECONDS } },
  },
  exercises: {
    lesson: ["hundred"],
    class: ["thirty", "hundred", "thousand"],
    friends: ["thousand", "lie", "digits"],
  },
  advises: true,
  graded: true,
  load: {
    play: () => import("./play.ts"),
    bigScreen: () => import("./BigScreen.svelte"),
    review: () => import("./review/review.ts"),
    records: () => import("./records/records.ts"),
  },
};
