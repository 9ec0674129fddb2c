// What each audience sees of a round of Clues.

import type { Message } from "@numberhall/messages";
import type { IsPlaced } from "../../core/calm.ts";
import type { Character } from "../../core/characters.ts";
import { commitmentOf } from "../../core/commitment.ts";
import type { Audience, Views } from "../../core/game.ts";
import type { Company } from "../../core/player.ts";
import { fitting, gridOf, messageOf, type Clue } from "./clues.ts";
import { accuracyIn, creditFor, pointsIn, puzzlesOf, rankedTables } from "./results.ts";
import { isPlaying, tableOf, type Clues } from "./round.ts";
import { brokenClue, presentAt, puzzleAt, votersAt, type Held, type Puzzle, type Table } from "./table.ts";

export interface SeenClue extends Clue {
  playerId: string;
  message: Message;
  /** The whole table can read it. */
  shown?: true;
  /** For its holder: the table's wrong answer does not fit it. */
  broken?: true;
}

/** A puzzle that is over, or that the round's end left open. */
export interface SolvedPuzzle {
  secret: number;
  salt?: string;
  commitment?: string;
  clues: (SeenClue & { fits: number[] })[];
  answers: readonly number[];
  points?: number;
}

export interface TableRow {
  number: number;
  character: Character;
  playerIds: string[];
  /** Left out for a table whose place the viewer may not see. `marks` are the points for each puzzle that is over. */
  progress?: {
    marks: number[];
    points: number;
    place?: number;
    stage: Table["stage"];
    agreeing: number;
    wrong: number;
  };
}

export interface Standing {
  playerId: string;
  status: "solving" | "done" | "out";
  points: number;
  accuracy?: number;
}

export interface SharedClues {
  /** The numbers run from 1 to this. */
  grid: number;
  puzzleCount: number;
  company: Company;
  tableCount: number;
  /** Past 40, the leading ones. A pupil gets up to 80. */
  tables: TableRow[];
  /** How many puzzles the whole room has solved, and how many tables are still at work. */
  solved: number;
  working: number;
  standings: Standing[];
  /** In the results: a puzzle of the leading table, without its holders, for a big screen to play through. */
  showcase?: SolvedPuzzle & { table: number };
  ending?: NonNullable<Clues["ended"]>;
}

export interface OwnClues {
  endsAt: number | null;
  table?: Omit<TableRow, "progress"> & {
    stage: Table["stage"];
    /** Which puzzle is in hand, from 1, and what its secret was committed to. */
    puzzle: number;
    commitment: string;
    /** Those who are present, with what each proposes. Only those who `hold` a clue have to agree. */
    members: { playerId: string; holds: number; proposal?: number; wantsNext?: true }[];
    wrong: readonly number[];
    /** This number becomes the answer at `endsAt`, unless its proposers think again. */
    lead?: { value: number; endsAt: number };
  };
  /** Their own, and those that others have shown to the table. */
  clues: SeenClue[];
  shown: SeenClue[];
  /** Those of their table that are over, and in the results all of them. */
  puzzles: SolvedPuzzle[];
  standing?: Standing;
}

const TABLES_LISTED = 40;

function seen({ kind, n, r, playerId, shown }: Held): SeenClue {
  return { kind, n, r, playerId, message: messageOf({ kind, n, r }), shown };
}

const knownPuzzles = new WeakMap<Puzzle, SolvedPuzzle>();

/** Its `commitment` is also all that is shown of it while it is in hand. */
function solved({ proofId, number, settings }: Clues, puzzle: Puzzle): SolvedPuzzle {
  const { secret, salt, answers, points } = puzzle;
  const known = knownPuzzles.get(puzzle) ?? {
    secret,
    salt,
    commitment: commitmentOf(proofId, number, secret, salt),
    clues: puzzle.clues.map((clue) => ({ ...seen(clue), fits: fitting([clue], gridOf(settings.level)) })),
    answers,
    points,
  };
  knownPuzzles.set(puzzle, known);
  return known;
}

function standingOf({ ended }: Clues, table: Table, playerId: string): Standing {
  const puzzles = puzzlesOf(table, playerId);
  const isOut = !presentAt(table).some(({ id }) => id === playerId);
  const status = isOut ? "out" : table.stage === "done" || ended ? "done" : "solving";
  return { playerId, status, points: pointsIn(puzzles), accuracy: accuracyIn(puzzles) };
}

function rowOf({ id, character, members }: Table): TableRow {
  return {
    number: Number(id),
    character,
    playerIds: members.flatMap((each) => (each.withdrawn === "removed" ? [] : [each.id])),
  };
}

function progressOf(table: Table, place: number): TableRow["progress"] {
  const { puzzles, stage, lead } = table;
  return {
    marks: puzzles.flatMap(({ points }) => points ?? []),
    points: pointsIn(puzzles),
    place: place || undefined,
    stage,
    agreeing: lead ? votersAt(table).filter(({ proposal }) => proposal === lead.value).length : 0,
    wrong: stage === "solving" ? puzzleAt(table).answers.length : 0,
  };
}

