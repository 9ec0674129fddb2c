// From the cells that a teacher has chosen to the pupils who will be added, exactly as they will be stored.

import { charactersOf, cutName, NAME_BYTES, NAME_CHARACTERS, parseName, toldApart } from "@numberhall/rules";
import type { PickedRow } from "../../../components/table/pick.ts";
import { nameIn } from "../../../components/table/shape.ts";

/** What the teacher has said about a line of the preview. */
export interface Answer {
  name?: string;
  isNew?: boolean;
}

export interface RosterLine {
  row: PickedRow;
  /** Of its answer, which holds for as long as the same cells are chosen. */
  key: string;
  name: string;
  /** The name as the list has it, if it was too long. */
  whole?: string;
  /** Numbering, an id or an e-mail address that was beside the name. */
  leftOut: string[];
  isNumbered?: boolean;
  /** The class has this name, and the list is plainly being brought again. */
  isKnown?: boolean;
  /** Pupils of the class whom it may be. The teacher is asked. */
  maybe: string[];
  /** Undefined until the teacher has answered. */
  isAdded: boolean | undefined;
  /** Another pupil has the name that was typed. */
  clashes?: boolean;
}

const fits = (name: string): boolean =>
  name.length <= NAME_BYTES && charactersOf(name).length <= NAME_CHARACTERS;

/** Chinese and Korean names have no space in them. */
function joined(parts: readonly string[]): string {
  return parts.join(parts.every((part) => /^[\p{sc=Han}\p{sc=Hangul}]+$/u.test(part)) ? "" : " ");
}

/**
 * Nothing says which word is the given name, so every cell, each side of a comma, and a surname in capitals keeps its
 * start and loses words from its end. A short word, such as "van" or "عبد", stays with the next.
 * The last word may become an initial.
 */
export function shortened(cells: readonly string[]): string {
  const parts = cells
    .flatMap((cell) => cell.replace(/(,|\p{Lu}{2}(?= \p{Lu}\p{Ll})) /gu, "$1\n").split("\n"))
    .map((part) => ({
      words: [...(part.replace(/,$/, "").match(/(?:\S{1,3} )*\S+/gu) ?? [])],
      comma: part.endsWith(",") ? "," : "",
    }));
  const text = (): string => parts.map(({ words, comma }) => words.join(" ") + comma).join(" ");
  for (const { words } of parts.toReversed())
    while (!fits(text()) && words.length > (parts.length > 1 ? 1 : 2)) words.pop();
  const initialled = text().replace(/ (\p{L}\p{M}*)\S*$/u, " $1.");
  return [text(), initialled].find(fits) ?? cutName(text(), "…");
}

function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKD").replace(/[\u0300-\u036f]/g, "");
  return plain.toLowerCase().match(/\p{sc=Han}|[\p{L}\p{M}]+/gu) ?? [];
}

/** Whether one could be the other cut short or in another order, as "Ben L." and "Benny" could be "Li, Ben". */
function areAlike(a: readonly string[], b: readonly string[]): boolean {
  const isWithin = (few: readonly string[], many: readonly string[]): boolean =>
    few.length > 0 &&
    few.every((word) =>
      many.some((other) => other.startsWith(word) || (other.length > 2 && word.startsWith(other))),
    );
  return isWithin(a, b) || isWithin(b, a);
}

function lineOf(row: PickedRow): RosterLine {
  const cells = row.chosen.map(nameIn);
  const parts = cells.flatMap(({ words }) => words || []);
  const whole = joined(parts);
  const fitted = fits(whole) ? whole : shortened(parts);
  const name = parseName(fitted);
  return {
    row,
    key: `${row.key} ${whole}`,
    name: name.ok ? name.value : fitted,
    whole: fitted === whole ? undefined : whole,
    leftOut: cells.flatMap(({ rest }) => rest),
    maybe: [],
    isAdded: false,
  };
}

/** Marks the lines that are, or may be, one of `pupils`. */
function compare(lines: readonly RosterLine[], pupils: readonly string[]): void {
  const names: string[] = [];
  for (const { name } of lines) names.push(toldApart(name, names));
  const twins = names.map((name) => pupils.find((pupil) => pupil.toLowerCase() === name.toLowerCase()));
  const missing = pupils
    .filter((pupil) => !twins.includes(pupil))
    .map((name) => ({ name, words: wordsOf(name) }));
  for (const [index, line] of lines.entries()) {
    const [twin, words] = [twins[index], wordsOf(line.whole ?? line.name)];
    line.maybe = twin
      ? [twin]
      : missing.filter((pupil) => areAlike(pupil.words, words)).map(({ name }) => name);
  }
  // In a short list of newcomers, a name that the class has is as likely to be a namesake's.
  const found = new Set(lines.flatMap(({ maybe }) => maybe));
  const matches = lines.filter(({ maybe }) => maybe.length > 0).length;
  if (Math.min(found.size, matches) * 2 <= pupils.length) return;
  // Whoever is not found has left, or was given another name here.
  const unfound = pupils.filter((pupil) => !found.has(pupil));
  for (const [index, line] of lines.entries()) {
    // Two long names can be shortened alike, and then nothing says which of them the class has.
    const alike = lines.flatMap(({ name, whole }, other) =>
      name === line.name && whole !== line.whole ? [other] : [],
    );
    const held = [index, ...alike].flatMap((each) => twins[each] ?? []);
    const isUnclear = held.length > 0 && held.length <= alike.length;
    line.isKnown = !isUnclear && twins[index] !== undefined;
    if (isUnclear) line.maybe = held;
    else if (line.isKnown) line.maybe = [];
    else if (line.maybe.length === 0) line.maybe = unfound;
  }
}

/** `pupils` are the names that the class has. */
export function rosterOf(
  rows: readonly PickedRow[],
  pupils: readonly string[],
  answers: Readonly<Record<string, Answer>> = {},
): RosterLine[] {
  const lines = rows.map(lineOf);
  const taken = lines.filter(({ row }) => row.isTaken);
  compare(taken, pupils);
  const names = [...pupils];
  for (const line of taken) {
    const { name: typed, isNew } = answers[line.key] ?? {};
    line.isAdded = isNew ?? (line.maybe.length > 0 ? undefined : !line.isKnown);
    if (!line.isAdded) continue;
    const parsed = parseName(typed ?? line.name);
    const wanted = parsed.ok ? parsed.value : (typed ?? line.name);
    const free = parsed.ok ? toldApart(wanted, names) : wanted;
    if (typed === undefined) line.isNumbered = free !== wanted;
    else line.clashes = free !== wanted;
    names.push((line.name = typed === undefined ? free : wanted));
  }
  return lines;
}
