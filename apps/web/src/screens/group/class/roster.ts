// Reads a class list as teachers paste it. Whatever it leaves out or guesses is shown before anything is saved.

import { charactersOf, NAME_CHARACTERS, parseName } from "@numberhall/rules";
import { dsvFormat } from "d3-dsv";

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

function rowsIn(text: string): string[][] {
  const lines = text.split(/[\r\n\u2028]+/);
  const isUsual = (mark: string): boolean =>
    lines.filter((line) => line.includes(mark)).length * 2 >= lines.filter((line) => line.trim()).length;
  const delimiter = ["\t", ";", "|", "，", "、", "،"].find(isUsual) ?? ",";
  // A quoted cell can span lines, but a quote that never closes must not swallow the rest.
  const pieces = text.split('"').length % 2 === 1 ? [lines.join("\n")] : lines;
  return pieces
    .flatMap((line) => dsvFormat(delimiter).parseRows(line.replace(/^[ \ufeff]+/gm, "")))
    .map((cells) =>
      cells.map((cell) =>
        cell
          .replace(/[\s\u200b]+/g, " ")
          .trim()
          .replace(MARKER, "")
          .replace(/^"(.*)"$/, "$1"),
      ),
    )
    .filter((cells) => cells.some((cell) => /\p{L}/u.test(cell)));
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
function nameIn(cell: string): string {
  return cell
    .split(/\s*,\s*/)
    .toReversed()
    .join(" ")
    .trim();
}

function joined(parts: readonly string[]): string {
  return parts.every((part) => /^[\p{Script=Han}\p{Script=Hangul}]+$/u.test(part))
    ? parts.toReversed().join("")
    : parts.join(" ");
}

function fitted(whole: string, room: number): string {
  const [first = "", ...others] = whole.split(" ");
  const initial = charactersOf(others.at(-1) ?? "")[0];
  const forms = [whole, `${first} ${others.at(-1) ?? ""}`, initial ? `${first} ${initial}.` : first];
  return (
    forms.find((form) => charactersOf(form).length <= room) ?? charactersOf(first).slice(0, room).join("")
  );
}

/** A name that the class has already is left out once for each pupil who has it, so that a list can be pasted again. */
function toldApart(found: readonly RosterLine[], known: readonly string[]): RosterLine[] {
  const [inClass, taken] = [new Set(known.map(folded)), new Set<string>()];
  return found.map((line) => {
    const clean = parseName(fitted(line.name, NAME_CHARACTERS));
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

export function readRoster(text: string, known: readonly string[] = [], chosen?: Reading): Roster {
  const rows = rowsIn(text);
  const headingAt = rows.slice(0, TOP_LINES).findLastIndex((cells) => headedColumns(cells).length > 0);
  const isTitle = (cells: string[]): boolean =>
    cells.filter(Boolean).length < 3 &&
    TITLE.test(folded(cells.find((cell) => /\p{L}/u.test(cell)) ?? "").replace(/^(\p{L}+) \(?\d\)?$/u, "$1"));
  // A heading that stands alone may be over a whole table, and so says nothing about its columns.
  const headings = rows[headingAt] ?? [];
  const headed = headings.filter(Boolean).length > 1 ? headedColumns(headings) : [];
  const body = rows.slice(headingAt + 1).filter((cells) => !isTitle(cells));
  const columns = headed.length > 0 ? headed : nameColumns(body);
  // One line with several names on it, or lines of uneven length, are a list and not a table.
  const isList =
    columns.length > 2 && (body.length === 1 || body.some((cells) => cells.length !== body[0]?.length));
  const isAmbiguous = headed.length === 0 && columns.length > 1;
  const guessed = isList
    ? "each"
    : /^[^\t;\n"]*\p{L}, \p{L}[^\t;\n]*$/mu.test(text)
      ? "last-first"
      : "first-last";
  const reading = isAmbiguous ? (chosen ?? guessed) : undefined;

  // Above a table, lines with a single cell are its title.
  const tableAt = rows.findIndex((cells) => columns.filter((column) => cells[column]).length > 1);
  const isTable =
    tableAt >= 0 &&
    tableAt < rows.length - tableAt &&
    rows.slice(tableAt).every((cells) => cells.length > 1 || isTitle(cells));

  const found = rows.flatMap((cells, index): RosterLine[] => {
    const parts = columns.flatMap((column) => cells[column] || []);
    const isRepeat = headingAt >= 0 && cells.join() === headings.join();
    if (
      index <= headingAt ||
      (isTable && !isList && headingAt < 0 && index < tableAt) ||
      isRepeat ||
      isTitle(cells) ||
      parts.length === 0
    )
      return [{ name: cells.filter(Boolean).join(" "), skipped: "heading" }];
    if (reading === "each") return parts.map((cell) => ({ name: nameIn(cell) }));
    const two = parts.slice(0, 2);
    if (two.length === 1) return [{ name: nameIn(two.join("")) }];
    return [{ name: joined(reading === "last-first" ? two.toReversed() : two) }];
  });
  return { lines: toldApart(found, known), reading };
}
