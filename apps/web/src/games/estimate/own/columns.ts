// Finds the columns of a table of questions, by their headings in any of the page's languages or else by what they hold.

import { NO_COLUMN, type Fields } from "../../../components/table/pick.ts";
import type { Cells } from "../../../components/table/table.ts";
import { isNumeric, readNumber } from "./numbers.ts";

export const FIELDS = ["text", "answer", "unit", "min", "max"] as const;
type Field = (typeof FIELDS)[number];

/** Each names its field anywhere in a heading. "Lowest answer" and "Answer unit" are no answers, so the order matters. */
const WORDS: [Field, string][] = [
  ["unit", "unit units unidad unidades unité unités einheit unidade الوحدة وحدة इकाई मात्रक 单位"],
  ["min", "min minimum lowest lower mínimo untergrenze الأدنى أدنى न्यूनतम 最小 下限"],
  ["max", "max maximum highest upper máximo obergrenze الأقصى الأعلى أقصى अधिकतम 最大 上限"],
  [
    "answer",
    "answer answers solution respuesta respuestas solución réponse réponses antwort antworten lösung resposta respostas " +
      "gabarito الإجابة إجابة الجواب جواب उत्तर जवाब 答案",
  ],
  [
    "text",
    "question questions prompt pregunta preguntas frage fragen aufgabe pergunta perguntas questão السؤال سؤال الأسئلة " +
      "प्रश्न सवाल 问题 题目",
  ],
];
/** These name it only as the whole heading. */
const WHOLE_WORDS: [Field, string][] = [
  ["min", "from low start left desde de von من से 从 起点"],
  ["max", "to high end right hasta a à bis até إلى तक 到 终点"],
  ["answer", "value result correct valor resultado valeur résultat wert ergebnis القيمة मान 数值"],
  ["text", "q text texto texte"],
];
const TOTALS =
  "total totals sum average suma promedio somme moyenne summe gesamt soma média المجموع कुल योग 合计 总计";
/** A title and its notes are looked for in this many rows. */
const TOP_ROWS = 20;
const HEADING_WORDS = 6;
/** A column of longer words beside the answers is more likely their topics than their units. */
const UNIT_LETTERS = 7;
const ASKS = /[?？؟]/;

