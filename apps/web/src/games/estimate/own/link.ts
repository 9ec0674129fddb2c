// A set rides whole in a link's fragment, which no server sees or stores: `1.PACKED.CHECK`.

import { hash } from "@numberhall/rules";
import { OWN_LIMITS, parseOwnQuestion, type OwnQuestion } from "@numberhall/rules/estimate";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { titleOf, type ReadySet } from "./set.ts";

const VERSION = "1";
const CHECK_DIGITS = 8;
/** The largest set is smaller than this, even if none of it could be packed. */
const MOST_BYTES = 65_536;
const MOST_LETTERS = MOST_BYTES * 1.5;

export type LinkProblem = "cut" | "damaged" | "large" | "newer";

/** The check is last and in hex, so a link that was cut shows it, and none ends in a sign that a chat would leave out. */
export function fragmentOf({ title, questions }: ReadySet): string {
  const rows = questions.map(({ text, answer, min, max, unit }) => [
    text,
    answer,
    min,
    max,
    ...(unit ? [unit] : []),
  ]);
  const bytes = deflateSync(strToU8(JSON.stringify([title, ...rows])), { level: 9 });
  const packed = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return [VERSION, packed, hash(packed).slice(0, CHECK_DIGITS)].join(".");
}

function unpacked(packed: string): ReadySet | LinkProblem {
  const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
  // What does not fit is dropped, so a small link cannot fill the memory.
  const json = inflateSync(bytes, { out: new Uint8Array(MOST_BYTES + 1) });
  if (json.length > MOST_BYTES) return "large";
  const [title, ...rows] = JSON.parse(strFromU8(json)) as unknown[][];
  if (rows.length > OWN_LIMITS.questions) return "large";
  const questions: OwnQuestion[] = [];
  for (const [text, answer, min, max, unit] of rows) {
    const question = parseOwnQuestion({ text, answer, min, max, unit }, questions.length + 1);
    if (!question.ok) return "damaged";
    questions.push(question.value);
  }
  return typeof title === "string" && questions.length > 0 ? { title: titleOf(title), questions } : "damaged";
}

export function setIn(fragment: string): ReadySet | LinkProblem {
  if (fragment.length > MOST_LETTERS) return "large";
  // An e-mail folds a long line, and a sentence puts its full stop after it.
  const [version = "", packed = "", check = ""] = fragment.replace(/%(20|0A|0D)|\s/gi, "").split(".");
  if (version !== VERSION) return /^\d+$/.test(version) && check ? "newer" : "damaged";
  if (check.length < CHECK_DIGITS) return "cut";
  if (!check.startsWith(hash(packed).slice(0, CHECK_DIGITS))) return "damaged";
  try {
    return unpacked(packed);
  } catch {
    return "damaged";
  }
}
