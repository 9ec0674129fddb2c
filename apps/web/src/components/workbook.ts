import writeXlsxFile from "write-excel-file/universal";

type Row = Record<string, string | number | boolean | null>;

const WIDEST_COLUMN = 28;

/** The rows of a JSON export as an Excel file. Each cell keeps its type, so a name such as 007 or 1/2 stays text. */
export function workbookOf(json: string): Promise<Blob> {
  const { rows } = JSON.parse(json) as { rows: Row[] };
  const headings = Object.keys(rows[0] ?? {});
  const widthOf = (heading: string): number =>
    rows.reduce((widest, row) => Math.max(widest, String(row[heading] ?? "").length), heading.length);
  return writeXlsxFile(
    [
      headings.map((value) => ({ value, fontWeight: "bold" as const })),
      ...rows.map((row) => headings.map((heading) => row[heading])),
    ],
    {
      stickyRowsCount: 1,
      columns: headings.map((heading) => ({ width: Math.min(WIDEST_COLUMN, widthOf(heading)) + 2 })),
    },
  ).toBlob();
}
