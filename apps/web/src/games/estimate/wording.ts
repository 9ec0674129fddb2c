// A question and its truth in words, for headings, captions and screen readers.
import { charactersOf } from "@numberhall/rules";
import { valueOf, type Mark, type Question, type Reveal } from "@numberhall/rules/estimate";
import { nameText } from "../../app/names.ts";
import { expressionText, numberText } from "../../app/numbers.ts";
import { sentences, t, type Message } from "../../app/text.ts";
import type { Named } from "../../components/players.ts";
import { guideOf, isSum, positionOf, POSITIONS, shareOf, showsValue, ticksOf, tidy } from "./numbers.ts";
import { thingOf } from "./things.ts";

const NAME_LETTERS = 12;

/** A name to go by a character, which tells namesakes apart: a long one's first word, or the start of that. */
export function shortName({ name, tag }: Named): string {
  const whole = nameText(name);
  const letters = charactersOf(
    charactersOf(whole).length > NAME_LETTERS ? (whole.split(" ")[0] ?? whole) : whole,
  );
  const short =
    letters.length > NAME_LETTERS ? `${letters.slice(0, NAME_LETTERS - 1).join("")}…` : letters.join("");
  return tag ? `${short} (${tag})` : short;
}

export function promptText(prompt: Message | undefined): string {
  return prompt ? t(prompt) : "";
}

export function amountText({ unit }: Question, value: number): string {
  if (!unit) return numberText(value);
  return numberText(value) + (/^[%°]/.test(unit) ? "" : " ") + unit;
}

export function endsOf(question: Question): [low: string, high: string] {
  const { kind, low, high, min, max } = question;
  return kind === "scale"
    ? [promptText(low), promptText(high)]
    : [numberText(min), amountText(question, max)];
}

/** Where a marker is, for someone who cannot see it. It gives away no more than the picture does. */
export function placeText(question: Question, value: number): string {
  if (showsValue(question)) return amountText(question, value);
  return t("page.estimate.marker.position", { position: positionOf(question, value), positions: POSITIONS });
}

/** The question itself, without whom it is about. */
export function questionText(question: Question): string {
  const { kind, expression = "", prompt, text } = question;
  if (kind === "line") return t("page.estimate.ask.line", { expression: expressionText(expression) });
  if (kind === "dots") return t("page.estimate.ask.dots", { thing: thingOf(question) });
  if (kind === "friend") return promptText(prompt);
  if (kind === "own") return text ?? t("page.estimate.ask.own");
  const [low, high] = endsOf(question);
  return t("page.estimate.ask.scale", { low, high });
}

export function truthText({ question, truth }: Pick<Reveal, "question" | "truth">): string {
  const { kind, expression = "" } = question;
  if (kind !== "line" && kind !== "scale")
    return t("page.estimate.truth.value", { value: amountText(question, truth) });
  if (isSum(expression)) return t("page.estimate.truth.value", { value: numberText(truth) });
  return t("page.estimate.truth.place", { percent: Math.round(100 * shareOf(question, truth)) });
}

/** How near a player's marker was and on which side, or why they have none. */
export function markText({ question, truth }: Reveal, { playerId, value, accuracy }: Mark): string {
  if (accuracy === undefined)
    return t("page.estimate.verdict.average", { subject: playerId === question.subjectId });
  if (value === undefined) return t("page.estimate.verdict.none");
  const near = accuracy >= 98 ? "exact" : accuracy >= 80 ? "close" : accuracy >= 50 ? "fair" : "far";
  const side =
    question.kind === "scale" ? (value < truth ? "left" : "right") : value < truth ? "low" : "high";
  return sentences(
    t("page.estimate.verdict.near", { near }),
    near !== "exact" && t("page.estimate.verdict.side", { side }),
  );
}

/** How to find the truth next time, where there is a way. */
export function tipText(question: Question): string {
  const { kind, expression = "", min, max } = question;
  if (kind !== "line") return kind === "dots" ? t("page.estimate.tip.dots") : "";
  const { step, fraction } = guideOf(question);
  if (fraction) {
    const { whole = 0, above, below } = fraction;
    return t("page.estimate.tip.fraction", { parts: below, count: above, from: whole, wholes: max });
  }
  const truth = tidy(valueOf(expression));
  const value = Number(truth.toFixed(3));
  const marks = [min, ...ticksOf(question, step), max];
  const [low = min, high = max] = [
    marks.findLast((mark) => mark <= truth),
    marks.find((mark) => mark >= truth),
  ];
  const [written, plain] = [expressionText(expression), numberText(value)];
  return sentences(
    written !== plain &&
      t("page.estimate.tip.equals", { expression: written, value: plain, about: value !== truth }),
    t("page.estimate.tip.marks", {
      step: numberText(step),
      value: plain,
      on: low === high,
      low: numberText(low),
      high: numberText(high),
    }),
  );
}
