import { t } from "@numberhall/messages";
import { LEVELS, type Level } from "@numberhall/rules";
import type { Dialogue } from "../terminal/dialogue.ts";
import { choose } from "../terminal/questions.ts";

/** Asks how well the computer should play, and resolves with null if the player quits. */
export async function askLevel(dialogue: Dialogue): Promise<Level | null> {
  const choices = LEVELS.map((level) => ({ level, label: t("terminal.level.label", { level }) }));
  const chosen = await choose(dialogue, t("terminal.level.title"), choices, choices.at(-1));
  return chosen?.level ?? null;
}
