import { message } from "@numberhall/messages";
import { earliest, extendClock } from "../../core/clock.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { oneOf, readFields, wholeNumber } from "../../core/fields.ts";
import type { Deal, Game, Moment, Timed } from "../../core/game.ts";
import { isLevel } from "../../core/player.ts";
import { parseWholeNumber } from "../../core/typed-input.ts";
import { advisePick, choosePick } from "./bot.ts";
import { dealBoard } from "./dealt.ts";
import { orderPair, pairAll, type Pair, type Past, type Pasts } from "./pairing.ts";
import { RULES, tilesOf } from "./position.ts";
import { hasQueue, lineAfter, lineUp } from "./queue.ts";
import { sum15Records, type Sum15RecordTypes } from "./records.ts";
import { pointsAtTable, tablesFinishes, WIN_POINTS } from "./scoring.ts";
import {
  applyTablesEvent,
  beginTables,
  boardIn,
  TILE_SETS,
  moverAt,
  newTable,
  rivalOf,
  seatLatecomer,
  tableNumbers,
  unlistTables,
  withTurnSeconds,
  type Sum15Settings,
  type Table,
  type Tables,
  type TablesEvent,
} from "./tables.ts";
import {
  listedTables,
  ownTable,
  sharedTables,
  tablesReplay,
  type OwnTable,
  type SharedTables,
  type TablesReplay,
} from "./views.ts";

export interface Sum15Types extends Sum15RecordTypes {
  settings: Sum15Settings;
  memory: Pasts;
  result: { value: number };
  shared: SharedTables;
  own: OwnTable;
  replay: TablesReplay;
}

/** Long enough for a person to see their own tile land before the computer answers. */
const THINKING_MS = 600;

function parseSettings(input: object): Decision<Sum15Settings> {
  const read = readFields<Required<Sum15Settings>>(
    {
      rule: oneOf(RULES),
      turnSeconds: wholeNumber(0, 3600),
      countdownSeconds: wholeNumber(0, 10),
      tiles: oneOf(TILE_SETS),
    },
    input,
  );
  if (!read.ok) return read;
  if (read.value.tiles === "dealt" && read.value.rule === "any")
    return refuse("invalid_request", "error.sum15.dealtNeedsThree");
  return accept({ rule: "three", tiles: "classic", countdownSeconds: 3, ...read.value });
}

/** Who met whom matters only within a match; who started matters across rematches too. */
function pastsFor(memory: Pasts | null, firstOfMatch: boolean): Pasts {
  if (!memory || !firstOfMatch) return memory ?? {};
  return Object.fromEntries(Object.entries(memory).map(([id, past]) => [id, { ...past, met: [] }]));
}

function deal(settings: Sum15Settings, terms: Deal<Pasts>): Decision<Tables> {
  const { entrants, firstOfMatch } = terms;
  const pasts = pastsFor(terms.memory, firstOfMatch);
  const line = terms.winnerStays ? lineUp(entrants, pasts) : undefined;
  const [first, second, third] = line ?? entrants;
  let pairs: Pair[];
  if (first && terms.pairAll) pairs = pairAll(entrants, terms.points, pasts);
  // Starting is an advantage, and it goes to the challenger.
  else if (first && second && third && line) pairs = [[second, first]];
  else if (first && second) pairs = [orderPair(first, second, pasts, true)];
  else return refuse("not_enough_players", "error.sum15.needsTwo");
  const tables = pairs.map(newTable);
  return accept({
    settings,
    ranked: terms.unranked === null,
    practice: terms.unranked === "practice",
    dealt: settings.tiles === "dealt" ? dealBoard(terms.random) : undefined,
    line: line?.map(({ id }) => id),
    paired: pairs.length > 1,
    firstOfMatch,
    tables,
    tableOf: tableNumbers(tables),
  });
}

