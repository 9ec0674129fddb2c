import { message } from "@numberhall/messages";
import { extendClock } from "../../core/clock.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { countdown, oneOf, readFields, wholeNumber } from "../../core/fields.ts";
import type { Deal, Game, Moment } from "../../core/game.ts";
import { isLevel } from "../../core/player.ts";
import { parseFraction, parseWholeNumber } from "../../core/typed-input.ts";
import { timedForEach } from "../../core/timed.ts";
import { advisePick, choosePick } from "./bot.ts";
import { dealBoard } from "./dealt.ts";
import { labelOf, RULES, tilesOf, type Board } from "./position.ts";
import { sum15Records, type Sum15RecordTypes } from "./records.ts";
import { pointsAtTable, tablesFinishes, WIN_POINTS } from "./scoring.ts";
import { tablesSlides, type TablesSlide } from "./slides.ts";
import {
  applyTablesEvent,
  beginTables,
  boardIn,
  TILE_SETS,
  moverAt,
  newTable,
  tableNumbers,
  unlistTables,
  withTurnSeconds,
  type Sum15Settings,
  type Table,
  type Tables,
  type TablesEvent,
} from "./tables.ts";
import { isRelabelled } from "./tile-sets.ts";
import {
  listedTables,
  ownTable,
  sharedTables,
  showTables,
  tablesReplay,
  type OwnTable,
  type SharedTables,
  type TablesReplay,
} from "./views.ts";

export interface Sum15Types extends Sum15RecordTypes {
  settings: Sum15Settings;
  memory: object;
  result: { value: number };
  shared: SharedTables;
  own: OwnTable;
  replay: TablesReplay;
  slide: TablesSlide;
  figures: object;
}

/** Long enough for a person to see their own tile land before the computer answers. */
const THINKING_MS = 600;

function parseSettings(input: object): Decision<Sum15Settings> {
  const read = readFields<Required<Sum15Settings>>(
    {
      rule: oneOf(RULES),
      turnSeconds: wholeNumber(0, 3600),
      countdownSeconds: countdown(),
      tiles: oneOf(TILE_SETS),
    },
    input,
  );
  if (!read.ok) return read;
  if (read.value.tiles === "dealt" && read.value.rule === "any")
    return refuse("invalid_request", "error.sum15.dealtNeedsThree");
  if (isRelabelled(read.value.tiles) && read.value.rule === "any")
    return refuse("invalid_request", "error.sum15.tilesNeedThree");
  return accept({ rule: "three", tiles: "classic", countdownSeconds: 3, ...read.value });
}

function deal(settings: Sum15Settings, { pairs, unranked, random }: Deal<object>): Decision<Tables> {
  if (pairs.length === 0) return refuse("not_enough_players", "error.sum15.needsTwo");
  const tables = pairs.map(newTable);
  return accept({
    settings,
    ranked: unranked === null,
    practice: unranked === "practice",
    party: unranked === "party" || undefined,
    dealt: settings.tiles === "dealt" ? dealBoard(random) : undefined,
    tables,
    tableOf: tableNumbers(tables),
  });
}

function turnOf(round: Tables, playerId: string): Decision<{ index: number; table: Table }> {
  const index = round.tableOf[playerId] ?? -1;
  const table = round.tables[index];
  if (!table) return refuse("not_your_turn", "error.round.watching");
  if (table.outcome) return refuse("wrong_phase", "error.sum15.over");
  return moverAt(table).id === playerId
    ? accept({ index, table })
    : refuse("not_your_turn", "error.sum15.notYourTurn");
}

function parseTile(board: Board, input: unknown): Decision<number> {
  const parsed = isRelabelled(board) ? parseFraction(input) : parseWholeNumber(input);
  const tiles = tilesOf(board);
  if (parsed.ok && tiles.includes(parsed.value)) return parsed;
  if (isRelabelled(board))
    return refuse("invalid_move", "error.sum15.notATile", {
      tiles: tiles.map((tile) => labelOf(board, tile)),
    });
  if (!parsed.ok) return parsed;
  return typeof board === "string"
    ? refuse("invalid_move", "error.sum15.outOfRange")
    : refuse("invalid_move", "error.sum15.noSuchTile", { value: parsed.value });
}

const tablesOf = ({ tables }: Tables): readonly Table[] => tables;

function expireTurn(_round: Tables, table: Table, moment: Moment, index: number): TablesEvent {
  const clock = table.clock && extendClock(table.clock, moment);
  return clock
    ? { type: "extend", table: index, clock }
    : { type: "forfeit", table: index, id: moverAt(table).id, how: "clock" };
}

