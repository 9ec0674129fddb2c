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
  cast: { boolean: String },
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

export function download(name: string, format: Format, columns: readonly string[], rows: Rows): Download {
  const writer = WRITERS[format];
  const content = writer.head(columns) + writer.rows(columns, rows, true) + writer.foot;
  return { filename: `${name}.${format}`, type: writer.type, content };
}

/** The same file for rows that come a page at a time. `next` returns an empty page at the end. */
export async function* downloadInParts(
  format: Format,
  columns: readonly string[],
  first: Rows,
  next: () => Promise<Rows>,
): AsyncGenerator<string> {
  const writer = WRITERS[format];
  yield writer.head(columns) + writer.rows(columns, first, true);
  for (let rows = await next(); rows.length > 0; rows = await next()) yield writer.rows(columns, rows, false);
  yield writer.foot;
}
