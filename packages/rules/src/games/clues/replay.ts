// A finished round of Clues, as it is stored and as each audience may see it.

import { ROBOT, type Character } from "../../core/characters.ts";
import { commitmentOf } from "../../core/commitment.ts";
import type { ReplayAudience } from "../../core/game.ts";
import { fitting, gridOf, type Clue } from "./clues.ts";
import { rankedTables } from "./results.ts";
import type { Clues } from "./round.ts";
import type { SolvedPuzzle } from "./views.ts";

export interface CluesReplay {
  game: "clues";
  proofId?: string;
  number: number;
  level: number;
  grid: number;
  /** Best first. A replay's clues have no `fits` or `message`, which follow from their kinds. */
  tables: {
    number: number;
    character: Character;
    playerIds: string[];
    puzzles: (Omit<SolvedPuzzle, "clues"> & { clues: (Clue & { playerId: string })[] })[];
  }[];
}

export function cluesReplay(round: Clues): CluesReplay {
  const { proofId, number, settings } = round;
  const tables = [...new Set([...rankedTables(round), ...round.tables])].map((table) => ({
    number: Number(table.id),
    character: table.character,
    playerIds: table.members.map(({ id }) => id),
    puzzles: table.puzzles.map(({ secret, salt, answers, points, clues }) => ({
      secret,
      salt,
      commitment: commitmentOf(proofId, number, secret, salt),
      answers,
      points,
      clues: clues.map(({ kind, n, r, playerId }) => ({ kind, n, r, playerId })),
    })),
  }));
  return { game: "clues", proofId, number, level: settings.level, grid: gridOf(settings.level), tables };
}

/** A table is one board, so its members see all of it. */
export function showClues(
  replay: CluesReplay,
  { viewerId, moves, aliasOf, proof }: ReplayAudience,
): CluesReplay | null {
  const { game, proofId, number, level, grid } = replay;
  const tables = replay.tables
    .filter(({ playerIds }) => moves === "all" || playerIds.includes(viewerId))
    .map((table) => ({
      // Where nobody has even an alias, the table's name would still tell a room who sat there.
      ...(table.playerIds.some(aliasOf)
        ? { number: table.number, character: table.character }
        : ({ number: 0, character: ROBOT } as const)),
      playerIds: table.playerIds.map(aliasOf),
      puzzles: table.puzzles.map(({ secret, salt, commitment, answers, points, clues }) => ({
        secret,
        answers,
        points,
        clues: clues.map(({ kind, n, r, playerId }) => ({ kind, n, r, playerId: aliasOf(playerId) })),
        ...(proof && { salt, commitment }),
      })),
    }));
  return tables.length > 0 ? { game, number, level, grid, tables, ...(proof && { proofId }) } : null;
}

/** Whether the secret is the one that was committed to, and the only number that fits every clue. */
export function isFair(
  { proofId, number, grid }: { proofId: string; number: number; grid: number },
  { secret, salt = "", clues }: Pick<SolvedPuzzle, "secret" | "salt"> & { clues: readonly Clue[] },
  commitment: string,
): boolean {
  return (
    commitmentOf(proofId, number, secret, salt) === commitment &&
    fitting(clues, grid).join() === String(secret)
  );
}
