import { t } from "@numberhall/messages";
import { ruleMessage, RULES } from "@numberhall/rules/sum15";
import { choose } from "../../terminal/questions.ts";
import type { TerminalGame } from "../game.ts";
import { narrate } from "./narration.ts";

export const sum15: TerminalGame<"sum15"> = {
  title: t("terminal.sum15.title"),
  narrate,
  prompt: ({ you, round }) =>
    round.turn === you.id ? t("terminal.sum15.prompt", { numbers: round.available.join(" ") }) : null,
  async askSettings(dialogue) {
    const choices = [
      ...RULES.map((rule) => ({ settings: { rule }, label: t(ruleMessage(rule)) })),
      { settings: { tiles: "dealt" }, label: t("terminal.sum15.dealt") },
    ];
    const chosen = await choose(dialogue, t("terminal.sum15.chooseRule"), choices, choices[0]);
    return chosen && chosen.settings;
  },
  solo: { label: t("terminal.sum15.solo"), againstComputer: true },
};
