import { t } from "@numberhall/messages";
import { LEVELS, parseWholeNumber, type Level } from "@numberhall/rules";
import type { Dialogue } from "./dialogue.ts";
import { refusalText } from "./errors.ts";

export interface Choice {
  readonly label: string;
}

export function isQuit(line: string): boolean {
  return /^(q|quit|exit)$/i.test(line);
}

/** A choice is typed as its number, or as the first word of its label if no other label begins with it. */
function choiceTyped<T extends Choice>(line: string, choices: readonly T[]): T | undefined {
  const number = parseWholeNumber(line.replace(/[.)]$/, ""));
  if (number.ok) return choices[number.value - 1];
  const named = choices.filter(({ label }) => label.toLowerCase().split(/[ ,:]/)[0] === line.toLowerCase());
  return named.length === 1 ? named[0] : undefined;
}

/** Shows a numbered menu. An empty line takes `usual`, and quitting gives null. */
export async function choose<T extends Choice>(
  dialogue: Dialogue,
  title: string,
  choices: readonly T[],
  usual?: T,
): Promise<T | null> {
  const count = choices.length;
  const prompt = usual
    ? t("terminal.question.chooseOrUsual", { count, usual: choices.indexOf(usual) + 1 })
    : t("terminal.question.choose", { count });
  dialogue.say(["", title, ...choices.map(({ label }, index) => `  ${index + 1}. ${label}`)]);
  for (;;) {
    const line = await dialogue.ask(prompt);
    if (isQuit(line)) return null;
    const chosen = line === "" ? usual : choiceTyped(line, choices);
    if (chosen) return chosen;
    dialogue.say(t("terminal.question.invalid"));
  }
}

/** Asks until it gets a whole number. An empty line takes `usual`, and quitting gives null. */
export async function askNumber(dialogue: Dialogue, prompt: string, usual: number): Promise<number | null> {
  for (;;) {
    const line = await dialogue.ask(prompt);
    if (isQuit(line)) return null;
    const number = parseWholeNumber(line || usual);
    if (number.ok) return number.value;
    dialogue.say(refusalText(number.error));
  }
}

/** Asks how well the computer should play, and resolves with null if the player quits. */
export async function askLevel(dialogue: Dialogue): Promise<Level | null> {
  const choices = LEVELS.map((level) => ({ level, label: t("terminal.level.label", { level }) }));
  const chosen = await choose(dialogue, t("terminal.level.title"), choices, choices.at(-1));
  return chosen?.level ?? null;
}
