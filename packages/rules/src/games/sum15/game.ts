import { earliest, extendClock } from "../../core/clock.ts";
import { accept, refuse, type Decision } from "../../core/decision.ts";
import { oneOf, readFields, wholeNumber } from "../../core/fields.ts";
import { isLevel, type Deal, type Game, type Moment } from "../../core/game.ts";
import { parseWholeNumber } from "../../core/typed-input.ts";
import { advisePick, choosePick } from "./bot.ts";
import { orderPair, pairAll, type Pair, type Past, type Pasts } from "./pairing.ts";
import { RULES } from "./position.ts";
import { tablesFinishes, tablesPoints, tablesScores, WIN_POINTS, type Sum15Score } from "./scoring.ts";
import {
  applyTablesEvent,
  beginTables,
  moverAt,
  rivalOf,
  turnSecondsFor,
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

export interface Sum15Types {
  settings: Sum15Settings;
  round: Tables;
  event: TablesEvent;
  memory: Pasts;
  result: { value: number };
  shared: SharedTables;
  own: OwnTable;
  score: Sum15Score;
  replay: TablesReplay;
}

/** Long enough for a person to see their own tile land before the computer answers. */
const THINKING_MS = 600;

function parseSettings(input: object): Decision<Sum15Settings> {
  const read = readFields<Required<Sum15Settings>>(
    { rule: oneOf(RULES), turnSeconds: wholeNumber(0, 3600), countdownSeconds: wholeNumber(0, 10) },
    input,
  );
  return read.ok ? accept({ rule: "three", countdownSeconds: 3, ...read.value }) : read;
}

/** Who met whom matters only within a match; who started matters across rematches too. */
function pastsFor(memory: Pasts | null, firstOfMatch: boolean): Pasts {
  if (!memory || !firstOfMatch) return memory ?? {};
  return Object.fromEntries(Object.entries(memory).map(([id, past]) => [id, { ...past, met: [] }]));
}

function deal(settings: Sum15Settings, terms: Deal<Pasts>): Decision<Tables> {
  const { entrants, firstOfMatch } = terms;
  const [first, second] = entrants;
  const pasts = pastsFor(terms.memory, firstOfMatch);
  let pairs: Pair[];
  if (first && terms.pairAll) pairs = pairAll(entrants, terms.points, pasts);
  else if (first && second) pairs = [orderPair(first, second, pasts, true)];
  else return refuse("not_enough_players", "Sum-15 needs two players. Invite someone, or add the computer.");
  return accept({
    settings,
    ranked: terms.unranked === null,
    paired: pairs.length > 1,
    firstOfMatch,
    tables: pairs.map((seats) => ({ seats, picks: [], turnBeganAt: null, clock: null, outcome: null })),
    tableOf: Object.fromEntries(pairs.flatMap((seats, index) => seats.map((seat) => [seat.id, index]))),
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
  return after;
}

function turnOf(round: Tables, playerId: string): Decision<{ index: number; table: Table }> {
  const index = round.tableOf[playerId] ?? -1;
  const table = round.tables[index];
  if (!table) return refuse("not_your_turn", "You are watching this round.");
  if (table.outcome) return refuse("wrong_phase", "Your game is over.");
  return moverAt(table).id === playerId
    ? accept({ index, table })
    : refuse("not_your_turn", "It is not your turn.");
}

function tableDueAt(table: Table): number | null {
  if (table.turnBeganAt === null) return null;
  return isLevel(moverAt(table).kind) ? table.turnBeganAt + THINKING_MS : (table.clock?.endsAt ?? null);
}

function tick(round: Tables, moment: Moment): TablesEvent | null {
  const index = round.tables.findIndex((table) => (tableDueAt(table) ?? Infinity) <= moment.now);
  const table = round.tables[index];
  if (!table) return null;
  const { id, kind } = moverAt(table);
  if (isLevel(kind)) {
    const value = choosePick(round.settings.rule, table.picks, kind, moment.random);
    return { type: "pick", table: index, value, at: moment.now };
  }
  const clock = table.clock && extendClock(table.clock, moment);
  return clock
    ? { type: "extend", table: index, clock }
    : { type: "forfeit", table: index, id, how: "clock" };
}

export const sum15Game: Game<Sum15Types> = {
  parseSettings,
  fillSettings: (settings, entrants) => ({
    ...settings,
    turnSeconds: turnSecondsFor(settings, entrants.slice(0, 2)),
  }),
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
    if (value < 1 || value > 9) return refuse("invalid_move", "Pick a number from 1 to 9.");
    if (turn.value.table.picks.includes(value)) return refuse("invalid_move", `${value} is already taken.`);
    return accept({ event: { type: "pick", table: turn.value.index, value, at: now }, result: { value } });
  },
  admit: () => null,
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
  dropClock: () => ({ type: "unclock" }),

  dueAt: (round) =>
    round.tables.reduce<number | null>((due, table) => earliest(due, tableDueAt(table)), null),
  tick,
  patienceMs: 60_000,
  holdUps: (round, awaySince) =>
    round.tables.flatMap((table) => {
      const playerId = moverAt(table).id;
      const since = table.outcome ? null : awaySince(playerId);
      return since === null ? [] : [{ playerId, since }];
    }),

  leaders: (round) => listedTables(round).flatMap((table) => table.seats.map((seat) => seat.id)),
  points: tablesPoints,
  settlesMatch(round, points, roundsLeft) {
    if (round.paired) return false;
    const [a = 0, b = 0] = round.tables[0]?.seats.map((seat) => points.get(seat.id) ?? 0) ?? [];
    return Math.abs(a - b) > WIN_POINTS * roundsLeft;
  },
  remember,

  sharedView: sharedTables,
  ownView: ownTable,
  concerns: (before, after) => before !== after,
  advise(round, playerId) {
    const turn = turnOf(round, playerId);
    return turn.ok ? accept(advisePick(round.settings.rule, turn.value.table.picks)) : turn;
  },

  scores: tablesScores,
  finishes: tablesFinishes,
  replay: tablesReplay,
};
