// Splits a room into tables.

import { CHARACTERS, type PersonCharacter } from "../../core/characters.ts";
import { isLevel, type Entrant } from "../../core/player.ts";
import { shuffled, type Random } from "../../core/random.ts";

/** Who sits together, and the character that names their table. */
export interface Seating {
  readonly character: PersonCharacter;
  readonly ids: readonly string[];
}

/** The lowest levels have too few puzzles of four clues. */
export function mostAtTable(level: number): number {
  return level <= 2 ? 3 : 4;
}

/** As near to `size` as they can be, and nobody alone unless they are the only one. */
function split(ids: readonly string[], size: number, most: number): string[][] {
  const count = Math.max(
    Math.ceil(ids.length / most),
    Math.min(Math.floor(ids.length / 2), Math.round(ids.length / size)),
  );
  const tables = Array.from({ length: count }, (): string[] => []);
  for (const [index, id] of ids.entries()) tables[index % count]?.push(id);
  return tables;
}

interface Draft {
  character?: PersonCharacter;
  ids: string[];
}

function seatSide(ids: readonly string[], kept: readonly Seating[], size: number, most: number): Draft[] {
  const here = new Set(ids);
  const tables: Draft[] = kept
    .map(({ character, ids: before }) => ({
      character,
      ids: before.filter((id) => here.has(id)).slice(0, most),
    }))
    .filter((table) => table.ids.length > 1);
  const seated = new Set(tables.flatMap((table) => table.ids));
  const rest = ids.filter((id) => !seated.has(id));
  const [smallest] = tables.toSorted((a, b) => a.ids.length - b.ids.length);
  if (smallest && rest.length === 1) {
    if (smallest.ids.length < most) smallest.ids.push(...rest.splice(0));
    else rest.push(...smallest.ids.splice(-1));
  }
  return [...tables, ...split(rest, size, most).map((each) => ({ ids: each }))];
}

/** A character that none of these tables has, while there is one. */
export function freeCharacter(
  taken: readonly (PersonCharacter | undefined)[],
  random: Random,
): PersonCharacter {
  const free = CHARACTERS.filter((character) => !taken.includes(character));
  const choices = free.length > 0 ? free : CHARACTERS;
  return choices[random(choices.length)] ?? CHARACTERS[0];
}

/** Those who were at one of the `kept` tables stay there. The server's bots cannot talk, so each has a table to itself. */
export function seatTables(
  sides: readonly (readonly Entrant[])[],
  kept: readonly Seating[],
  { level, tableSize }: { level: number; tableSize: number },
  random: Random,
): Seating[] {
  const most = mostAtTable(level);
  const drafts = sides.flatMap((side): Draft[] => {
    const people = shuffled(
      side.flatMap(({ id, kind }) => (isLevel(kind) ? [] : [id])),
      random,
    );
    const bots = side.flatMap(({ id, kind }) => (isLevel(kind) ? [{ ids: [id] }] : []));
    return [...seatSide(people, kept, Math.min(tableSize, most), most), ...bots];
  });
  const wanted = drafts.map(({ character }) => character);
  const taken = new Set(wanted);
  return drafts.map(({ ids, character }, index) => {
    // A table that two teams have split keeps its character for only one of its parts.
    const own =
      character && wanted.indexOf(character) === index ? character : freeCharacter([...taken], random);
    taken.add(own);
    return { character: own, ids };
  });
}
