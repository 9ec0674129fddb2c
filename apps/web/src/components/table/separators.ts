// Splits text into cells.

import { dsvFormat } from "d3-dsv";
import type { Cells } from "./table.ts";

/** A question mark stays with its question. What follows it is an answer if it begins with a number. */
const AFTER_QUESTION = /([?？؟]) *(?:[-–—:=] +)?(?=[-−+~≈]?\p{Sc}? ?\p{Nd}[^?？؟\r\n]*$)/mu;

/** What parts columns in a list that was typed, or copied from a PDF. Chinese has no space within a cell. */
const TYPED: Record<string, RegExp> = {
  "  ": / {2,}|\u3000+|(\p{sc=Han}) (?=\p{sc=Han})/u,
  "–": / [-–—] /,
  "/": / \/ /,
  ":": /: |：/,
  "( )": /[(（](\p{L}[^()（）]*)[)）]/u,
  "?": AFTER_QUESTION,
};
/** In order of preference, since a cell is far more likely to hold a comma than a tab. */
const SEPARATORS = ["\t", ";", "；", "|", "?", ",", "，", "،", "、", "  ", "–", "/", ":", "( )"];
/** This many lines are enough to tell the separator by. */
const SAMPLE_LINES = 200;

function linesOf(text: string): string[] {
  return text
    .replace(/^\ufeff/, "")
    .split(/\r\n|[\r\n\v\f\u0085\u2028\u2029]/)
    .map((line) => line.replace(/^ +/, ""));
}

/** What a pattern captures ends the cell before it, since Safari 15.4 cannot look behind. Only brackets hold a cell of their own. */
function splitTyped(line: string, separator: string, pattern: RegExp): Cells {
  if (separator !== "  " && separator !== "?") return line.split(pattern);
  return line.replace(new RegExp(pattern, "gu"), "$1\n").split(/\n+/);
}

/** Without a separator, each line is one cell. */
export function split(text: string, separator?: string): Cells[] {
  const lines = linesOf(text);
  if (!separator)
    return lines.map((line) => [
      /^"([^"]|"")*"$/.test(line) ? line.slice(1, -1).replaceAll('""', '"') : line,
    ]);
  const pattern = separator === " " ? /\s+/ : TYPED[separator];
  if (pattern) return lines.map((line) => splitTyped(line.trimEnd(), separator, pattern));
  // A quoted cell can span lines, but a quote that never closes must not swallow the rest.
  const pieces = text.split('"').length % 2 === 1 ? [lines.join("\n")] : lines;
  return pieces.flatMap((piece) =>
    dsvFormat(separator).parseRows(`${piece.replaceAll(`${separator} "`, `${separator}"`)}\n`),
  );
}

/** Those that the text holds at all. */
export function separatorsIn(text: string): string[] {
  return SEPARATORS.filter((separator) => TYPED[separator]?.test(text) ?? text.includes(separator));
}

/**
 * The first that parts half of the lines, or else two of them, or a tab that parts any. A plain list has none.
 * A comma between two digits may be part of a number, and so counts only if nothing else parts the lines.
 */
export function suggestedSeparator(text: string): string | undefined {
  const lines = linesOf(text)
    .filter((line) => line.trim())
    .slice(0, SAMPLE_LINES);
  const sample = lines.join("\n");
  const countsIn = (part: string): { separator: string; all: number; parted: number }[] =>
    separatorsIn(part).map((separator) => {
      const rows = split(part, separator);
      return { separator, all: rows.length, parted: rows.filter((cells) => cells.length > 1).length };
    });
  const counts = countsIn(sample);
  return (
    [...countsIn(sample.replace(/(\p{Nd}),(?=\p{Nd})/gu, "$1")), ...counts].find(
      ({ all, parted }) => parted * 2 >= all,
    ) ?? counts.find(({ separator, parted }) => separator !== ":" && parted > (separator === "\t" ? 0 : 1))
  )?.separator;
}

/** One row for each, if the text is an e-mail's recipients: `Ana <ana@example.org>; "Li, Ben" <ben@example.org>`. */
export function recipientsIn(text: string): Cells[] | undefined {
  // The field's label may come along, and a long field is folded onto indented lines.
  const line = text
    .trim()
    .replace(/^\p{L}+ ?[:：]\s*/u, "")
    .replace(/([;,]) ?\r?\n[ \t]+/g, "$1 ")
    .replace(/[;,]$/, "");
  const pieces = line.slice(0, -1).split(/> ?[;,]/);
  const isList = line.endsWith(">") && !/[\r\n\t]/.test(line) && pieces.length > 1;
  return isList ? pieces.map((piece) => [`${piece.replaceAll('"', "")}>`]) : undefined;
}