function ownView(round: Clues, viewerId: string): OwnClues {
  const [table, endsAt] = [tableOf(round, viewerId), round.clock?.endsAt ?? null];
  if (!table) return { endsAt, clues: [], shown: [], puzzles: [] };
  const [puzzle, standing] = [puzzleAt(table), standingOf(round, table, viewerId)];
  const inHand =
    round.startedAt !== null && table.stage === "solving" && standing.status === "solving"
      ? puzzle.clues
      : [];
  const broken = brokenClue(puzzle);
  return {
    endsAt,
    table: {
      ...rowOf(table),
      stage: table.stage,
      puzzle: table.puzzles.length,
      commitment: solved(round, puzzle).commitment ?? "",
      members: presentAt(table).map(({ id: playerId, proposal, wantsNext }) => ({
        playerId,
        holds: puzzle.clues.filter((clue) => clue.playerId === playerId).length,
        proposal,
        wantsNext,
      })),
      wrong: puzzle.answers.filter((answer) => answer !== puzzle.secret),
      lead:
        table.lead && !round.ended ? { value: table.lead.value, endsAt: table.lead.clock.endsAt } : undefined,
    },
    clues: inHand.flatMap((clue) =>
      clue.playerId === viewerId ? [{ ...seen(clue), broken: clue === broken || undefined }] : [],
    ),
    shown: inHand.flatMap((clue) => (clue.playerId !== viewerId && clue.shown ? [seen(clue)] : [])),
    puzzles: table.puzzles.flatMap((each) =>
      each.points !== undefined || round.ended ? [solved(round, each)] : [],
    ),
    standing,
  };
}

export function cluesViews(round: Clues, takesPlace?: IsPlaced): Views<SharedClues, OwnClues> {
  const { tables, settings, ended } = round;
  let ranking: Table[] | undefined;
  // A table is placed as a whole. Leaving it out for one of its members would show who that is.
  const ranked = (): Table[] =>
    (ranking ??= rankedTables(round).filter(({ members }) =>
      members.some(({ id }) => takesPlace?.(id) ?? true),
    ));
  /** A table's points are its members', so it is shown only if all of them are among the first few. */
  const placedFor = ({ places }: Audience): ((table: Table) => boolean) => {
    if (places === Infinity) return () => true;
    let left = places;
    const first = ranked().filter(({ members }) => (left -= members.length) >= 0);
    return (table) => first.includes(table);
  };
  const showcase = (): SharedClues["showcase"] => {
    const [table = tables[0]] = rankedTables(round);
    const puzzle = table?.puzzles.findLast(({ points }) => points) ?? table?.puzzles[0];
    if (!table || !puzzle) return undefined;
    const { secret, clues } = solved(round, puzzle);
    return {
      table: Number(table.id),
      secret,
      answers: [],
      clues: clues.map((clue) => ({ ...clue, playerId: "" })),
    };
  };
  return {
    shared(audience, listedIds, formerIds = []) {
      const isPlaced = placedFor(audience);
      const isVisible = (table: Table): boolean =>
        isPlaced(table) || table === tableOf(round, audience.viewerId);
      const isLong = tables.length > TABLES_LISTED && audience.places === Infinity;
      const listed = [...new Set(isLong ? [...ranked(), ...tables] : tables)].slice(
        0,
        audience.places === Infinity ? TABLES_LISTED : 2 * TABLES_LISTED,
      );
      return {
        grid: gridOf(settings.level),
        puzzleCount: settings.puzzles,
        company: round.company,
        tableCount: tables.length,
        tables: listed
          .map((table) => ({
            ...rowOf(table),
            ...(isVisible(table) && { progress: progressOf(table, ranked().indexOf(table) + 1) }),
          }))
          .sort((a, b) => a.number - b.number),
        solved: tables.reduce((sum, { puzzles }) => sum + puzzles.filter(({ points }) => points).length, 0),
        working: ended ? 0 : tables.filter(isPlaying).length,
        standings: [...listedIds, ...formerIds].flatMap((id) => {
          const table = tableOf(round, id);
          return table && (id === audience.viewerId || isPlaced(table)) ? [standingOf(round, table, id)] : [];
        }),
        ...(ended && { showcase: showcase(), ending: ended }),
      };
    },
    own: ({ viewerId }) => ownView(round, viewerId),
    points(playerId) {
      const table = tableOf(round, playerId);
      return table ? pointsIn(puzzlesOf(table, playerId)) : 0;
    },
    credit(playerId) {
      const table = tableOf(round, playerId);
      return table ? creditFor(round, puzzlesOf(table, playerId)) : 0;
    },
    leaders: () => ranked().flatMap(({ members }) => members.map(({ id }) => id)),
  };
}
