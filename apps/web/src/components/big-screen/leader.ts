import type { Room } from "@numberhall/protocol";
import type { Named } from "../players.ts";

/** The big screen names only this many, so that nobody is shown up for being far behind. */
const RANKED = 5;

export function placesOnScreen({ policy }: Room): number {
  return Math.min(RANKED, policy.placesShown ?? RANKED);
}

export interface Leader {
  player: Named;
  place: number;
  /** What earned the place. */
  detail: string;
}
