import type { Download } from "@numberhall/protocol";
import { stringify } from "csv-stringify/sync";

export function download(
  name: string,
  format: "csv" | "json",
  columns: readonly string[],
  rows: readonly object[],
): Download {
  if (format === "json")
    return { filename: `${name}.json`, type: "application/json", content: JSON.stringify({ rows }) };
  const content = stringify([...rows], {
    columns,
    header: true,
    // Excel reads accents only after a byte order mark, and runs a cell that begins like a formula.
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
    cast: { boolean: String },
  });
  return { filename: `${name}.csv`, type: "text/csv; charset=utf-8", content };
}