/** In small letters, without accents, and without what is in brackets. */
function wordsOf(text: string): string[] {
  const plain = text
    .replace(/[(（[].*/, "")
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u064b-\u065f]/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
}

function fieldNamed(heading: string): Field | undefined {
  const words = wordsOf(heading);
  if (words.length > HEADING_WORDS || ASKS.test(heading)) return undefined;
  const has = (word: string): boolean =>
    /\p{sc=Han}/u.test(word) ? words.some((each) => each.includes(word)) : words.includes(word);
  return (WORDS.find(([, list]) => wordsOf(list).some(has)) ??
    WHOLE_WORDS.find(([, list]) => wordsOf(list).includes(words.join(" "))))?.[0];
}

function namesFields(cells: Cells): boolean {
  const fields = cells.map(fieldNamed);
  const [hasText, hasAnswer] = [fields.includes("text"), fields.includes("answer")];
  const isRow = cells.filter(Boolean).length > 1 && !cells.some(isNumeric);
  return cells.length === 1
    ? hasText && wordsOf(cells[0] ?? "").length === 1
    : (hasText && hasAnswer) || (isRow && (hasText || hasAnswer));
}

/** Above the first question there may be a title, notes, and headings that are not known here. */
function startOf(rows: readonly Cells[]): number {
  const top = rows.slice(0, TOP_ROWS);
  const isQuestion = (cells: Cells): boolean =>
    cells.some((cell) => ASKS.test(cell)) || (cells.filter(Boolean).length > 1 && cells.some(isNumeric));
  const named = top.findIndex((cells) => namesFields(cells));
  // A title such as "Quiz, 2024" looks like a question, and is told from one only by the headings below it.
  if (named >= 0 && (top[named]?.filter(fieldNamed).length ?? 0) > 1) return named + 1;
  const first = top.findIndex(isQuestion);
  return first >= 0 && (top[0]?.length ?? 0) > 1 ? first : named + 1;
}

const isMost = (rows: readonly Cells[], test: (cells: Cells) => boolean): boolean =>
  rows.filter(test).length * 2 > rows.length;

export function holdsNumbers(rows: readonly Cells[], column: number): boolean {
  return isMost(rows, (cells) => isNumeric(cells[column] ?? ""));
}

/** Of three columns of numbers, the answers are those that lie between the other two. */
function inOrder(rows: readonly Cells[], columns: readonly number[]): number[] | undefined {
  const valueIn = (cell = ""): number => {
    const reading = readNumber({ text: cell, mark: "." });
    return reading.problem ? NaN : reading.value;
  };
  const isBelow = (a: number, b: number): boolean =>
    isMost(rows, (cells) => valueIn(cells[a]) < valueIn(cells[b]));
  const sorted = columns.toSorted((a, b) => (isBelow(a, b) ? -1 : 1));
  const [min = 0, answer = 0, max = 0] = sorted;
  return columns.length === 3 && max > min && isBelow(min, answer) && isBelow(answer, max)
    ? sorted
    : undefined;
}

function find(rows: readonly Cells[]): { start: number; columns: number[] } {
  const start = startOf(rows);
  const [headings = [], body] = [rows[start - 1], rows.slice(start)];
  const all = [...(rows[0] ?? []).keys()];
  const isHeaded = namesFields(headings);
  const under = (field: Field): number[] =>
    all.filter((column) => isHeaded && fieldNamed(headings[column] ?? "") === field);
  const cellsIn = (column: number): string[] => body.flatMap((cells) => cells[column] || []);
  const only = (columns: readonly number[]): number | undefined =>
    columns.length === 1 ? columns[0] : undefined;

  const [unit, min, max] = [only(under("unit")), only(under("min")), only(under("max"))];
  const letters = (column: number): number =>
    cellsIn(column)
      .filter((cell) => !isNumeric(cell))
      .join("").length;
  const isCounting = (column: number): boolean =>
    cellsIn(column).every((cell, at) => parseInt(cell) === at + 1);
  const free = all.filter((column) => ![unit, min, max, ...under("answer")].includes(column));
  const asking = (column: number): number => cellsIn(column).filter((cell) => ASKS.test(cell)).length;
  const [text] = (under("text").length > 0 ? under("text") : free).toSorted(
    (a, b) => asking(b) - asking(a) || letters(b) - letters(a),
  );
  const others = free.filter((column) => column !== text);
  const numeric = others.filter((column) => holdsNumbers(body, column));
  const figures = numeric.filter(
    (column) => column > (text ?? 0) || numeric.length === 1 || !isCounting(column),
  );
  const ordered = under("answer").length === 0 ? inOrder(body, figures) : undefined;
  const answer =
    under("answer").length > 0
      ? (only(under("answer")) ?? only(under("answer").filter((column) => holdsNumbers(body, column))))
      : (ordered?.[1] ?? only(figures) ?? only(others));
  const beside = others.find(
    (column) =>
      column === (answer ?? NaN) + 1 &&
      (!isHeaded || !headings[column]) &&
      cellsIn(column).every((cell) => !isNumeric(cell)) &&
      letters(column) <= UNIT_LETTERS * cellsIn(column).length,
  );
  const columns = [text, answer, unit ?? beside, min ?? ordered?.[0], max ?? ordered?.[2]];
  return { start, columns: columns.map((column) => column ?? NO_COLUMN) };
}

export const QUESTION_FIELDS: Fields = {
  needed: 2,
  find,
  isOdd: (cells) =>
    cells.some((cell) => !/\p{Nd}/u.test(cell) && wordsOf(TOTALS).includes(wordsOf(cell).join(" "))) &&
    !cells.some((cell) => ASKS.test(cell)),
};
