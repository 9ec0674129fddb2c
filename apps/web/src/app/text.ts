// The page takes all of its text and its formats from this module, so the language is chosen in one place.
import { formatValue, pageText, type Message, type Say } from "@numberhall/messages";
import { DAY_MS, messageOf, type Refusal } from "@numberhall/rules";

export {
  expressionText as expressionIn,
  isRightToLeft,
  message,
  numberText as numberIn,
  withoutMarks,
  type Key,
  type KeyAndParams,
  type Message,
} from "@numberhall/messages";

let language = (): string => "en";
let isHere = (_key: string): unknown => true;

/** Every text goes through `read` and `has`, so that what shows it follows a change of language, or its arrival. */
export function followLanguage(read: () => string, has = isHere): void {
  language = read;
  isHere = has;
}

export const t = ((...what: [Message]): string => {
  language();
  const [first] = what as [Message | string];
  return isHere(typeof first === "string" ? first : first.key) ? pageText(...what) : "…";
}) as Say;

export const { learn } = pageText;

/** The first of the wanted languages that is offered, in any of its regional forms, or else English. */
export function languageFor(wanted: readonly string[], offered: readonly string[]): string {
  return wanted.flatMap((tag) => [tag, tag.replace(/-.*/, "")]).find((tag) => offered.includes(tag)) ?? "en";
}

/** The pad has the digits 0 to 9, so every language shows those. */
export function locale(): string {
  return language() === "en" ? "en-GB" : `${language()}-u-nu-latn`;
}

/** The browser's own form of the language, if it has one. */
export function regionalLocale(): string {
  return navigator.languages.find((tag) => tag.startsWith(`${language()}-`)) ?? locale();
}

/** A server of another release may give a reason that this page does not know, and then its own English is shown. */
export function refusalText(error: Refusal["error"]): string {
  const why = messageOf(error);
  return pageText.has(why.key) ? t(why) : error.message;
}

/** Whole sentences one after another, leaving out those that do not apply. Chinese punctuation holds its own space. */
export function sentences(...texts: (string | false | undefined)[]): string {
  return texts
    .filter(Boolean)
    .join(" ")
    .replace(/([。！？]) /g, "$1");
}

export function formatNumber(value: number): string {
  return formatValue(value, locale());
}

/** A number with one decimal place, as in "4.2". */
export function decimalText(value: number): string {
  return value.toLocaleString(locale(), {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    useGrouping: false,
  });
}

/** Minutes and seconds, as in "3:07". */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function dateText(at: number, format: Intl.DateTimeFormatOptions): string {
  return new Date(at).toLocaleString(regionalLocale(), {
    calendar: "gregory",
    numberingSystem: "latn",
    ...format,
  });
}

/** A day is counted in the server's time zone, so it is the same date wherever it is read. */
export function dayText(day: number): string {
  return dateText(day * DAY_MS, { day: "numeric", month: "short", timeZone: "UTC" });
}
