// What Sum-15's own folders in the page, the terminal and the protocol use of its rules.

export * from "./bot.ts";
export type { Dealt } from "./dealt.ts";
export * from "./minimax.ts";
export * from "./position.ts";
export type { Tally } from "./records.ts";
export { boardIn, TILE_SETS, withTurnSeconds, type Outcome, type Sum15Settings } from "./tables.ts";
export { isRelabelled, RELABELLED, type Relabelled } from "./tile-sets.ts";
export type { TablesReplay, TableView } from "./views.ts";
