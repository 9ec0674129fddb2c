import { LAST_CALL_SECONDS, SPRINT_SECONDS, type RankedDifficulty } from "@numberhall/rules/guess";
import { message } from "../../app/text.ts";
import type { PlayParts } from "../game.ts";
import { pacesOf, type Mode, type Paces, type SoloLevel } from "../mode.ts";
import { difficultyName, difficultyNote, variantName } from "./variants.ts";

const UNTIMED = { roundSeconds: 0 };
const THINKING: Paces = {
  quick: { roundSeconds: 90, lastCallSeconds: 20 },
  normal: { roundSeconds: 180, lastCallSeconds: 45 },
  relaxed: { roundSeconds: 360, lastCallSeconds: 0 },
  untimed: UNTIMED,
};
const { quick, normal, relaxed } = pacesOf("roundSeconds", 45, SPRINT_SECONDS.usual, 180);

function levelAt(difficulty: RankedDifficulty): SoloLevel {
  const [label, note] = [difficultyName(difficulty), difficultyNote(difficulty)];
  return { value: difficulty, label, note, settings: { difficulty } };
}

function twist(
  variant: "sprint" | "lie" | "digits",
  rest: Pick<Mode, "art" | "tone" | "face" | "minutes" | "paces">,
): Mode<"guess"> {
  const title = variantName(variant);
  return {
    game: "guess",
    name: variant,
    title,
    line: message("page.guess.variant.line", { variant }),
    players: 1,
    settings: { variant },
    fits: (settings) => settings.variant === variant,
    solo: { levels: [{ value: variant, label: title }] },
    ...rest,
  };
}

export const MODES: PlayParts<"guess">["modes"] = [
  {
    game: "guess",
    name: "race",
    title: message("page.guess.title"),
    line: message("page.guess.pitch"),
    art: "chequered-flag",
    tone: "sun",
    face: "?",
    minutes: 2,
    players: 1,
    paces: {
      quick: { roundSeconds: 60, lastCallSeconds: 10 },
      normal: { roundSeconds: 120, lastCallSeconds: LAST_CALL_SECONDS },
      relaxed: { roundSeconds: 240, lastCallSeconds: 0 },
      untimed: UNTIMED,
    },
    solo: {
      question: message("page.guess.difficulty.label"),
      levels: [levelAt("easy"), levelAt("medium"), levelAt("hard")],
      custom: { difficulty: "custom" },
    },
  },
  twist("sprint", {
    art: "stopwatch",
    tone: "grape",
    face: "90",
    minutes: 2,
    paces: { quick, normal, relaxed },
  }),
  twist("lie", { art: "lying-face", tone: "sky", face: "1", minutes: 3, paces: THINKING }),
  twist("digits", { art: "locked", tone: "pink", face: "123", minutes: 3, paces: THINKING }),
];
