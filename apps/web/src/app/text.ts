// The page takes all of its text and its formats from this module, so the language is chosen in one place.
import { pageText } from "@numberhall/messages";
import { DAY_MS, messageOf, type Refusal } from "@numberhall/rules";

export { formatNumber, message, type Key, type KeyAndParams, type Message } from "@numberhall/messages";

export const t = pageText;

/** A server of another release may give a reason that this page does not know, and then its own English is shown. */
export function refusalText(error: Refusal["error"]): string {
  const why = messageOf(error);
  return t.has(why.key) ? t(why) : error.message;
}

/** Whole sentences one after another, leaving out those that do not apply. */
export function sentences(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(" ");
}

/** A number with one decimal place, as in "4.2". */
export function decimalText(value: number): string {
  return value.toLocaleString("en-GB", {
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
  return new Date(at).toLocaleString(undefined, format);
}

/** A day is counted in the server's time zone, so it is the same date wherever it is read. */
export function dayText(day: number): string {
  return dateText(day * DAY_MS, { day: "numeric", month: "short", timeZone: "UTC" });
}
