import { t } from "@numberhall/messages";
import stringWidth from "string-width";
import { printable } from "./printable.ts";

/** A `quantity` is a number that has already been written out with its unit. */
export type Cell = string | number | { readonly quantity: string };

export function secondsCell(ms: number): Cell {
  return { quantity: t("terminal.table.seconds", { seconds: (ms / 1000).toFixed(1) }) };
}

function textOf(cell: Cell): string {
  return printable(typeof cell === "object" ? cell.quantity : String(cell));
}

/** Lines up columns by their width on screen. A column of only numbers or quantities aligns to the right. */
export function table(headings: string[], rows: Cell[][]): string[] {
  const cells = [headings, ...rows].map((row) => row.map(textOf));
  const columns = headings.map((_, index) => ({
    width: cells.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? "")), 0),
    numeric: rows.every((row) => typeof (row[index] ?? "") !== "string"),
  }));
  return cells.map((row) =>
    columns
      .map(({ width, numeric }, index) => {
        const cell = row[index] ?? "";
        const padding = " ".repeat(width - stringWidth(cell));
        return numeric ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}
