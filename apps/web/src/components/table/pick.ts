// From a source and what the user has chosen so far, to the cells that they mean.

import { recipientsIn, separatorsIn, split, suggestedSeparator } from "./separators.ts";
import { hasWords, oddRows, same, topOf, type Expected, type Row } from "./shape.ts";
import { TABLE_LIMITS, type Cells, type Problem, type Sheet, type Source } from "./table.ts";

/** What a line of text holds: the columns of one entry, one entry that is kept whole, or several entries. */
export const LAYOUTS = ["columns", "whole", "several"] as const;
export type Layout = (typeof LAYOUTS)[number];

export interface Choices {
  sheet?: number;
  layout?: Layout;
  separator?: string;
  /** In the order in which they were tapped, or else in that of the fields, with `NO_COLUMN` for a field that has none. */
  columns?: readonly number[];
  /** The row with which the list begins. */
  start?: number;
  /** By a row's key. */
  ticks?: Readonly<Record<string, boolean>>;
}

export const NO_COLUMN = -1;

/** What a caller knows whose columns each mean something else, such as a question and its answer. */
export interface Fields {
  /** This many of the first fields need a column. */
  needed: number;
  /** The row with which the entries begin, and the likeliest column of each field. */
  find: (rows: readonly Cells[]) => { start: number; columns: number[] };
  /** Whether a row may be no entry, which the user is then asked. */
  isOdd: (cells: Cells) => boolean;
}

export interface PickedRow extends Pick<Row, "number" | "isNumber"> {
  /** It stays the same while other lines are typed. */
  key: string;
  cells: Cells;
  /** The cells of the chosen columns. */
  chosen: Cells;
  /** Undefined until the user has answered. */
  isTaken: boolean | undefined;
  /** Why it is not simply taken. An odd row is asked about. */
  remark?: "heading" | "blank" | "odd";
}

export interface Picked {
  problem?: Problem;
  layout?: Layout;
  separator?: string;
  /** Those that can be chosen. */
  separators: string[];
  width: number;
  columns: readonly number[];
  rows: PickedRow[];
  emptyRows: number;
  asksForStart: boolean;
  /** What the user has yet to say. Nothing may be used until they have. */
  open?: "sheet" | "columns" | "start" | "rows";
}

/** A longer cell is an essay, whose start is enough to show that it is not what is wanted. */
const CELL_CHARACTERS = 1_000;

const NOTHING: Picked = {
  separators: [],
  width: 0,
  columns: [],
  rows: [],
  emptyRows: 0,
  asksForStart: false,
};

/** Leaves out the rows and the columns that hold nothing. Null if more is left than the page can show. */
function tidied(
  grid: readonly Cells[],
  isNumber: Sheet["isNumber"],
): { rows: Row[]; emptyRows: number } | null {
  const isFilled = grid.map((cells) => cells.some((cell) => /[\p{L}\p{N}\p{So}]/u.test(cell)));
  const kept = grid.flatMap((cells, index) => (isFilled[index] ? { cells, index } : []));
  const used = new Set(
    kept.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell.trim() ? column : []))),
  );
  if (kept.length > TABLE_LIMITS.rows || kept.length * used.size > TABLE_LIMITS.cells) return null;
  const columns = [...used].sort((a, b) => a - b);
  const rows = kept.map(({ cells, index }) => ({
    cells: columns.map((column) =>
      (cells[column] ?? "")
        .slice(0, CELL_CHARACTERS)
        .replace(/[\s\u200b]+/g, " ")
        .trim(),
    ),
    followsGap: !isFilled[index - 1],
    number: index + 1,
    isNumber: columns.map((column) => isNumber?.[index]?.[column] ?? false),
  }));
  return { rows, emptyRows: isFilled.lastIndexOf(true) + 1 - rows.length };
}

function gridOfText(
  text: string,
  choices: Choices,
): Pick<Picked, "layout" | "separator" | "separators"> & { grid: Cells[] } {
  const recipients = recipientsIn(text);
  if (recipients) return { separators: [], grid: recipients };
  const [separators, suggested] = [separatorsIn(text), suggestedSeparator(text)];
  const separator = choices.separator ?? suggested ?? separators[0];
  const layout = choices.layout ?? (suggested ? "columns" : "whole");
  const grid = split(text, layout === "whole" ? undefined : separator);
  return {
    layout,
    separator,
    separators: separator ? [...separators, " "] : [],
    grid:
      layout === "several"
        ? grid.flatMap((cells) => cells.filter((cell) => cell.trim()).map((cell) => [cell]))
        : grid,
  };
}

