// What the operator's page and the operator's commands are shown.

import type { GameName } from "@numberhall/rules";
import type { Phase } from "./room.ts";

/** The operator's list holds this many reports, and then refuses new names. */
export const REPORTS_KEPT = 200;

export interface Report {
  playerId: string;
  /** As it was when it was first reported. It is empty once the player has erased themselves. */
  name: string;
  /** As it was when it was last reported, if that differs. */
  laterName?: string;
  /** The room's host gave the name, so its player is not to blame. */
  namedByHost?: boolean;
  /** The room that it was seen in, unless it was seen on a board. */
  code?: string;
  /** How many players reported it. */
  count: number;
  at: number;
}

export interface LiveRoomSummary {
  code: string;
  game: GameName;
  phase: Phase;
  hostName: string;
  /** People and scripts who are connected. */
  present: number;
}

export interface AdminOverview {
  reports: Report[];
  hidden: { playerId: string; name: string }[];
  blocked: readonly string[];
  allowed: readonly string[];
}

export const PLAYER_RULINGS = ["rename", "erase", "hide", "show", "dismiss"] as const;
export type PlayerRuling = (typeof PLAYER_RULINGS)[number];

export const WORD_RULINGS = ["block", "allow", "remove"] as const;
export type WordRuling = (typeof WORD_RULINGS)[number];
