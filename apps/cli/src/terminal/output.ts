// What the terminal prints: lines that are safe to show, tables, and a line of progress.

import { t } from "@numberhall/messages";
import stringWidth from "string-width";

/** These characters can move the cursor, begin an escape sequence or reverse the direction of text. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export function printable(line: string): string {
  return line.replace(CONTROLS, "");
}

/** `JSON.stringify` escapes only the controls below U+0020. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value).replace(
    CONTROLS,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Every line is cleaned here, because names and messages may come from anyone's server. */
export function say(lines: string | readonly string[], output: NodeJS.WritableStream = process.stdout): void {
  output.write(
    [lines]
      .flat()
      .map((line) => `${printable(line)}\n`)
      .join(""),
  );
}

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

const ERASE = "\r\x1b[K";

/** Shows progress on one line that is rewritten at a terminal, or as a line every few seconds in a log. */
export class StatusLine {
  readonly #output: Pick<NodeJS.WriteStream, "isTTY" | "write">;
  #shownAt = Date.now();

  constructor(output: Pick<NodeJS.WriteStream, "isTTY" | "write">) {
    this.#output = output;
  }

  show(text: () => string): void {
    const { isTTY } = this.#output;
    if (Date.now() - this.#shownAt < (isTTY ? 100 : 5_000)) return;
    this.#shownAt = Date.now();
    this.#output.write(isTTY ? ERASE + text() : `${text()}\n`);
  }

  clear(): void {
    if (this.#output.isTTY) this.#output.write(ERASE);
  }
}
