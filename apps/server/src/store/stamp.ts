import type { Random } from "@numberhall/rules";
import { STAMP_LENGTH } from "./store.ts";

/** A stamp is random, because after a rollback of the store a counter could give two different entries one number. */
export function newStamp(random: Random): string {
  const half = (): string =>
    random(2 ** 31)
      .toString(36)
      .padStart(STAMP_LENGTH / 2, "0");
  return half() + half();
}
