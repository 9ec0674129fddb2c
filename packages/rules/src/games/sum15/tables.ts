import { startClock, type Clock } from "../../core/clock.ts";
import { isLevel, STAND_IN, type Entrant, type Pair, type Withdrawal } from "../../core/player.ts";
import { unknownEvent } from "../../core/game.ts";
import type { Dealt } from "./dealt.ts";
import { handOf, tilesOf, winningLine, type Board, type Picks, type Rule } from "./position.ts";
import { isRelabelled, RELABELLED, type Relabelled } from "./tile-sets.ts";

export const TILE_SETS = ["classic", "dealt", ...RELABELLED] as const;

export interface Sum15Settings {
  /** A winning set is exactly three tiles, or with `any`, two or more. */
  readonly rule: Rule;
  /** Classic unless set. Any other needs the rule `three`. */
  readonly tiles?: (typeof TILE_SETS)[number];
  /** The clock for a pick, or 0 for none. Left out, it is 60, but 0 against the computer unless other people would be kept waiting. */
  readonly turnSeconds?: number;
  /** The countdown before the round, during which moves are refused. */
  readonly countdownSeconds: number;
}

export interface Outcome {
  winnerId: string | null;
  line?: number[];
  how: "line" | "draw" | "clock" | "stopped" | Withdrawal;
}

/** One game between two seats, the first mover first. */
export interface Table {
  readonly seats: Pair;
  readonly picks: Picks;
  readonly turnBeganAt: number | null;
  readonly clock: Clock | null;
  readonly outcome: Outcome | null;
  /** When the last turn began, if the game then waited in vain for a player who was away. */
  readonly stoppedAt?: number;
}

export interface Tables {
  readonly settings: Sum15Settings;
  readonly ranked: boolean;
  /** These tell apart the reasons for which a round is not ranked. */
  readonly practice?: boolean;
  readonly party?: boolean;
  /** Those who have paused the round. */
  readonly pausedBy?: readonly string[];
  /** Every table plays the same board. */
  readonly dealt?: Dealt;
  readonly tables: readonly Table[];
  readonly tableOf: Readonly<Record<string, number>>;
}

export type TablesEvent =
  | { type: "pick"; table: number; value: number; at: number }
  | { type: "forfeit"; table: number; id: string; how: "clock" | Withdrawal }
  | { type: "extend"; table: number; clock: Clock }
  | { type: "enter"; entrant: Entrant }
  | { type: "unclock" }
  | { type: "stop"; tables: number[]; by: string };

const USUAL_TURN_SECONDS = 60;

function turnSecondsFor(settings: Sum15Settings, seats: readonly Entrant[]): number {
  return settings.turnSeconds ?? (seats.some((seat) => isLevel(seat.kind)) ? 0 : USUAL_TURN_SECONDS);
}

/** When several people are paired up or queue, whoever plays the computer has a clock too, because the rest wait for them. */
export function withTurnSeconds(
  settings: Sum15Settings,
  entrants: readonly Entrant[],
  othersWait = false,
): Sum15Settings {
  const people = othersWait ? entrants.filter(({ kind }) => !isLevel(kind)) : [];
  const seats = (people.length > 1 ? people : entrants).slice(0, 2);
  return { ...settings, turnSeconds: turnSecondsFor(settings, seats) };
}

export function relabelledIn({ tiles }: Pick<Sum15Settings, "tiles">): Relabelled | undefined {
  return isRelabelled(tiles) ? tiles : undefined;
}

export function boardIn({
  dealt,
  settings,
}: {
  dealt?: Dealt;
  settings: Pick<Sum15Settings, "rule" | "tiles">;
}): Board {
  return dealt ?? relabelledIn(settings) ?? settings.rule;
}

export function newTable(seats: Pair): Table {
  return { seats, picks: [], turnBeganAt: null, clock: null, outcome: null };
}

export function tableNumbers(tables: readonly Table[]): Tables["tableOf"] {
  return Object.fromEntries(tables.flatMap(({ seats }, index) => seats.map((seat) => [seat.id, index])));
}

