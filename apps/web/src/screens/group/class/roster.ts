// Reads a class list as teachers paste it. Whatever it leaves out or guesses is shown before anything is saved.

import { charactersOf, NAME_CHARACTERS, parseName } from "@numberhall/rules";
import { dsvFormat } from "d3-dsv";
import { fitted, isPlainlySurname, isWholeName } from "./roster-names.ts";

/** What two cells on a line are. With `each`, every cell is a pupil. */
export const READINGS = ["first-last", "last-first", "each"] as const;
export type Reading = (typeof READINGS)[number];

export interface RosterLine {
  name: string;
  /** Why it is not taken for a new pupil. */
  skipped?: "heading" | "known";
  /** What was done to the name. */
  changed?: "namesake" | "shortened";
}

export interface Roster {
  lines: RosterLine[];
  /** Set if the list could be read in another way. */
  reading?: Reading;
}

/** A line before its name is made to fit. */
interface Found extends RosterLine {
  surname?: string;
}

const HEADINGS = {
  first:
    /^((legal |preferred |student |pupil )?(first|given|fore|christian) ?(names?)?|vorname|prenom|nombres?|primeiro nome|الاسم الاول|名)$/,
  last: /^((legal |preferred |student |pupil )?(last|family|sur) ?(names?)?|(nach|familien)name|nom de famille|apellidos?|sobrenome|apelido|اللقب|اسم العايلة|उपनाम|姓)$/,
  whole:
    /^((full |student'?s? |pupil'?s? |child'?s? )?names?|students?|pupils?|child(ren)?|nom|nome|alumnos?|alunos?|eleves?|schuler(in)?|الاسم|नाम|姓名)$/,
};
const SURNAME_FIRST = /^(last|sur|family|nach) ?(name)?\W+(first|fore|given|vor) ?(name)?$/;
const TITLE =
  /\d|[:=`]|\b(class|year|grade|register|roster|list|period|homeroom|total|klasse|classe|clase|turma|liste?a?)\b|班/;
const NO_NAME = /^(m|f|w|male|female|boy|girl|yes|no|true|false|present|absent|active|男|女)$/;
const MARKER = /^(\(?#?\p{Nd}{1,3}\s*[.):、–-]+\s*|#?\p{Nd}{1,3}\s+|[-–*•·▪◦]\s*)(?=\p{L})/u;
/** Headings are looked for in this many lines. */
const TOP_LINES = 8;
/** Few classes fill more lines than this with two pupils on each, so a longer list has "García López, María José". */
const MOST_PAIRS = 20;
/** With fewer whole names than this, a single word above them may well be a pupil. */
const WHOLE_NAMES_UNDER_TITLE = 3;

function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0653-\u0655]/g, "")
    .replace(/[\s_]+/g, " ")
    .replace(/[:*]$/, "")
    .toLowerCase();
}

function isName(cell: string): boolean {
  return /\p{L}/u.test(cell) && !/@|\p{Nd}.*\p{Nd}|^\p{Nd}|^\p{L}\p{Nd}$/u.test(cell);
}

function rowsIn(text: string): { rows: string[][]; delimiter: string } {
  const lines = text.split(/[\r\n\u2028]+/);
  const isUsual = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length * 2 >= lines.filter((line) => line.trim()).length;
  const delimiter = ["\t", ";", "|", "，", "、", "،"].find(isUsual) ?? ",";
  // A quoted cell can span lines, but a quote that never closes must not swallow the rest.
  const pieces = text.split('"').length % 2 === 1 ? [lines.join("\n")] : lines;
  const rows = pieces
    .flatMap((line) => dsvFormat(delimiter).parseRows(line.replace(/^[ \ufeff]+/gm, "")))
    .map((cells) =>
      cells.map((cell) =>
        cell
          .replace(/[\s\u200b]+/g, " ")
          .replace(/\*\*(.+?)\*\*/g, "$1")
          .trim(),
      ),
    )
    .filter((cells) => cells.some((cell) => /\p{L}/u.test(cell)));
  return { rows, delimiter };
}

function unmarked(cell: string): string {
  return cell.replace(MARKER, "").replace(/^"(.*)"$/, "$1");
}

/** A class can be called anything, so its name is known by how it differs from the rows below, markers included. */
function opensWithTitle([top = [], ...below]: readonly string[][], className: string): boolean {
  const [title = "", ...others] = [top, ...below].map((cells) => cells.find(Boolean) ?? "");
  const [next] = others;
  if (next === undefined) return false;
  const isAlone = top.filter(Boolean).length === 1;
  const isNumberOne = (cell: string): boolean => MARKER.test(cell) && /^\D{0,2}1\D/.test(cell);
  // "Sam 2" is a pupil if there is another Sam, and so is "Sam (2)" in any list.
  const hasOnlyNumber =
    /\p{Nd}/u.test(title.replace(/^\d+[.)]|\(\d\)$/, "")) &&
    others.every((cell) => !/\p{Nd}/u.test(cell) && cell.split(" ")[0] !== title.split(" ")[0]);
  const names = below.flat().map(unmarked).filter(isName);
  const isOnlyWord =
    isAlone && !title.includes(" ") && names.length >= WHOLE_NAMES_UNDER_TITLE && names.every(isWholeName);
  return (
    (className !== "" && folded(title) === folded(className)) ||
    /\p{L}['’]s /u.test(title) ||
    (isNumberOne(next) && !isNumberOne(title)) ||
    hasOnlyNumber ||
    isOnlyWord
  );
}

/** Whether lines such as "Ana Díaz, Ben Li" hold several pupils each. A line that has a number or a bullet holds one. */
function holdsWholeNames(rows: readonly string[][]): boolean {
  const cells = rows.map((row) => row.filter(Boolean)).flatMap((row) => (row.length > 1 ? row : []));
  return (
    rows.length <= MOST_PAIRS &&
    cells.length > 0 &&
    cells.every((cell) => isName(cell) && isWholeName(cell) && !MARKER.test(cell))
  );
}

/** Particles show which column has the surnames. Without any, a comma and a space usually follow a surname. */
function orderOf(text: string, rows: readonly string[][], columns: readonly number[]): Reading {
  const [left = 0, right = 0] = columns.map(
    (column) => rows.filter((cells) => isPlainlySurname(cells[column] ?? "")).length,
  );
  const isSurnameFirst = left === right ? /^[^\t;\n"]*\p{L}, \p{L}[^\t;\n]*$/mu.test(text) : left > right;
  return isSurnameFirst ? "last-first" : "first-last";
}

/** The columns that a row of headings gives for the name, the first name first. */
function headedColumns(cells: readonly string[]): number[] {
  const [first, last, whole] = Object.values(HEADINGS).map((heading) =>
    cells.findIndex(
      (cell) =>
        heading.test(folded(cell)) || (heading === HEADINGS.whole && SURNAME_FIRST.test(folded(cell))),
    ),
  ) as [number, number, number];
  // Beside a first name, "Name" or "Nom" is the surname. Beside a surname, it is the first name.
  return (first >= 0 ? [first, last >= 0 ? last : whole] : [whole, last]).filter((column) => column >= 0);
}

/** Without headings, the first two columns that mostly hold names. */
function nameColumns(rows: readonly string[][]): number[] {
  const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
  const holdsNames = (column: number): boolean => {
    const cells = rows.flatMap((row) => row[column] || []);
    return cells.filter((cell) => isName(cell) && !NO_NAME.test(folded(cell))).length * 2 > cells.length;
  };
  return Array.from({ length: width }, (_, column) => column).filter(holdsNames);
}

/** A single cell can hold "Surname, First" too. */
function nameIn(cell: string): Found {
  const [surname = "", ...given] = cell.split(/\s*,\s*/);
  const name = [...given.toReversed(), surname].join(" ").trim();
  return given.some(Boolean) ? { name, surname } : { name };
}

function joined(parts: readonly string[]): Found {
  return parts.every((part) => /^[\p{Script=Han}\p{Script=Hangul}]+$/u.test(part))
    ? { name: parts.toReversed().join("") }
    : { name: parts.join(" "), surname: parts.at(-1) };
}

/** A name that the class has already is left out once for each pupil who has it, so that a list can be pasted again. */
function toldApart(found: readonly Found[], known: readonly string[]): RosterLine[] {
  const [inClass, taken] = [new Set(known.map(folded)), new Set<string>()];
  return found.map((line) => {
    const clean = parseName(fitted(line.name, NAME_CHARACTERS, line.surname));
    if (line.skipped || !clean.ok) return { name: line.name, skipped: "heading" };
    let name = clean.value;
    for (let tag = 2; taken.has(folded(name)); tag++)
      name = `${fitted(clean.value, NAME_CHARACTERS - 5)} (${tag})`;
    taken.add(folded(name));
    if (inClass.has(folded(name))) return { name, skipped: "known" };
    if (name !== clean.value) return { name, changed: "namesake" };
    return charactersOf(line.name).length > NAME_CHARACTERS ? { name, changed: "shortened" } : { name };
  });
}

/** `className` lets a first row that repeats it be left out, however much it looks like a pupil. */
export function readRoster(
  text: string,
  known: readonly string[] = [],
  chosen?: Reading,
  className = "",
): Roster {
  const { rows: marked, delimiter } = rowsIn(text);
  const rows = marked.map((cells) => cells.map(unmarked));
  const headingAt = rows.slice(0, TOP_LINES).findLastIndex((cells) => headedColumns(cells).length > 0);
  const isTitle = (cells: string[]): boolean =>
    cells.filter(Boolean).length < 3 &&
    TITLE.test(folded(cells.find((cell) => /\p{L}/u.test(cell)) ?? "").replace(/^(\p{L}+) \(?\d\)?$/u, "$1"));
  // A heading that stands alone may be over a whole table, and so says nothing about its columns.
  const headings = rows[headingAt] ?? [];
  const headed = headings.filter(Boolean).length > 1 ? headedColumns(headings) : [];
  const bodyAt = headingAt < 0 && opensWithTitle(marked, className) ? 1 : headingAt + 1;
  const isInBody = (_cells: string[], index: number): boolean =>
    index >= bodyAt && !isTitle(rows[index] ?? []);
  const body = rows.filter(isInBody);
  const columns = headed.length > 0 ? headed : nameColumns(body);
  // One line with several names on it, or lines of uneven length, are a list and not a table.
  const isList =
    (columns.length > 2 && (body.length === 1 || body.some((cells) => cells.length !== body[0]?.length))) ||
    (delimiter === "," && holdsWholeNames(marked.filter(isInBody)));
  const isAmbiguous = headed.length === 0 && columns.length > 1;
  const guessed = isList ? "each" : orderOf(text, body, columns);
  const reading = isAmbiguous ? (chosen ?? guessed) : undefined;

  // Above a table, lines with a single cell are its title.
  const tableAt = rows.findIndex((cells) => columns.filter((column) => cells[column]).length > 1);
  const isTable =
    tableAt >= 0 &&
    tableAt < rows.length - tableAt &&
    rows.slice(tableAt).every((cells) => cells.length > 1 || isTitle(cells));

  const found = rows.flatMap((cells, index): Found[] => {
    const parts = columns.flatMap((column) => cells[column] || []);
    const isRepeat = headingAt >= 0 && cells.join() === headings.join();
    if (
      !isInBody(cells, index) ||
      (isTable && !isList && headingAt < 0 && index < tableAt) ||
      isRepeat ||
      parts.length === 0
    )
      return [{ name: cells.filter(Boolean).join(" "), skipped: "heading" }];
    if (reading === "each") return parts.map(nameIn);
    const two = parts.slice(0, 2);
    if (two.length === 1) return two.map(nameIn);
    return [joined(reading === "last-first" ? two.toReversed() : two)];
  });
  return { lines: toldApart(found, known), reading };
}
