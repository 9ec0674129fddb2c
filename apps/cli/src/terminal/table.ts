import stringWidth from "string-width";
import { printable } from "./printable.ts";

/** Columns as wide as they look, whatever the script. Those that hold figures align to the right. */
export function table(headings: string[], rows: (string | number)[][]): string[] {
  const cells = [headings, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  const columns = headings.map((_, index) => ({
    width: cells.reduce((widest, row) => Math.max(widest, stringWidth(row[index] ?? "")), 0),
    figures: rows.every((row) => typeof row[index] === "number" || /^[\d.]+ s$/.test(row[index] ?? "")),
  }));
  return cells.map((row) =>
    columns
      .map(({ width, figures }, index) => {
        const cell = row[index] ?? "";
        const padding = " ".repeat(width - stringWidth(cell));
        return figures ? padding + cell : cell + padding;
      })
      .join("  ")
      .trimEnd(),
  );
}
