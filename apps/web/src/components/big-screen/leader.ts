import type { Named } from "../players.ts";

/** The big screen names only this many, so that nobody is shown up for being far behind. */
export const RANKED = 5;

export interface Leader {
  player: Named;
  place: number;
  /** What earned the place. */
  detail: string;
}