/** A latecomer takes the computer's seat, or else a new table against it, so that no other pair changes. */
function seatLatecomer(round: Tables, entrant: Entrant): Tables {
  const odd = round.tables.find(
    ({ seats, outcome }) => !outcome && seats.some(({ id }) => id === STAND_IN.id),
  );
  const tables = odd
    ? round.tables.map((table) => (table === odd ? newTable([rivalOf(odd, STAND_IN.id), entrant]) : table))
    : [...round.tables, newTable([entrant, STAND_IN])];
  const settings = { ...round.settings, turnSeconds: round.settings.turnSeconds ?? USUAL_TURN_SECONDS };
  return { ...round, settings, tables, tableOf: tableNumbers(tables) };
}

export function unlistTables(round: Tables): Tables | null {
  const untouched = ({ seats, picks, outcome }: Table): boolean =>
    !outcome && picks.length <= Number(isLevel(seats[0].kind));
  return round.tables.every(untouched) ? { ...round, ranked: false } : null;
}

export function moverAt(table: Table): Entrant {
  return table.seats[table.picks.length % 2 === 0 ? 0 : 1];
}

export function rivalOf(table: Table, id: string): Entrant {
  return table.seats[table.seats[0].id === id ? 1 : 0];
}

function beginTurn(table: Table, settings: Sum15Settings, at: number): Table {
  const seconds = isLevel(moverAt(table).kind) ? 0 : turnSecondsFor(settings, table.seats);
  return { ...table, turnBeganAt: at, clock: startClock(at, seconds) };
}

function finish(table: Table, outcome: Outcome): Table {
  return { ...table, turnBeganAt: null, clock: null, outcome };
}

function forfeit(table: Table, id: string, how: Outcome["how"]): Table {
  const stoppedAt = how === "away" ? (table.turnBeganAt ?? undefined) : undefined;
  return { ...finish(table, { winnerId: rivalOf(table, id).id, how }), stoppedAt };
}

function applyPick(table: Table, round: Tables, value: number, at: number): Table {
  const picked = { ...table, picks: [...table.picks, value] };
  const line = winningLine(boardIn(round), handOf(picked.picks, table.picks.length));
  if (line) return finish(picked, { winnerId: moverAt(table).id, line, how: "line" });
  return picked.picks.length === tilesOf(boardIn(round)).length
    ? finish(picked, { winnerId: null, how: "draw" })
    : beginTurn(picked, round.settings, at);
}

export function beginTables(round: Tables, at: number): Tables {
  return {
    ...round,
    tables: round.tables.map((table) => (table.outcome ? table : beginTurn(table, round.settings, at))),
  };
}

function stopTable(round: Tables, table: Table, index: number, hostId: string): Table {
  if (table.outcome) return table;
  // A host who stops their own game resigns it, or stopping would be a way out of a loss.
  if (round.tableOf[hostId] === index && round.tables.length === 1) return forfeit(table, hostId, "resigned");
  return finish(table, { winnerId: null, how: "stopped" });
}

function withTable(round: Tables, index: number, change: (table: Table) => Table): Tables {
  return { ...round, tables: round.tables.map((table, other) => (other === index ? change(table) : table)) };
}

export function applyTablesEvent(round: Tables, event: TablesEvent): Tables {
  switch (event.type) {
    case "pick":
      return withTable(round, event.table, (table) => applyPick(table, round, event.value, event.at));
    case "forfeit":
      return withTable(round, event.table, (table) => forfeit(table, event.id, event.how));
    case "extend":
      return withTable(round, event.table, (table) => ({ ...table, clock: event.clock }));
    case "enter":
      return seatLatecomer(round, event.entrant);
    case "unclock": {
      const tables = round.tables.map((table) => ({ ...table, clock: null }));
      return { ...round, settings: { ...round.settings, turnSeconds: 0 }, tables };
    }
    case "stop":
      return {
        ...round,
        tables: round.tables.map((table, index) => stopTable(round, table, index, event.by)),
      };
    default:
      return unknownEvent(event);
  }
}
