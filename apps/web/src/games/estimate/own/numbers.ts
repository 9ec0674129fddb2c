// Reads a number as people write one in a cell. What could be two numbers is given back as a choice.

import { parseWholeNumber, plainNumber } from "@numberhall/rules";

export type Mark = "." | ",";

/** What is in a field or a cell. `mark` is its decimal mark, if its file or its writer has said so. */
export interface Typed {
  readonly text: string;
  readonly mark?: Mark;
}

export interface Quantity {
  readonly value: number;
  /** Empty if there is none. */
  readonly unit: string;
}

export type Reading =
  /** `shows` is the decimal mark that the text must have been written with. */
  | (Quantity & { readonly problem?: undefined; readonly shows?: Mark })
  | { readonly problem: "empty" | "words" | "date" | "ambiguous"; readonly choices: readonly Quantity[] };

const LONGEST = 80;
const SIGN = "([-+]?) ?";
const CURRENCY = String.raw`(\p{Lu}{0,3}\p{Sc}|[A-Z]{3}(?= )|Rs\.?|%)? ?`;
const DIGITS = String.raw`(\d(?:[\d.,' /]*\d)?|[.,]\d+)(?:[eE]([-+]?\d{1,3}))?`;
/** A digit in a unit is a power, as in km2. Any other is a second number, as in 1h30. */
const UNIT = String.raw`((?:[\p{L}\p{Sc}%‰°℃℉′″"']|/\p{L})(?:[^\d?？؟]*\p{L}[23]|[^\d?？؟]*))`;
const QUANTITY = new RegExp(`^[~≈]? ?${SIGN}${CURRENCY}${SIGN}${DIGITS}(?:[.,]$|[.,]-)? ?${UNIT}?$`, "u");
const DATE = /^(?:(\d{4})([-./])\d\d?\2\d\d?|\d\d?([-./])\d\d?\3(?:(\d{4})|\d\d))(?:$|[ T]\d)/;
/** An accountant's negative number, which could also be an answer in brackets or before a dash. */
const MAYBE_NEGATIVE = /^\((.+)\)$|^(.*\d) ?-$/;

const refused = (problem: NonNullable<Reading["problem"]>, ...choices: Quantity[]): Reading => ({
  problem,
  choices,
});

/** A spreadsheet keeps 15 digits, and a set must come back from one as it was. */
const kept = (value: number): number => Number(value.toPrecision(15)) + 0;

function wholeIn(digits: string): number | undefined {
  if (/^\d+$/.test(digits)) return Number(digits);
  const whole = parseWholeNumber(digits);
  return whole.ok ? whole.value : undefined;
}

/** Undefined if the digits make no number with this decimal mark. */
function valueWith(digits: string, mark: Mark): number | undefined {
  const [before = "", after = "0", ...more] = digits.split(mark);
  const whole = wholeIn(before.replaceAll(".", ",") || "0");
  const isDecimal = more.length === 0 && /^(\d{3} )*\d+$/.test(after);
  return whole !== undefined && isDecimal ? Number(`${whole}.${after.replaceAll(" ", "")}`) : undefined;
}

function fractionIn(digits: string): number | undefined {
  const [, whole = "0", above, below] = /^(?:(\d+) )?(\d+) ?\/ ?([1-9]\d*)$/.exec(digits) ?? [];
  if (above === undefined) return undefined;
  // Nobody means more of a third than this.
  return Number(whole) + Number((Number(above) / Number(below)).toPrecision(6));
}

export function readNumber({ text, mark }: Typed): Reading {
  const plain = plainNumber(text.replace(/[¼-¾⅐-⅞]/g, (part) => ` ${part.normalize("NFKD")}`))
    .replaceAll("⁄", "/")
    .replaceAll("،", ",")
    .replace(/[٪％]/g, "%");
  if (plain === "") return refused("empty");
  if (plain.length > LONGEST) return refused("words");
  const date = DATE.exec(plain);
  if (date) {
    const year = date[1] ?? date[4];
    return year ? refused("date", { value: Number(year), unit: "" }) : refused("date");
  }
  const [, sign, currency = "", innerSign, digits, power, after = ""] = QUANTITY.exec(plain) ?? [];
  if (digits === undefined || (sign && innerSign)) return eitherSign(plain, mark);

  const unit = [currency, after].filter(Boolean).join(" ");
  const quantity = (size: number): Quantity => ({
    value: kept((sign === "-" || innerSign === "-" ? -size : size) * Number(`1e${power ?? 0}`)),
    unit,
  });
  const [point, comma] = [valueWith(digits, "."), valueWith(digits, ",")];
  if (point === undefined || comma === undefined) {
    const size = point ?? comma ?? fractionIn(digits);
    if (size === undefined) return refused("words");
    // Arabic has marks of its own, which say nothing about a cell with other ones.
    const shows = /[.,]/.test(digits) && !/[٫٬]/.test(text) && (point === undefined ? "," : ".");
    return { ...quantity(size), ...(shows && { shows }) };
  }
  const [smaller, larger] = [Math.min(point, comma), Math.max(point, comma)];
  if (point === comma || power !== undefined) return quantity(smaller);
  const known = /[٫٬]/.test(text) ? "." : mark;
  if (known) return quantity(known === "." ? point : comma);
  return refused("ambiguous", quantity(larger), quantity(smaller));
}

function eitherSign(plain: string, mark: Mark | undefined): Reading {
  const [, bracketed, dashed] = MAYBE_NEGATIVE.exec(plain) ?? [];
  const inner = bracketed ?? dashed;
  if (inner === undefined) return refused("words");
  const reading = readNumber({ text: inner, mark });
  if (reading.problem && reading.problem !== "ambiguous") return refused("words");
  const sizes = reading.problem ? reading.choices : [reading];
  return refused(
    "ambiguous",
    ...sizes.flatMap(({ value, unit }) => [0 - value, value].map((each) => ({ value: each, unit }))),
  );
}

/** Whether it is a number, even if it is not yet known which. */
export function isNumeric(text: string): boolean {
  const { problem } = readNumber({ text });
  return problem !== "empty" && problem !== "words";
}

/** The decimal mark of a file, if some of its numbers show one and none shows the other. */
export function markShownBy(texts: readonly string[]): Mark | undefined {
  const readings = texts.map((text) => readNumber({ text }));
  const shown = new Set(readings.flatMap((reading) => (reading.problem ? [] : (reading.shows ?? []))));
  return shown.size === 1 ? [...shown][0] : undefined;
}

/** Text that reads back as exactly this. */
export function typedOf({ value, unit }: Quantity, mark: Mark = "."): Typed {
  const digits = String(value).replace(".", mark);
  return { text: unit === "%" ? `${digits}%` : `${digits} ${unit}`.trim(), mark };
}
