import type { RoomOf } from "@numberhall/protocol";
import { formulaOf, resultOf, type Sign, type Step, type Way } from "@numberhall/rules/target";
import { formatNumber, t } from "../../app/text.ts";

export const SIGN_TEXT: Record<Sign, string> = { "+": "+", "-": "−", "*": "×", "/": "÷" };

/** As in "75 × 3". */
export function sumText([left, sign, right]: Step): string {
  return `${formatNumber(left)} ${SIGN_TEXT[sign]} ${formatNumber(right)}`;
}

export function stepText(step: Step): string {
  return `${sumText(step)} = ${formatNumber(resultOf(step) ?? 0)}`;
}

export function wayText({ steps, value }: Way): string {
  return `${formulaOf(steps)} = ${formatNumber(value)}`;
}

/** How far off a way is, or for a hit how many tiles it took. */
export function scoreText({ distance = 0, tiles = 0 }: { distance?: number; tiles?: number }): string {
  return distance > 0 ? t("page.target.away", { distance }) : t("page.target.tiles", { tiles });
}

export function scoreOf(target: number, { steps, value }: Way): string {
  return scoreText({ distance: Math.abs(value - target), tiles: steps.length + 1 });
}

/** It stands opposite the clock: the level, until somebody among several has a hit. */
export function progressText({ settings: { level }, round }: RoomOf<"target">): string {
  return round && round.playing > 1 && round.hits > 0
    ? t("page.target.hits", { hits: round.hits, playing: round.playing })
    : t("page.modes.levelNumber", { level });
}