function botDueAt(_round: Tables, table: Table): number | null {
  return table.turnBeganAt !== null && isLevel(moverAt(table).kind) ? table.turnBeganAt + THINKING_MS : null;
}

function moveBot(round: Tables, table: Table, { now, random }: Moment, index: number): TablesEvent | null {
  const { kind } = moverAt(table);
  if (!isLevel(kind)) return null;
  return {
    type: "pick",
    table: index,
    value: choosePick(boardIn(round), table.picks, kind, random),
    at: now,
  };
}

export const sum15Game: Game<Sum15Types> = {
  parseSettings,
  deal,
  begin: beginTables,
  apply: applyTablesEvent,
  isOver: (round) => round.tables.every((table) => table.outcome),
  isIn: (round, playerId) => round.tableOf[playerId] !== undefined,

  move(round, playerId, input, { now }) {
    const turn = turnOf(round, playerId);
    if (!turn.ok) return turn;
    const board = boardIn(round);
    const tile = parseTile(board, input);
    if (!tile.ok) return tile;
    const { value } = tile;
    if (turn.value.table.picks.includes(value))
      return refuse("invalid_move", "error.sum15.taken", { value: labelOf(board, value) });
    return accept({ event: { type: "pick", table: turn.value.index, value, at: now }, result: { value } });
  },
  withdraw(round, id, how, cause) {
    const table = round.tableOf[id];
    if (table === undefined || round.tables[table]?.outcome) return null;
    // A host who removes their own rival resigns, or removing would be a way out of a loss.
    if (cause?.by !== undefined && round.tableOf[cause.by] === table)
      return { type: "forfeit", table, id: cause.by, how: "resigned" };
    return { type: "forfeit", table, id, how };
  },
  stop: (round, by) => ({
    type: "stop",
    tables: round.tables.flatMap((table, index) => (table.outcome ? [] : [index])),
    by,
  }),
  admit(round, entrant) {
    const hasBegun = round.tables.some(({ turnBeganAt }) => turnBeganAt !== null);
    return hasBegun || round.tableOf[entrant.id] !== undefined ? null : { type: "enter", entrant };
  },
  views: (round) => ({
    shared: (audience) => sharedTables(round, audience),
    own: (audience, followedId) => ownTable(round, audience, followedId),
    points: (playerId) => pointsAtTable(round, playerId),
    leaders: () => listedTables(round).flatMap((table) => table.seats.map((seat) => seat.id)),
  }),
  result: (round) => ({
    finishes: tablesFinishes(round),
    replay: tablesReplay(round),
    pairs: round.tables.map(({ seats }) => seats),
  }),
  showReplay: showTables,
  slides: tablesSlides,

  clocks: {
    ...timedForEach(tablesOf, (_round, table) => table.clock?.endsAt ?? null, expireTurn),
    remove: () => ({ type: "unclock" }),
  },
  bots: timedForEach(tablesOf, botDueAt, moveBot),
  absences: {
    patienceMs: 60_000,
    of: (round, awaySince) =>
      round.tables.flatMap((table) => {
        const playerId = moverAt(table).id;
        const since = table.outcome ? null : awaySince(playerId);
        return since === null ? [] : [{ playerId, since }];
      }),
  },
  advise(round, playerId) {
    const turn = turnOf(round, playerId);
    return turn.ok ? accept(advisePick(boardIn(round), turn.value.table.picks)) : turn;
  },
  unlist: unlistTables,
  notePause: (round, byId) => ({ ...round, pausedBy: [...new Set(round.pausedBy).add(byId)] }),
  backing: {
    contenders: ({ tables }) =>
      tables.flatMap(({ seats, outcome }) => (outcome ? [] : seats.map(({ id }) => id))),
    hasWon: ({ tables, tableOf }, playerId) =>
      tables[tableOf[playerId] ?? -1]?.outcome?.winnerId === playerId,
  },
  match: {
    levelOf: (_settings, bot) => bot,
    party: [
      {
        name: "tiles",
        part: "shared",
        // In an odd room someone would spend the round with the computer.
        quota: ({ players }) => Number(players % 2 === 0),
        plan: () => ({ settings: { tiles: "dealt", turnSeconds: 20 }, intro: message("rules.sum15.party") }),
      },
    ],
    pairs: { mostPoints: WIN_POINTS, settingsFor: withTurnSeconds },
  },
  records: sum15Records,
};
