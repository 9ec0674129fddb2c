import writeXlsxFile from "write-excel-file/universal";

export type Cell = string | number | boolean | Date | null | undefined;

interface Sheet {
  name?: string;
  headings: string[];
  rows: Cell[][];
}

const WIDEST_COLUMN = 28;
const DATE_FORMAT = "yyyy-mm-dd hh:mm";

/** Each cell keeps its type, so a name such as 007 or 1/2 stays text. */
export function workbookOfSheets(sheets: Sheet[]): Promise<Blob> {
  const lengthOf = (cell: Cell): number => (cell instanceof Date ? DATE_FORMAT : String(cell ?? "")).length;
  return writeXlsxFile(
    sheets.map(({ name, headings, rows }) => ({
      sheet: name,
      data: [headings.map((value) => ({ value, fontWeight: "bold" as const })), ...rows],
      dateFormat: DATE_FORMAT,
      stickyRowsCount: 1,
      columns: headings.map((heading, column) => {
        const widest = rows.reduce((most, row) => Math.max(most, lengthOf(row[column])), heading.length);
        return { width: Math.min(WIDEST_COLUMN, widest) + 2 };
      }),
    })),
  ).toBlob();
}

/** The rows of a JSON export as an Excel file. */
export function workbookOf(json: string): Promise<Blob> {
  const { rows } = JSON.parse(json) as { rows: Record<string, Cell>[] };
  const headings = Object.keys(rows[0] ?? {});
  return workbookOfSheets([{ headings, rows: rows.map((row) => headings.map((heading) => row[heading])) }]);
}
