import { rulesText, type Message } from "@numberhall/messages";
import type { Audience, ReplayAudience } from "../../core/game.ts";
import type { Dealt } from "./dealt.ts";
import { freeOn, handOf, targetOf, type Picks, type Rule } from "./position.ts";
import { whyUnrated } from "./scoring.ts";
import { boardIn, moverAt, relabelledIn, type Outcome, type Table, type Tables } from "./tables.ts";
import type { Relabelled } from "./tile-sets.ts";

export interface TableView {
  /** The first mover first. Both are empty for a viewer who is shown no game. */
  playerIds: [string, string];
  picks: Picks;
  outcome?: Outcome;
  /** When the mover's time runs out. Only the list of a round's games has it. */
  turnEndsAt?: number;
}

export interface SharedTables {
  rule: Rule;
  /** The sum to make, or with `products` the product. */
  target: number;
  /** Set if the classic board has other labels. */
  tiles?: Relabelled;
  dealt?: Dealt;
  /** The leading games. A pupil gets only their own, unless the room has just one. */
  tables: TableView[];
  tableCount: number;
  tablesOver: number;
}

/** The viewer's game, or the one that they follow. */
export interface OwnTable extends TableView {
  endsAt: number | null;
  /** The tiles that are free. A fraction is the nearest JSON number. */
  available: number[];
  hands: Record<string, number[]>;
  turn: string | null;
  /** Why the viewer's finished game changes no rating, in English and as data. */
  unranked?: string;
  unrankedMessage?: Message;
}

export interface TablesReplay {
  game: "sum15";
  rule: Rule;
  tiles?: Relabelled;
  dealt?: Dealt;
  tables: TableView[];
}

/** As many as have both of their players among the hundred that a view lists. */
const TABLES_LISTED = 50;

/** For a viewer who has no game and may follow none. */
const NO_TABLE: OwnTable = {
  playerIds: ["", ""],
  picks: [],
  endsAt: null,
  available: [],
  hands: {},
  turn: null,
};

/** A single game is the whole room's board, which everyone watches. */
function seesEveryTable({ moves }: Audience, tables: readonly unknown[]): boolean {
  return moves === "all" || tables.length === 1;
}

function tableView({ seats, picks, outcome }: Table): TableView {
  return { playerIds: [seats[0].id, seats[1].id], picks, outcome: outcome ?? undefined };
}

export function listedTables(round: Tables): readonly Table[] {
  return round.tables.slice(0, TABLES_LISTED);
}

export function sharedTables(round: Tables, audience: Audience): SharedTables {
  const own = round.tables[round.tableOf[audience.viewerId] ?? -1];
  const shown = seesEveryTable(audience, round.tables) ? listedTables(round) : own ? [own] : [];
  return {
    rule: round.settings.rule,
    target: targetOf(boardIn(round)),
    tiles: relabelledIn(round.settings),
    dealt: round.dealt,
    tables: shown.map((table) => ({ ...tableView(table), turnEndsAt: table.clock?.endsAt })),
    tableCount: round.tables.length,
    tablesOver: round.tables.filter((table) => table.outcome).length,
  };
}

export function ownTable(round: Tables, audience: Audience, followedId: string | null): OwnTable {
  const own = round.tables[round.tableOf[audience.viewerId] ?? -1];
  const followed = round.tables[round.tableOf[followedId ?? ""] ?? -1];
  const isFree = (!own || own.outcome) && seesEveryTable(audience, round.tables);
  const table = isFree ? (followed ?? own ?? round.tables[0]) : own;
  if (!table) return NO_TABLE;
  const { seats, picks, outcome } = table;
  const unrated = (table === own && outcome && whyUnrated(round, table)) || undefined;
  return {
    ...tableView(table),
    endsAt: table.clock?.endsAt ?? null,
    available: freeOn(boardIn(round), picks),
    hands: { [seats[0].id]: handOf(picks, 0), [seats[1].id]: handOf(picks, 1) },
    turn: outcome ? null : moverAt(table).id,
    unranked: unrated && rulesText(unrated),
    unrankedMessage: unrated,
  };
}

export function tablesReplay(round: Tables): TablesReplay {
  return {
    game: "sum15",
    rule: round.settings.rule,
    tiles: relabelledIn(round.settings),
    dealt: round.dealt,
    tables: round.tables.map(tableView),
  };
}

export function showTables(replay: TablesReplay, audience: ReplayAudience): TablesReplay | null {
  const [{ game, rule, tiles, dealt }, { viewerId, aliasOf }] = [replay, audience];
  const tables = replay.tables
    .filter(({ playerIds }) => seesEveryTable(audience, replay.tables) || playerIds.includes(viewerId))
    .map(({ playerIds: [first, second], picks, outcome }): TableView => ({
      playerIds: [aliasOf(first), aliasOf(second)],
      picks,
      outcome: outcome && { ...outcome, winnerId: outcome.winnerId && aliasOf(outcome.winnerId) },
    }));
  return tables.length > 0 ? { game, rule, tiles, dealt, tables } : null;
}
