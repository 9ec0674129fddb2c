// What the shape of a list says about its rows. No word is judged by its meaning, and what is open is left to be asked.

import type { Cells } from "./table.ts";

export interface Row {
  cells: Cells;
  /** An empty row was above it. */
  followsGap: boolean;
  /** In the sheet or the text, from 1. */
  number: number;
  isNumber: readonly boolean[];
}

/** What the caller expects above the list, such as the name of a class and the word "Name". */
export interface Expected {
  title: string;
  heading: string;
}

export interface Top {
  /** How many rows are plainly above the list. */
  rows: number;
  /** Whether the list plainly begins with the next. */
  isCertain: boolean;
}

/** Titles and headings are looked for in this many rows. */
const TOP_ROWS = 10;
/** A line that is this near above a title may be part of it. */
const TITLE_LINES = 4;
/** As long as "100.0". */
const LONGEST_MARK = 5;
const NUMBERING = /^(?:[(#]?\p{Nd}+(?:\s*[.):、–-]+\s*|\s+)|[-–*•·▪◦]\s*)(?=\p{L})/u;

/** A cell without its number or bullet, e-mail address, or long numbers such as an id or a date, and those apart. */
function wordsIn(cell: string): { words: string; rest: string[] } {
  const numbering = NUMBERING.exec(cell)?.[0] ?? "";
  const tokens = cell
    .slice(numbering.length)
    .replace(/<[^<>]*>/g, " $& ")
    .split(" ");
  const isOther = (token: string): boolean =>
    /.@./.test(token) || (!/\p{L}/u.test(token) && /\p{Nd}.*\p{Nd}.*\p{Nd}/u.test(token));
  const words = tokens.filter((token) => token && !isOther(token)).join(" ");
  return {
    words: words.replace(/[ ,;–-]+$/, ""),
    rest: [numbering.trim(), ...tokens.filter(isOther)].filter(Boolean),
  };
}

/** A name ends at a date, an id or an address. In a line from a PDF, the words after that are another column's. */
export function nameIn(cell: string): ReturnType<typeof wordsIn> {
  const tokens = cell.replace(/ ?</g, " <").split(" ");
  const isLong = (text: string): boolean => /.@./.test(text) || (text.match(/\p{Nd}/gu) ?? []).length > 2;
  const start = tokens.findIndex((token) => /\p{L}/u.test(token) && !isLong(token));
  if (start < 0) return wordsIn(cell);
  const next = tokens.findIndex((token, at) => at > start && /^\P{L}*\p{Nd}|.@./u.test(token));
  const end = next > 0 && isLong(tokens.slice(next).join(" ")) ? next : tokens.length;
  const { words, rest } = wordsIn(tokens.slice(start, end).join(" "));
  return { words, rest: [...tokens.slice(0, start), ...rest, ...tokens.slice(end)].filter(Boolean) };
}

export function hasWords(cell: string): boolean {
  return /\p{L}/u.test(wordsIn(cell).words);
}

export const same = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();
const filled = (cells: Cells): number => cells.filter(Boolean).length;

function isUsual<T>(items: readonly T[], test: (item: T) => unknown): boolean {
  return items.length > 0 && items.filter(test).length * 2 >= items.length;
}

/** The columns that most rows fill. */
function usualColumns(rows: readonly Cells[]): number[] {
  return [...(rows[0] ?? []).keys()].filter((column) => isUsual(rows, (cells) => cells[column]));
}

/** How many rows stand apart at the top, over a run that is at least as long. */
function rowsAboveGap(rows: readonly Row[]): number {
  const [first = 0, second = rows.length] = rows.flatMap((row, index) =>
    index > 0 && row.followsGap ? index : [],
  );
  return first < TOP_ROWS && Math.max(2, first) <= second - first ? first : 0;
}

function topOfList(rows: readonly Row[], { title, heading }: Expected, isTable: boolean): Top {
  const lines = rows.map(({ cells }) => cells[0] ?? "");
  const words = lines.map((line) => wordsIn(line).words.toLowerCase().split(" "));
  const isNumbered = (line: string): boolean => NUMBERING.test(line);
  const marks = [wordsIn, nameIn].map((read) => (line: string) => /[:：=\p{Nd}]/u.test(read(line).words));
  const isTitle = (line: string, index: number): boolean => {
    if (same(line, title) || same(line, heading)) return true;
    const below = lines.slice(index + 1);
    // "Sam 2" belongs to a list that has another Sam.
    if (words.slice(index + 1).some(([first]) => same(line.replace(/ \(?\d\)?$/, ""), first ?? "")))
      return false;
    return (
      below.length > 0 &&
      (isNumbered(line) !== isUsual(below, isNumbered) ||
        marks.some((has) => has(line) && !isUsual(below, has)))
    );
  };
  const apart = rowsAboveGap(rows);
  let top = apart === 1 || lines.slice(0, apart).some(isTitle) ? apart : 0;
  while (top < TOP_ROWS && top < lines.length - 1 && isTitle(lines[top] ?? "", top)) top++;

  const [first = [], ...others] = words.slice(top);
  const lengths = others.map(({ length }) => length);
  const standsOut =
    lines.some((line, index) => index > top && index < top + TITLE_LINES && isTitle(line, index)) ||
    [title, heading].some((word) => ` ${first.join(" ")} `.includes(` ${word.toLowerCase()} `)) ||
    (others.length > 1 &&
      (first.length > Math.max(...lengths) + 1 || (first.length === 1 && !lengths.includes(1))));
  const isSettled =
    others.length === 0 || isNumbered(lines[top] ?? "") || same(lines[top - 1] ?? "", heading);
  return { rows: top, isCertain: isSettled || !(isTable || standsOut || apart > top) };
}

function topOfTable(rows: readonly Cells[], { heading }: Expected): Top {
  const usual = usualColumns(rows);
  const isFull = (cells: Cells = []): boolean => usual.every((column) => cells[column]);
  const isHeading = (cells: Cells, index: number): boolean => {
    const below = rows.slice(index + 1);
    const figures = usual.filter(
      (column) =>
        below.length > 0 && below.filter((row) => hasWords(row[column] ?? "")).length * 2 < below.length,
    );
    const isOverFigures = figures.length > 0 && figures.every((column) => hasWords(cells[column] ?? ""));
    return (
      filled(cells) > 1 && (cells.some((cell) => same(cell, heading)) || (isFull(cells) && isOverFigures))
    );
  };
  const headingAt = rows.slice(0, TOP_ROWS).findIndex(isHeading);
  // A full row above it may be part of the list.
  const top = rows.slice(0, Math.max(0, headingAt)).some((cells) => isFull(cells) && usual.length > 1)
    ? 0
    : headingAt + 1;
  const first = rows[top] ?? [];
  const isNumbered = rows.slice(top, top + 2).every(([cell = ""], index) => parseInt(cell) === index + 1);
  // A word over one column of marks may be a pupil's "absent". Over ids, dates or addresses it is a heading.
  const above = rows[top - 1] ?? [];
  const figures = [...above.keys()].filter(
    (column) => hasWords(above[column] ?? "") && !hasWords(first[column] ?? ""),
  );
  const isPlain =
    above.some((cell) => same(cell, heading)) ||
    figures.length > 1 ||
    figures.some((column) => column === 0 || (first[column] ?? "").length > LONGEST_MARK);
  const followsHeading = isPlain && isFull(first) && !isHeading(first, top);
  return { rows: top, isCertain: followsHeading || isNumbered || rows.length - top < 2 };
}

export function topOf(rows: readonly Row[], expected: Expected, isTable: boolean): Top {
  const cells = rows.map((row) => row.cells);
  return (cells[0]?.length ?? 0) > 1 ? topOfTable(cells, expected) : topOfList(rows, expected, isTable);
}

/** For each row of a list, whether it is so unlike the others that it may be a total, a note or a subheading. */
export function oddRows(rows: readonly Cells[]): boolean[] {
  const usual = usualColumns(rows);
  const lastFull = rows.findLastIndex((cells) => usual.every((column) => cells[column]));
  const isLabelled = (cells: Cells): boolean => cells.some((cell) => /[:：=]/.test(wordsIn(cell).words));
  const isLabelUsual = isUsual(rows, isLabelled);
  const hasFigure = ([cell = ""]: Cells): boolean => /\p{Nd}/u.test(cell);
  const lastPlain = isUsual(rows, hasFigure) ? rows.length : rows.findLastIndex((cells) => !hasFigure(cells));
  return rows.map((cells, index) =>
    cells.length > 1
      ? (lastFull >= 0 && index > lastFull) || (usual.length > 2 && filled(cells) === 1)
      : (isLabelled(cells) && !isLabelUsual) || index > lastPlain,
  );
}
