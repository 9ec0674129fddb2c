// A round of Clues, and how each event changes it.

import type { PersonCharacter } from "../../core/characters.ts";
import { startClock, type Clock } from "../../core/clock.ts";
import { unknownEvent } from "../../core/game.ts";
import { changeById, findById } from "../../core/keyed.ts";
import type { Company, Entrant, Withdrawal } from "../../core/player.ts";
import { randomHex, shuffled, type Random } from "../../core/random.ts";
import { secretRandom } from "../../core/secret-random.ts";
import { gridOf, range, type ClueSubject } from "./clues.ts";
import { dealPuzzle, type Drawn } from "./puzzles.ts";
import { mostAtTable } from "./seating.ts";
import {
  answered,
  counted,
  puzzleAt,
  withCluesShared,
  withMember,
  withPuzzle,
  type Member,
  type Puzzle,
  type Table,
} from "./table.ts";

export interface CluesSettings {
  /** The grid, and the kinds of clue. */
  readonly level: number;
  /** What every puzzle has a clue about. The other clues may then be of level 1, and a pair holds three. Left out, it is anything. */
  readonly about?: ClueSubject;
  /** How many each table has to solve. */
  readonly puzzles: number;
  /** The round's clock, or 0 for none. Pupils who have to find new tables get 30 s more. */
  readonly roundSeconds: number;
  /** The countdown before the round, during which moves are refused. */
  readonly countdownSeconds: number;
  /** What a room is split into, as nearly as its numbers allow. */
  readonly tableSize: number;
  /** Whether people stay with those whom they sat with in the room's last round. */
  readonly tables: "keep" | "reshuffle";
}

export interface Clues {
  readonly proofId: string;
  readonly number: number;
  /** Every puzzle is drawn from it, so that the same deal has the same puzzles. */
  readonly seed: string;
  readonly settings: CluesSettings;
  readonly company: Company;
  /** What the clock gets besides, for pupils to find their new tables. */
  readonly walkingSeconds: number;
  readonly tables: readonly Table[];
  /** Each player's table. */
  readonly seats: readonly { readonly id: string; readonly table: string }[];
  readonly startedAt: number | null;
  readonly clock: Clock | null;
  readonly ended: "done" | "clock" | "stopped" | null;
}

export type CluesEvent =
  /** Without a value, they take their proposal back. */
  | { type: "propose"; id: string; value?: number; at: number }
  | { type: "show" | "next"; id: string }
  /** The number that leads at a table becomes its answer. */
  | { type: "go-ahead"; table: string; at: number }
  /** A table's reveal is over. Without a puzzle, so is its round. */
  | { type: "advance"; table: string; puzzle?: Puzzle; at: number }
  | { type: "withdraw"; id: string; why: Withdrawal; at?: number }
  /** With `opens`, their table is a new one. */
  | {
      type: "enter";
      entrant: Entrant;
      table: string;
      opens?: { character: PersonCharacter; puzzle: Puzzle };
      at: number;
    }
  /** The round's clock, or a table's. */
  | { type: "clock"; clock: Clock | null; table?: string }
  | { type: "end"; how: "clock" | "stopped" };

/** One player alone holds this many. */
const CLUES_ALONE = 3;

export function tableOf({ seats, tables }: Clues, playerId: string): Table | undefined {
  return findById(tables, findById(seats, playerId)?.table ?? "");
}

export function memberOf(round: Clues, playerId: string): Member | undefined {
  return tableOf(round, playerId)?.members.find(({ id }) => id === playerId);
}

export function isPlaying(table: Table): boolean {
  return table.stage !== "done" && table.members.some(({ withdrawn }) => !withdrawn);
}

let latestOrder = { seed: "", secrets: [] as number[] };

/** The grid's numbers in the order in which a round uses them. All of its tables ask for this at once. */
function secretsIn({ seed, settings }: Pick<Clues, "seed" | "settings">): number[] {
  const key = `${seed}:${settings.level}`;
  if (latestOrder.seed !== key)
    latestOrder = { seed: key, secrets: shuffled(range(1, gridOf(settings.level)), secretRandom(seed)) };
  return latestOrder.secrets;
}

function puzzleAmong(
  secrets: readonly number[],
  settings: CluesSettings,
  holders: readonly Entrant[],
  random: Random,
  drawn?: Drawn,
): Puzzle {
  const { level, about = "anything" } = settings;
  // One subject has too few puzzles of two clues.
  const least = holders.length > 1 && about === "anything" ? 2 : CLUES_ALONE;
  const count = Math.max(least, Math.min(holders.length, mostAtTable(level)));
  const { secret, clues } = dealPuzzle(settings, count, secrets, random, drawn);
  const held = clues.map((clue, index) => {
    const { id = "" } = holders[index % holders.length] ?? {};
    return { playerId: id, dealtTo: id, ...clue };
  });
  return { secret, salt: randomHex(random), clues: held, answers: [] };
}

