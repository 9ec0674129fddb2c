import { counted, LEVELS } from "@numberhall/rules";
import { LEVEL_NAMES } from "../../components/levels.ts";
import type { GameCard } from "../game.ts";

const NOTES = { easy: "a warm-up", medium: "it blocks", perfect: "can you draw?" };

export const sum15Card: GameCard = {
  name: "sum15",
  title: "Sum-15",
  pitch: "Take turns grabbing tiles. Three that make 15 win.",
  tone: "pink",
  emblem: ["4", "5", "6"],
  solo: {
    action: "Play the computer",
    question: "How clever is it?",
    usual: "perfect",
    ways: LEVELS.map((bot) => ({
      value: bot,
      label: bot === "perfect" ? `${LEVEL_NAMES[bot]}:` : LEVEL_NAMES[bot],
      note: NOTES[bot],
      settings: { countdownSeconds: 0 },
      bot,
    })),
  },
  recap: ({ moves }) => counted(moves, "pick"),
  classroom: { on: { options: { pairing: "all" } }, off: {} },
};
