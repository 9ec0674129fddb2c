import type { Download } from "@numberhall/protocol";
import { stringify } from "csv-stringify/sync";

type Format = "csv" | "json";
type Rows = readonly object[];

interface Writer {
  readonly type: string;
  head(columns: readonly string[]): string;
  rows(columns: readonly string[], rows: Rows, first: boolean): string;
  readonly foot: string;
}

// Excel runs a cell that begins like a formula, and reads accents only after a byte order mark.
const FOR_EXCEL = {
  escape_formulas: true,
  quoted_string: true,
  record_delimiter: "windows",
  // Where Excel splits on semicolons, it takes what follows one for a cell of its own, quotes or not.
  cast: { boolean: String, string: (text: string) => text.replace(/;(?=[\s"]*[=+@\-＝＋＠－])/g, ";'") },
};

const WRITERS: Record<Format, Writer> = {
  csv: {
    type: "text/csv; charset=utf-8",
    head: (columns) => stringify([columns], { ...FOR_EXCEL, bom: true }),
    rows: (columns, rows) => stringify([...rows], { ...FOR_EXCEL, columns }),
    foot: "",
  },
  json: {
    type: "application/json",
    head: () => '{"rows":[',
    rows: (_columns, rows, first) =>
      (first || rows.length === 0 ? "" : ",") + JSON.stringify(rows).slice(1, -1),
    foot: "]}",
  },
};

/** A file whose rows come a page at a time. Nothing is yielded before the first page, so that its failure can be an answer. */
export async function* downloadInParts(
  format: Format,
  columns: readonly string[],
  pages: AsyncIterable<Rows>,
): AsyncGenerator<string> {
  const writer = WRITERS[format];
  let [head, first] = [writer.head(columns), true];
  for await (const rows of pages) {
    yield head + writer.rows(columns, rows, first);
    [head, first] = ["", first && rows.length === 0];
  }
  yield head + writer.foot;
}

export async function download(
  name: string,
  format: Format,
  columns: readonly string[],
  pages: AsyncIterable<Rows>,
): Promise<Download> {
  let content = "";
  for await (const part of downloadInParts(format, columns, pages)) content += part;
  return { filename: `${name}.${format}`, type: WRITERS[format].type, content };
}
