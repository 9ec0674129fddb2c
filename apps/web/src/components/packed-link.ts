// Something that rides whole in a link's fragment, which no server sees or stores: `1.PACKED.CHECK`.

import { hash } from "@numberhall/rules";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const VERSION = "1";
const CHECK_DIGITS = 8;
/** The largest set of questions, or lesson, is smaller than this, even if none of it could be packed. */
const MOST_BYTES = 65_536;
const MOST_LETTERS = MOST_BYTES * 1.5;

export type LinkProblem = "cut" | "damaged" | "large" | "newer";

/** The check is last and in hex, so a link that was cut shows it, and none ends in a sign that a chat would leave out. */
export function pack(value: unknown): string {
  const bytes = deflateSync(strToU8(JSON.stringify(value)), { level: 9 });
  const packed = btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return [VERSION, packed, hash(packed).slice(0, CHECK_DIGITS)].join(".");
}

/** `read` makes sense of what was packed. If it throws, the link is damaged. */
export function unpack<T>(fragment: string, read: (value: unknown) => T | LinkProblem): T | LinkProblem {
  if (fragment.length > MOST_LETTERS) return "large";
  // An e-mail folds a long line, and a sentence puts its full stop after it.
  const [version = "", packed = "", check = ""] = fragment.replace(/%(20|0A|0D)|\s/gi, "").split(".");
  if (version !== VERSION) return /^\d+$/.test(version) && check ? "newer" : "damaged";
  if (check.length < CHECK_DIGITS) return "cut";
  if (!check.startsWith(hash(packed).slice(0, CHECK_DIGITS))) return "damaged";
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    // What does not fit is dropped, so a small link cannot fill the memory.
    const json = inflateSync(bytes, { out: new Uint8Array(MOST_BYTES + 1) });
    return json.length > MOST_BYTES ? "large" : read(JSON.parse(strFromU8(json)));
  } catch {
    return "damaged";
  }
}
