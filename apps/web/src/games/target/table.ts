// The tiles as a player has them, and what each tap or key does to them. All of it happens on the device.

import { resultOf, type Sign, type Step, type Way } from "@numberhall/rules/target";

/** The tile in one place merges into the tile in another. */
export type Move = readonly [from: number, sign: Sign, to: number];

/** What lies in one of the places that the tiles were dealt to. */
export interface Place extends Way {
  /** Where it went, if it has gone. */
  readonly into?: number;
}

export interface Table {
  readonly moves: readonly Move[];
  /** The step that is being put together. */
  readonly from?: number;
  readonly sign?: Sign;
  /** Digits that could still become more than one tile, as 7 could become 75. */
  readonly typed?: string;
  /** Why the last tap or key did nothing. */
  readonly slip?: Slip;
}

export type Slip =
  | { why: "tileFirst" | "sameTile"; places: number[] }
  | { why: "notWhole"; places: number[]; step: Step }
  | { why: "noTile"; places: number[]; typed: string };

/** Only the larger number can come first, so 3 − 5 is taken as 5 − 3. */
function stepOf(one: number, sign: Sign, other: number): Step {
  return (sign === "-" || sign === "/") && one < other ? [other, sign, one] : [one, sign, other];
}

/** It stops at a move that cannot be made, which only a damaged copy can hold. */
export function layOut(tiles: readonly number[], moves: readonly Move[]): { places: Place[]; steps: Step[] } {
  const places: Place[] = tiles.map((value) => ({ value, steps: [] }));
  const steps: Step[] = [];
  for (const [from, sign, to] of moves) {
    const [one, other] = [places[from], places[to]];
    if (!one || !other || one === other || (one.into ?? other.into) !== undefined) break;
    const step = stepOf(one.value, sign, other.value);
    const value = resultOf(step);
    if (value === null) break;
    places[from] = { ...one, into: to };
    places[to] = { value, steps: [...one.steps, ...other.steps, step] };
    steps.push(step);
  }
  return { places, steps };
}

/** The places that still hold a tile. */
export function inUse(places: readonly Place[]): number[] {
  return places.flatMap(({ into }, place) => (into === undefined ? [place] : []));
}

/** The moves that play these steps. Of two equal numbers, the rules mean the one that was made last. */
export function movesOf(tiles: readonly number[], steps: readonly Step[]): Move[] {
  const left = tiles.map((value, place) => ({ value, place }));
  const take = (value: number): number => {
    const index = left.findLastIndex((tile) => tile.value === value);
    return index < 0 ? -1 : (left.splice(index, 1)[0]?.place ?? -1);
  };
  return steps.map((step) => {
    const [from, to] = [take(step[0]), take(step[2])];
    left.push({ value: resultOf(step) ?? 0, place: to });
    return [from, step[1], to];
  });
}

export function pickTile(tiles: readonly number[], { moves, from, sign }: Table, place: number): Table {
  const { places } = layOut(tiles, moves);
  const [one, other] = [places[from ?? -1], places[place]];
  if (!other || other.into !== undefined) return { moves, from, sign };
  if (from === undefined || !one || !sign) return { moves, from: place };
  if (from === place) return { moves, from, sign, slip: { why: "sameTile", places: [place] } };
  const step = stepOf(one.value, sign, other.value);
  if (resultOf(step) === null)
    return { moves, from, sign, slip: { why: "notWhole", places: [from, place], step } };
  return { moves: [...moves, [from, sign, place]], from: place };
}

/** The tiles that these digits could begin, the best match first. Of equal ones, that is the one made of fewer tiles. */
export function matching(tiles: readonly number[], { moves, from, sign }: Table, typed: string): number[] {
  const { places } = layOut(tiles, moves);
  const rank = (place: number): number =>
    (places[place]?.value ?? 0) * 10 + (places[place]?.steps.length ?? 0);
  return inUse(places)
    .filter((place) => String(places[place]?.value).startsWith(typed) && !(sign && place === from))
    .sort((a, b) => rank(a) - rank(b));
}

/** Takes the digits so far to be all that there will be. */
export function endTyping(tiles: readonly number[], table: Table): Table {
  const [place] = table.typed ? matching(tiles, table, table.typed) : [];
  return place === undefined ? table : pickTile(tiles, table, place);
}

export function typeDigit(tiles: readonly number[], table: Table, digit: string): Table {
  const { moves, from, sign } = table;
  const typed = (table.typed ?? "") + digit;
  const { places } = layOut(tiles, moves);
  const values = matching(tiles, table, typed).map((place) => String(places[place]?.value));
  if (values.length === 0) return { moves, from, sign, slip: { why: "noTile", places: [], typed } };
  const next = { moves, from, sign, typed };
  return values.every((value) => value === typed) ? endTyping(tiles, next) : next;
}

/** The sign that is chosen already is let go. */
export function pickSign(tiles: readonly number[], before: Table, sign: Sign): Table {
  const table = endTyping(tiles, before);
  if (before.typed && table.slip) return table;
  const { moves, from } = table;
  if (from === undefined)
    return { moves, slip: { why: "tileFirst", places: inUse(layOut(tiles, moves).places) } };
  return { moves, from, sign: sign === table.sign ? undefined : sign };
}

/** Takes back a digit, or else the sign, or else a whole step. */
export function undo({ moves, from, sign, typed }: Table): Table {
  if (typed) return { moves, from, sign, typed: typed.slice(0, -1) || undefined };
  return sign ? { moves, from } : { moves: moves.slice(0, -1), from: moves.at(-1)?.[0] };
}