/** Deals each table in turn its first puzzle. No secret comes again until all have been used. */
export function firstPuzzles(
  round: Pick<Clues, "seed" | "settings">,
  random: Random,
): (holders: readonly Entrant[]) => Puzzle {
  const queue = [...secretsIn(round)];
  const drawn: Drawn = new Map();
  return (holders) => {
    const puzzle = puzzleAmong(queue, round.settings, holders, random, drawn);
    queue.push(...queue.splice(queue.indexOf(puzzle.secret), 1));
    return puzzle;
  };
}

/** The next puzzle of the table with this number. Its secret is one that the `others` have not had, while there is one. */
export function puzzleFor(
  round: Pick<Clues, "seed" | "settings">,
  table: Pick<Table, "id" | "puzzles">,
  holders: readonly Entrant[],
  others: readonly Pick<Table, "puzzles">[],
): Puzzle {
  const uses = new Map<number, number>();
  for (const { puzzles } of others)
    for (const { secret, points } of puzzles)
      uses.set(secret, (uses.get(secret) ?? 0) + (points === undefined ? 100 : 1));
  for (const { secret } of table.puzzles) uses.set(secret, 1e9);
  const secrets = secretsIn(round).toSorted((a, b) => (uses.get(a) ?? 0) - (uses.get(b) ?? 0));
  const random = secretRandom(`${round.seed}:${table.id}:${table.puzzles.length}`);
  return puzzleAmong(secrets, round.settings, holders, random);
}

export function beginClues(round: Clues, at: number): Clues {
  if (round.ended) return round;
  const { roundSeconds } = round.settings;
  const clock = startClock(at, roundSeconds && roundSeconds + round.walkingSeconds);
  return { ...round, startedAt: at, clock, tables: round.tables.map((table) => ({ ...table, since: at })) };
}

function withTable(round: Clues, id: string | undefined, change: (table: Table) => Table): Clues {
  const tables = changeById(round.tables, id ?? "", change);
  return tables.some(isPlaying) ? { ...round, tables } : { ...round, tables, clock: null, ended: "done" };
}

function withOwnTable(round: Clues, playerId: string, change: (table: Table) => Table): Clues {
  return withTable(round, findById(round.seats, playerId)?.table, change);
}

function entered(round: Clues, { entrant, table: id, opens, at }: CluesEvent & { type: "enter" }): Clues {
  const isBack = findById(round.seats, entrant.id) !== undefined;
  const seats = isBack ? round.seats : [...round.seats, { id: entrant.id, table: id }];
  if (opens) {
    const table = { id, character: opens.character, members: [entrant], puzzles: [opens.puzzle] };
    return {
      ...round,
      seats,
      tables: [...round.tables, { ...table, stage: "solving", since: at, lead: null }],
    };
  }
  return withTable({ ...round, seats }, id, (table) => {
    const joined = isBack
      ? withMember(table, entrant.id, { withdrawn: undefined, leftAt: undefined })
      : { ...table, members: [...table.members, entrant] };
    return counted(withCluesShared(joined), at);
  });
}

export function applyCluesEvent(round: Clues, event: CluesEvent): Clues {
  switch (event.type) {
    case "propose": {
      const moves = (memberOf(round, event.id)?.moves ?? 0) + Number(event.value !== undefined);
      return withOwnTable(round, event.id, (table) =>
        counted(withMember(table, event.id, { proposal: event.value, moves }), event.at, event.id),
      );
    }
    case "show":
      return withOwnTable(round, event.id, (table) =>
        withPuzzle(table, {
          clues: puzzleAt(table).clues.map((clue) =>
            clue.playerId === event.id ? { ...clue, shown: true } : clue,
          ),
        }),
      );
    case "next":
      return withOwnTable(round, event.id, (table) => withMember(table, event.id, { wantsNext: true }));
    case "go-ahead":
      return withTable(round, event.table, (table) =>
        table.lead ? answered(table, table.lead.value, event.at) : table,
      );
    case "advance":
      return withTable(round, event.table, (table) => ({
        ...table,
        members: table.members.map(({ wantsNext, ...member }) => member),
        puzzles: event.puzzle ? [...table.puzzles, event.puzzle] : table.puzzles,
        stage: event.puzzle ? "solving" : "done",
        since: event.at,
      }));
    case "withdraw":
      return withOwnTable(round, event.id, (table) => {
        const left = withMember(table, event.id, {
          withdrawn: event.why,
          leftAt: event.at,
          proposal: undefined,
        });
        return counted(withCluesShared(left), event.at ?? table.since);
      });
    case "enter":
      return entered(round, event);
    case "clock": {
      const { clock } = event;
      // In the countdown there is no clock yet, and none must be started.
      const settings = clock ? round.settings : { ...round.settings, roundSeconds: 0 };
      if (event.table === undefined) return { ...round, clock, settings };
      return withTable(round, event.table, (table) => ({
        ...table,
        lead: table.lead && clock && { ...table.lead, clock },
      }));
    }
    case "end":
      return { ...round, clock: null, ended: event.how };
    default:
      return unknownEvent(event);
  }
}
