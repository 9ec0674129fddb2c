import { startClock, type Clock } from "../../core/clock.ts";
import { isLevel, type Entrant, type Withdrawal } from "../../core/game.ts";
import type { Pair } from "./pairing.ts";
import { handOf, winningLine, type Picks, type Rule } from "./position.ts";

export interface Sum15Settings {
  readonly rule: Rule;
  /** Left out, it is 60 between people and 0 against the computer. */
  readonly turnSeconds?: number;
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
}

export interface Tables {
  readonly settings: Sum15Settings;
  readonly ranked: boolean;
  readonly paired: boolean;
  readonly firstOfMatch: boolean;
  readonly tables: readonly Table[];
  readonly tableOf: Readonly<Record<string, number>>;
}

export type TablesEvent =
  | { type: "pick"; table: number; value: number; at: number }
  | { type: "forfeit"; table: number; id: string; how: "clock" | Withdrawal }
  | { type: "extend"; table: number; clock: Clock }
  | { type: "unclock" }
  | { type: "stop"; tables: number[]; by: string };

export function turnSecondsFor(settings: Sum15Settings, seats: readonly Entrant[]): number {
  return settings.turnSeconds ?? (seats.some((seat) => isLevel(seat.kind)) ? 0 : 60);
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
  return finish(table, { winnerId: rivalOf(table, id).id, how });
}

function applyPick(table: Table, settings: Sum15Settings, value: number, at: number): Table {
  const picked = { ...table, picks: [...table.picks, value] };
  const line = winningLine(settings.rule, handOf(picked.picks, table.picks.length));
  if (line) return finish(picked, { winnerId: moverAt(table).id, line, how: "line" });
  return picked.picks.length === 9
    ? finish(picked, { winnerId: null, how: "draw" })
    : beginTurn(picked, settings, at);
}

export function beginTables(round: Tables, at: number): Tables {
  return {
    ...round,
    tables: round.tables.map((table) => (table.outcome ? table : beginTurn(table, round.settings, at))),
  };
}

export function applyTablesEvent(round: Tables, event: TablesEvent): Tables {
  if (event.type === "unclock") {
    const tables = round.tables.map((table) => ({ ...table, clock: null }));
    return { ...round, settings: { ...round.settings, turnSeconds: 0 }, tables };
  }
  const tables = round.tables.map((table, index) => {
    if (event.type === "stop") {
      if (table.outcome) return table;
      // A host who stops their own game resigns it, or stopping would be a way out of a loss.
      if (round.tableOf[event.by] === index && !round.paired) return forfeit(table, event.by, "resigned");
      return finish(table, { winnerId: null, how: "stopped" });
    }
    if (index !== event.table) return table;
    if (event.type === "pick") return applyPick(table, round.settings, event.value, event.at);
    return event.type === "forfeit" ? forfeit(table, event.id, event.how) : { ...table, clock: event.clock };
  });
  return { ...round, tables };
}