function remember(round: Tables, memory: Pasts | null): Pasts {
  const before = pastsFor(memory, round.firstOfMatch);
  // Those who sat this round out are kept only within a match, so the memory cannot grow for ever.
  const after: Record<string, Past> = round.firstOfMatch ? {} : { ...before };
  for (const table of round.tables) {
    table.seats.forEach(({ id }, seat) => {
      const { met = [], starts = 0 } = before[id] ?? {};
      after[id] = {
        met: [...met, rivalOf(table, id).id],
        starts: starts + (seat === 0 ? 1 : -1),
        startedLast: seat === 0,
      };
    });
  }
  lineAfter(round).forEach((id, inLine) => {
    after[id] = { met: [], starts: 0, startedLast: false, ...after[id], inLine };
  });
  return after;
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

/** Work that each table has for itself. */
function atEachTable(
  dueAt: (table: Table) => number | null,
  run: (round: Tables, table: Table, index: number, moment: Moment) => TablesEvent | null,
): Timed<Sum15Types> {
  return {
    dueAt: (round) => round.tables.reduce<number | null>((due, table) => earliest(due, dueAt(table)), null),
    run(round, moment) {
      const index = round.tables.findIndex((table) => (dueAt(table) ?? Infinity) <= moment.now);
      const table = round.tables[index];
      return table ? run(round, table, index, moment) : null;
    },
  };
}

function expireTurn(_round: Tables, table: Table, index: number, moment: Moment): TablesEvent {
  const clock = table.clock && extendClock(table.clock, moment);
  return clock
    ? { type: "extend", table: index, clock }
    : { type: "forfeit", table: index, id: moverAt(table).id, how: "clock" };
}

function botDueAt(table: Table): number | null {
  return table.turnBeganAt !== null && isLevel(moverAt(table).kind) ? table.turnBeganAt + THINKING_MS : null;
}

function moveBot(round: Tables, table: Table, index: number, { now, random }: Moment): TablesEvent | null {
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
    const parsed = parseWholeNumber(input);
    if (!parsed.ok) return parsed;
    const { value } = parsed;
    if (!tilesOf(boardIn(round)).includes(value))
      return round.dealt
        ? refuse("invalid_move", "error.sum15.noSuchTile", { value })
        : refuse("invalid_move", "error.sum15.outOfRange");
    if (turn.value.table.picks.includes(value)) return refuse("invalid_move", "error.sum15.taken", { value });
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
  views: (round) => ({
    shared: () => sharedTables(round),
    own: (viewerId, followedId) => ownTable(round, viewerId, followedId),
    points: (playerId) => pointsAtTable(round, playerId),
    leaders: () => listedTables(round).flatMap((table) => table.seats.map((seat) => seat.id)),
  }),
  result: (round) => ({ finishes: tablesFinishes(round), replay: tablesReplay(round) }),

  clocks: {
    ...atEachTable((table) => table.clock?.endsAt ?? null, expireTurn),
    remove: () => ({ type: "unclock" }),
  },
  bots: atEachTable(botDueAt, moveBot),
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
  fillSettings: withTurnSeconds,
  unlist: unlistTables,
  remember,
  exercises: [
    { name: "sum15", title: message("rules.exercise.sum15"), together: {} },
    { name: "dealt", title: message("rules.exercise.dealt"), together: { tiles: "dealt" } },
  ],
  party: [
    {
      name: "tiles",
      quota: (players) => Number(players > 1),
      plan: () => ({ settings: { tiles: "dealt", turnSeconds: 20 }, intro: message("rules.sum15.party") }),
    },
  ],
  pairing: {
    rivals: (round) => (round.paired || hasQueue(round) ? null : Object.keys(round.tableOf)),
    seat: seatLatecomer,
    settlesMatch(round, points, roundsLeft) {
      if (round.paired || hasQueue(round)) return false;
      const [a = 0, b = 0] = round.tables[0]?.seats.map((seat) => points.get(seat.id) ?? 0) ?? [];
      return Math.abs(a - b) > WIN_POINTS * roundsLeft;
    },
  },
  records: sum15Records,
};
