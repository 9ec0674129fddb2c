import writeXlsxFile from "write-excel-file/universal";
import { nameText } from "../app/names.ts";
import { isRightToLeft, t, withoutMarks } from "../app/text.ts";
import { localDate } from "./local-date.ts";
import { teamName } from "./teams.ts";

export type Cell = string | number | boolean | Date | null | undefined;

interface Sheet {
  name?: string;
  /** A row of its own, above the headings. */
  title?: string;
  headings: string[];
  rows: Cell[][];
}

const WIDEST_COLUMN = 28;
const DATE_FORMAT = "yyyy-mm-dd hh:mm";

/** A workbook takes _x0041_ for the code of a letter, unless its first sign is itself written as a code. */
function asText(text: string): string {
  return withoutMarks(text).replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
}

/** Each cell keeps its type, so a name such as 007 or 1/2 stays text. */
export function workbookOfSheets(sheets: Sheet[]): Promise<Blob> {
  const lengthOf = (cell: Cell): number => (cell instanceof Date ? DATE_FORMAT : String(cell ?? "")).length;
  return writeXlsxFile(
    sheets.map(({ name, title, headings, rows }) => ({
      sheet: name,
      data: [
        ...(title ? [[asText(title)]] : []),
        headings.map((heading) => ({ value: asText(heading), fontWeight: "bold" as const })),
        ...rows.map((row) => row.map((cell) => (typeof cell === "string" ? asText(cell) : cell))),
      ],
      dateFormat: DATE_FORMAT,
      stickyRowsCount: title ? 2 : 1,
      rightToLeft: isRightToLeft(document.documentElement.lang),
      columns: headings.map((heading, column) => {
        const widest = rows.reduce((most, row) => Math.max(most, lengthOf(row[column])), heading.length);
        return { width: Math.min(WIDEST_COLUMN, widest) + 2 };
      }),
    })),
  ).toBlob();
}

function cellOf(column: string, value: Cell): Cell {
  if (typeof value !== "string" || value === "") return value;
  if (column === "endedAt") return localDate(Date.parse(value));
  if (column === "ending" || column === "outcome")
    return t("page.sheet.ending", { ending: value.replace(" ", "_") });
  if (column === "team") return teamName(value);
  return ["name", "rival", "joinedAs"].includes(column) ? nameText(value) : value;
}

/** The rows of a JSON export as an Excel file. Unlike the JSON, it is for people, and so is in the page's language. */
export function workbookOf(json: string): Promise<Blob> {
  const { rows } = JSON.parse(json) as { rows: Record<string, Cell>[] };
  const columns = Object.keys(rows[0] ?? {});
  return workbookOfSheets([
    {
      headings: columns.map((column) => t("page.sheet.resultHeading", { column })),
      rows: rows.map((row) => columns.map((column) => cellOf(column, row[column]))),
    },
  ]);
}
