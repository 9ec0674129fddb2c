// What a table is called, and how much of the race a screen may show.
import type { CluesRound } from "@numberhall/protocol";
import { CHARACTERS } from "@numberhall/rules";
import type { TableRow } from "@numberhall/rules/clues";
import { t } from "../../app/text.ts";

type Race = Pick<CluesRound, "tables" | "tableCount">;
export type Placed = TableRow & { place: number; points: number };

/** Once there are more tables than characters, two can have the same. */
export function tableName(
  { character, number }: Pick<TableRow, "character" | "number">,
  count: number,
): string {
  const name = t("page.clues.table", { character: t("page.characters.name", { character }) });
  return count > CHARACTERS.length ? `${name} ${number}` : name;
}

/**
 * The tables that have scored, best first. A teacher's own view may be on the projector, so where only some `places` are
 * shown the page stops at that many people itself, and always before the last table.
 */
export function leadingTables({ tables, tableCount }: Race, places?: number): Placed[] {
  const placed = tables
    .flatMap((table) =>
      table.progress?.place ? [{ ...table, place: table.progress.place, points: table.progress.points }] : [],
    )
    .sort((a, b) => a.place - b.place);
  if (places === undefined) return placed;
  let left = places;
  return placed.filter(
    ({ place, playerIds }, index) =>
      (left -= playerIds.length) >= 0 && place === index + 1 && (place < tableCount || tableCount === 1),
  );
}

/** Every table in its fixed place, with its progress only if that may be shown, or is the viewer's `own`. */
export function racingTables(race: Race, places?: number, own?: number): TableRow[] {
  if (places === undefined) return race.tables;
  const shown = [own, ...leadingTables(race, places).map(({ number }) => number)];
  return race.tables.map(({ progress, ...table }) =>
    shown.includes(table.number) ? { ...table, progress } : table,
  );
}
