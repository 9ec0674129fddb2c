// One table: its members, its puzzle, and what happens when they answer, go or come.

import type { PersonCharacter } from "../../core/characters.ts";
import type { Clock } from "../../core/clock.ts";
import type { BaseSeat } from "../../core/seats.ts";
import { fits, type Clue } from "./clues.ts";

export interface Member extends BaseSeat {
  readonly proposal?: number;
  readonly wantsNext?: true;
  readonly moves?: number;
}

export interface Held extends Clue {
  /** Who holds it now, and whom it was dealt to. */
  readonly playerId: string;
  readonly dealtTo: string;
  /** The whole table can read it. */
  readonly shown?: true;
}

export interface Puzzle {
  readonly secret: number;
  readonly salt: string;
  readonly clues: readonly Held[];
  /** The table's answers so far. */
  readonly answers: readonly number[];
  /** Set once it is over: what it earned, and for whom. */
  readonly points?: number;
  readonly playerIds?: readonly string[];
}

export interface Table {
  /** Its number in the round, from 1. */
  readonly id: string;
  readonly character: PersonCharacter;
  readonly members: readonly Member[];
  /** The last is the one in hand. */
  readonly puzzles: readonly Puzzle[];
  readonly stage: "solving" | "reveal" | "done";
  /** When the stage began, or the last wrong answer was given. */
  readonly since: number;
  /** A number that at least half propose. It becomes the answer when the clock ends, so that nobody can block the table. */
  readonly lead: { readonly value: number; readonly clock: Clock } | null;
  /** When it last earned a point. */
  readonly scoredAt?: number;
}

/** By the answer that was right. */
export const PUZZLE_POINTS = [3, 1] as const;
/** How long the others have to talk a majority, or just half of the table, out of its number. */
const GO_AHEAD_MS = { majority: 15_000, half: 30_000 };

export function puzzleAt({ puzzles }: Table): Puzzle {
  const puzzle = puzzles.at(-1);
  if (!puzzle) throw new Error("A table always has a puzzle.");
  return puzzle;
}

export function presentAt({ members }: Table): Member[] {
  return members.filter(({ withdrawn }) => !withdrawn);
}

/** Those whose agreement the table needs. Someone who came in the middle of a puzzle may have no clue to it. */
export function votersAt(table: Table): Member[] {
  const { clues } = puzzleAt(table);
  return presentAt(table).filter(({ id }) => clues.some(({ playerId }) => playerId === id));
}

export function withPuzzle(table: Table, change: Partial<Puzzle>): Table {
  return { ...table, puzzles: [...table.puzzles.slice(0, -1), { ...puzzleAt(table), ...change }] };
}

export function withMember(table: Table, id: string, change: Partial<Member>): Table {
  return {
    ...table,
    members: table.members.map((member) => (member.id === id ? { ...member, ...change } : member)),
  };
}

/** The clue that the latest wrong answer breaks, of which its holder is told. */
export function brokenClue({ clues, answers, secret }: Puzzle): Held | undefined {
  const answer = answers.at(-1);
  return answer === undefined || answer === secret ? undefined : clues.find((clue) => !fits(clue, answer));
}

/** Those who are present hold all of the clues, as evenly as can be, and each their own if they can. */
export function withCluesShared(table: Table): Table {
  const ids = presentAt(table).map(({ id }) => id);
  if (table.stage !== "solving" || ids.length === 0) return table;
  const clues = puzzleAt(table).clues.map((clue) =>
    ids.includes(clue.dealtTo) && !ids.includes(clue.playerId)
      ? { ...clue, playerId: clue.dealtTo }
      : { ...clue },
  );
  const heldBy = (id: string): Held[] => clues.filter(({ playerId }) => playerId === id);
  const hand = (clue: Held | undefined, playerId: string | undefined): unknown =>
    clue && Object.assign(clue, { playerId });
  for (const clue of clues.filter(({ playerId }) => !ids.includes(playerId)))
    hand(clue, ids.toSorted((a, b) => heldBy(a).length - heldBy(b).length)[0]);
  for (const id of ids.filter((each) => heldBy(each).length === 0)) {
    const spare = clues.filter(({ playerId }) => heldBy(playerId).length > 1);
    hand(spare.find(({ dealtTo }) => dealtTo === id) ?? spare.at(-1), id);
  }
  // Nobody's proposal stands against a clue that they have only just been given.
  const members = table.members.map((member) => {
    const { id, proposal } = member;
    const gained = heldBy(id).filter((clue) => puzzleAt(table).clues[clues.indexOf(clue)]?.playerId !== id);
    return proposal === undefined || gained.every((clue) => fits(clue, proposal))
      ? member
      : { ...member, proposal: undefined };
  });
  return withPuzzle({ ...table, members }, { clues });
}

export function answered(table: Table, value: number, at: number): Table {
  const { secret, clues, answers: before } = puzzleAt(table);
  const answers = [...before, value];
  const members = table.members.map(({ proposal, ...member }) => member);
  const next = { ...table, members, since: at, lead: null };
  if (value !== secret && answers.length < PUZZLE_POINTS.length) {
    // Someone who proposed nothing may be keeping their clue to themselves too.
    const isSilent = (id: string): boolean =>
      table.members.some((each) => each.id === id && each.proposal === undefined);
    return withPuzzle(next, {
      answers,
      clues: clues.map((clue) => (isSilent(clue.playerId) ? { ...clue, shown: true } : clue)),
    });
  }
  const points = value === secret ? (PUZZLE_POINTS[before.length] ?? 0) : 0;
  const playerIds = presentAt(table).map(({ id }) => id);
  return withPuzzle(
    { ...next, stage: "reveal", ...(points > 0 && { scoredAt: at }) },
    { answers, points, playerIds },
  );
}

/** The table once its proposals have been counted, the latest of which is `latestId`'s. */
export function counted(table: Table, at: number, latestId?: string): Table {
  if (table.stage !== "solving") return table;
  const voters = votersAt(table);
  const support = (value: number | undefined): number =>
    value === undefined ? 0 : voters.filter(({ proposal }) => proposal === value).length;
  // Of two halves, the one that was there first keeps the lead.
  const inOrder = voters.toSorted((a, b) => Number(a.id === latestId) - Number(b.id === latestId));
  const [value] = [table.lead?.value, ...inOrder.map(({ proposal }) => proposal)]
    .filter((each) => each !== undefined)
    .sort((a, b) => support(b) - support(a));
  if (value === undefined || support(value) === 0 || support(value) * 2 < voters.length)
    return { ...table, lead: null };
  if (support(value) === voters.length) return answered(table, value, at);
  const endsAt = at + GO_AHEAD_MS[support(value) * 2 > voters.length ? "majority" : "half"];
  const isRunning = table.lead?.value === value && table.lead.clock.endsAt <= endsAt;
  return isRunning ? table : { ...table, lead: { value, clock: { endsAt } } };
}