/** How a table is taken, by its shape and by what has been chosen. */
interface Taken {
  start: number;
  isCertain: boolean;
  columns: readonly number[];
  hasColumns: boolean;
  /** For each row from `start` on. */
  odd: boolean[];
}

function asList(rows: readonly Row[], choices: Choices, expected: Expected, isTable: boolean): Taken {
  const all = rows.map(({ cells }) => cells);
  const width = all[0]?.length ?? 0;
  const top = topOf(rows, expected, isTable);
  const start = choices.start ?? top.rows;
  const worded = [...Array(width).keys()].filter(
    (column) => width === 1 || all.slice(top.rows).some((cells) => hasWords(cells[column] ?? "")),
  );
  // Under another heading, the only words may be the parents of pupils who are listed by their ids.
  const isPlain = (column: number): boolean =>
    width === 1 || top.rows === 0 || same(all[top.rows - 1]?.[column] ?? "", expected.heading);
  const columns = choices.columns ?? (worded.length === 1 ? worded.filter(isPlain) : []);
  const odd = oddRows(all.slice(start));
  return { start, isCertain: top.isCertain, columns, hasColumns: columns.length > 0, odd };
}

function asFields(rows: readonly Row[], choices: Choices, { needed, find, isOdd }: Fields): Taken {
  const all = rows.map(({ cells }) => cells);
  const { start, columns: found } = find(all);
  const columns = choices.columns ?? found;
  const hasColumns = !columns.slice(0, Math.min(needed, all[0]?.length ?? 0)).includes(NO_COLUMN);
  return { start, isCertain: true, columns, hasColumns, odd: all.slice(start).map(isOdd) };
}

export function pick(source: Source, choices: Choices, expected: Expected | Fields): Picked {
  if ("problem" in source) return { ...NOTHING, problem: source.problem };
  if ("sheets" in source && source.sheets.length > 1 && choices.sheet === undefined)
    return { ...NOTHING, open: "sheet" };
  const sheet = "sheets" in source ? source.sheets[choices.sheet ?? 0] : undefined;
  const { grid, ...reading } =
    "text" in source
      ? gridOfText(source.text, "find" in expected ? { ...choices, layout: "columns" } : choices)
      : { grid: sheet?.rows ?? [] };
  const table = tidied(grid, sheet?.isNumber);
  if (!table?.rows[0]) return { ...NOTHING, ...reading, problem: table ? "empty" : "rows" };

  const width = table.rows[0].cells.length;
  const { start, isCertain, columns, hasColumns, odd } =
    "find" in expected
      ? asFields(table.rows, choices, expected)
      : asList(table.rows, choices, expected, "sheets" in source || !!source.isTable);
  const headings = new Set(table.rows.slice(0, start).map(({ cells }) => cells.join()));
  const seen = new Map<string, number>();

  const rows = table.rows.map(({ cells, number, isNumber }, index): PickedRow => {
    const text = cells.join();
    seen.set(text, (seen.get(text) ?? 0) + 1);
    const [key, chosen] = [`${seen.get(text)} ${text}`, columns.map((column) => cells[column] ?? "")];
    let remark: PickedRow["remark"];
    // A list of several pages repeats its headings.
    if (index < start || (width > 1 && headings.has(text))) remark = "heading";
    else if (hasColumns && !chosen.some(Boolean)) remark = "blank";
    else if (odd[index - start]) remark = "odd";
    return {
      key,
      cells,
      number,
      isNumber,
      chosen,
      remark,
      isTaken: choices.ticks?.[key] ?? (remark === "odd" ? undefined : !remark),
    };
  });

  let open: Picked["open"];
  if (!hasColumns) open = "columns";
  else if (!isCertain && choices.start === undefined) open = "start";
  else if (rows.some(({ isTaken }) => isTaken === undefined)) open = "rows";
  return {
    ...NOTHING,
    ...reading,
    width,
    columns,
    rows,
    emptyRows: table.emptyRows,
    asksForStart: !isCertain,
    open,
  };
}
