import type { Random } from "@numberhall/rules";
import { STAMP_LENGTH } from "./store.ts";

/** Random rather than counted: after a rollback, the same count could name another history. */
export function newStamp(random: Random): string {
  const half = (): string =>
    random(2 ** 31)
      .toString(36)
      .padStart(STAMP_LENGTH / 2, "0");
  return half() + half();
}
