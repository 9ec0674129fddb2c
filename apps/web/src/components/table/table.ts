// The words that the parts of the table picker share.

export type Cells = readonly string[];

export interface Sheet {
  name: string;
  rows: Cells[];
  /** For each cell, whether the workbook holds it as a number. Its text then has a decimal point, and no grouping. */
  isNumber?: (readonly boolean[])[];
}

export type Problem = "type" | "size" | "encoding" | "damaged" | "unloaded" | "rows" | "empty";

/** `isTable` is for text that a spreadsheet wrote, which may have a heading even over a single column. */
export type Source = { text: string; isTable?: boolean } | { sheets: Sheet[] } | { problem: Problem };

export const MEGABYTE = 1_000_000;
export const TABLE_LIMITS = { fileMegabytes: 2, unpackedMegabytes: 10, rows: 500, cells: 20_000 } as const;
