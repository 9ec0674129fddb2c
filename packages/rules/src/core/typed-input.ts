import { accept, refuse, type Decision } from "./decision.ts";

export const NAME_CHARACTERS = 24;
export const NAME_BYTES = 200;
/** For the name of a group, a lesson or a challenge. */
export const TITLE_CHARACTERS = 40;
/** The letters in a group's code and on a pupil's card. Their lengths tell them from each other, and from a room's. */
export const CODE_LETTERS = { group: 10, card: 12 } as const;

const LONGEST_COUNTED = 4_096;
const FORMAT_MARKS = /\p{Cf}/gu;
const DIGIT = /\p{Nd}/u;
const WHOLE_NUMBER = /^([+-]?) ?(\d+|[1-9]\d{0,2}([, '])\d{3}(?:\3\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})$/;

/** Unicode lays out every script's digits in runs of ten from zero. */
function digitValue(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** The text with ASCII digits, signs and separators. There is no NFKC here, which would read "4²" as 42. */
export function plainNumber(input: string): string {
  return input
    .replace(FORMAT_MARKS, "")
    .replace(/\p{Nd}/gu, digitValue)
    .replace(/[\u2010-\u2015\u2212\uff0d]/g, "-")
    .replace(/\uff0b/g, "+")
    .replace(/[\u066c\uff0c]/g, ",")
    .replace(/[\u066b\uff0e]/g, ".")
    .replace(/\u2019/g, "'")
    .replace(/\s+/g, " ")
    .trim();
}

export function parseWholeNumber(input: unknown): Decision<number> {
  let value = input;
  if (typeof input === "string") {
    const [, sign = "", digits] = WHOLE_NUMBER.exec(plainNumber(input)) ?? [];
    if (digits === undefined) return refuse("invalid_move", "error.number.notWhole");
    value = Number(sign + digits.replace(/\D/g, ""));
  }
  if (typeof value !== "number") return refuse("invalid_move", "error.number.notWhole");
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return refuse("invalid_move", "error.number.tooLarge");
  }
  // Adding zero turns -0 into 0.
  return Number.isInteger(value) ? accept(value + 0) : refuse("invalid_move", "error.number.notWhole");
}

/** The same with a decimal point. A comma is one too, unless it could be separating thousands. */
export function parseNumber(input: unknown): Decision<number> {
  if (typeof input === "number" && Number.isFinite(input)) return accept(input + 0);
  const text = typeof input === "string" ? plainNumber(input) : "";
  const whole = parseWholeNumber(text);
  if (whole.ok) return whole;
  const [, before = "", after] = /^(.*)[.,](\d+)$/.exec(text) ?? [];
  const wholes = parseWholeNumber(/\d/.test(before) ? before : `${before}0`);
  if (after === undefined || !wholes.ok) return refuse("invalid_move", "error.number.notNumber");
  return accept(Number(`${before.startsWith("-") ? "-" : ""}${Math.abs(wholes.value)}.${after}`) + 0);
}

/** The same, or a fraction such as "1/4" or "¼". Equal fractions give the same number, as a division is rounded only once. */
export function parseFraction(input: unknown): Decision<number> {
  if (typeof input !== "string") return parseNumber(input);
  const text = plainNumber(input.replace(/^\s*[¼-¾⅐-⅞]\s*$/, (sign) => sign.normalize("NFKC")));
  const [, above, below] = /^([+-]?\d{1,9}) ?[/\u2044\u2215\uff0f] ?(\d{1,9})$/.exec(text) ?? [];
  return Number(below) > 0 ? accept(Number(above) / Number(below) + 0) : parseNumber(text);
}

/** Reads a code however it was typed, or out of a pasted invite link. */
export function parseRoomCode(input: string): Decision<string> {
  if (/^[A-Z]{5,8}$/.test(input)) return accept(input);
  const text = input.normalize("NFKC").replace(FORMAT_MARKS, "");
  const code = (/\/(?:r|screen)\/([a-z]+)(?![^\s/?#.,!)>])/i.exec(text)?.[1] ?? text)
    .replace(/[\s\p{P}]/gu, "")
    .toUpperCase();
  if (code === "") return refuse("invalid_request", "error.code.empty");
  if (!/^[A-Z]+$/.test(code)) return refuse("invalid_request", "error.code.notLetters");
  if (code.length < 5 || code.length > 8) {
    return refuse("invalid_request", "error.code.length", { length: code.length });
  }
  return accept(code);
}

/** The same for a group's code or a card's. */
export function parseLongCode(input: string, kind: keyof typeof CODE_LETTERS): Decision<string> {
  const text = input.normalize("NFKC").replace(FORMAT_MARKS, "");
  const code = (/\/(?:join\/|card#)([a-z-]+)/i.exec(text)?.[1] ?? text)
    .replace(/[\s\p{P}]/gu, "")
    .toUpperCase();
  return /^[A-Z]+$/.test(code) && code.length === CODE_LETTERS[kind]
    ? accept(code)
    : refuse("invalid_request", "error.code.long", { kind, letters: CODE_LETTERS[kind] });
}

let segmenter: Intl.Segmenter | undefined;

/** Characters as a reader counts them. An old browser counts code points; the server decides. */
export function charactersOf(text: string): string[] {
  if (!("Segmenter" in Intl)) return Array.from(text);
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), (part) => part.segment);
}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

// Joiners and tags stay, because emoji and several scripts are spelt with them.
const UNSEEN =
  /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\u115f\u1160\u2800\u3164\uffa0\ufffc\u{13441}\u{13442}\u{1d159}]/gu;

export function parseName(input: string): Decision<string> {
  return parseLine(input, NAME_CHARACTERS);
}

export function parseTitle(input: string): Decision<string> {
  const title = parseLine(input, TITLE_CHARACTERS);
  return title.ok ? title : refuse("invalid_request", "error.title.length", { max: TITLE_CHARACTERS });
}

/** One line of text, of at most `max` characters as a reader counts them. */
export function parseLine(input: string, max: number): Decision<string> {
  const bytes = Math.max(NAME_BYTES, max * 5);
  const name = input
    .replace(/(?!\ufeff)\s/g, " ")
    .replace(UNSEEN, "")
    .replace(/ +/g, " ")
    .trim()
    .normalize("NFC");
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(name)) return refuse("invalid_name", "error.name.empty");
  // Counting characters costs the square of a text's length, so a very long one is not counted.
  if (name.length > LONGEST_COUNTED || charactersOf(name).length > max) {
    return refuse("invalid_name", "error.name.tooLong", { max });
  }
  if (byteLength(name) > bytes) return refuse("invalid_name", "error.name.tooManyBytes", { max: bytes });
  return accept(name);
}

/** As much of the start of a name as has room for `ending` after it, and then the ending. */
export function cutName(name: string, ending: string): string {
  const kept = charactersOf(name).slice(0, NAME_CHARACTERS - ending.length);
  while (byteLength(kept.join("") + ending) > NAME_BYTES) kept.pop();
  return kept.join("").trimEnd() + ending;
}

/** The name itself, or "Sam (2)" if one of the others is a Sam. */
export function toldApart(name: string, others: readonly string[]): string {
  const taken = new Set(others.map((other) => other.toLowerCase()));
  let free = name;
  for (let tag = 2; taken.has(free.toLowerCase()); tag++)
    free = cutName(name.replace(/ \(\d+\)$/, ""), ` (${tag})`);
  return free;
}
