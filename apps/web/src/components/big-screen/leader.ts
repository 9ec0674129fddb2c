import type { Named } from "../players.ts";

export interface Leader {
  player: Named;
  place: number;
  /** What earned the place. */
  detail: string;
}
