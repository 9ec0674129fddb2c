// Reads an Excel file. Only someone who brings one fetches this module and its libraries.

import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { formatsIn, numberText, withUnits } from "./number-formats.ts";
import { MEGABYTE, TABLE_LIMITS, type Source } from "./table.ts";

/** A piece unpacks to at most about a thousand times its size, so the limit is never passed by much. */
const PIECE_BYTES = 4_096;
/** The reader fills in every empty cell up to the last, so one value far down or far across would take gigabytes. */
const FAR_CELL = /\br=["'](?:\d{8}|(?:[A-Z]{3,9}\d{1,9}|[A-Z]{1,2}\d{5,9})["'][^<>]*><(?:\w+:)?(?:v|is|f)\b)/;

/** Null if there is too much. The bytes are counted as they come, since the sizes that a file states may be false. */
async function unpacked(bytes: Uint8Array): Promise<Record<string, Uint8Array> | null> {
  const pieces = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let room = TABLE_LIMITS.unpackedMegabytes * MEGABYTE;
  const archive = new Unzip((entry) => {
    const own: Uint8Array<ArrayBuffer>[] = [];
    pieces.set(entry.name, own);
    entry.ondata = (error, piece) => {
      if (error) throw error;
      room -= piece.length;
      own.push(piece);
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length && room >= 0; at += PIECE_BYTES)
    archive.push(bytes.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= bytes.length);
  if (room < 0) return null;
  const entries: Record<string, Uint8Array> = {};
  for (const [name, own] of pieces) entries[name] = new Uint8Array(await new Blob(own).arrayBuffer());
  return entries;
}

/** A cell that the workbook holds as a number, as opposed to text that looks like one. */
class NumberCell {
  readonly text: string;

  constructor(stored: string) {
    this.text = Number.isFinite(Number(stored)) ? numberText(Number(stored)) : stored;
  }
}

function textOf(cell: unknown): string {
  if (cell instanceof NumberCell) return cell.text;
  // A time of day is stored as a date before the calendar begins.
  if (cell instanceof Date)
    return (cell.getUTCFullYear() < 1900 ? cell.toJSON().slice(11, 19) : cell.toJSON()?.slice(0, 10)) ?? "";
  return typeof cell === "string" || typeof cell === "boolean" ? String(cell) : "";
}

export async function readWorkbook(bytes: Uint8Array): Promise<Source> {
  try {
    const entries = await unpacked(bytes);
    if (!entries) return { problem: "size" };
    if (Object.values(entries).some((entry) => FAR_CELL.test(strFromU8(entry)))) return { problem: "rows" };
    const formats = formatsIn(strFromU8(entries["xl/styles.xml"] ?? new Uint8Array()));
    for (const [name, entry] of Object.entries(entries))
      if (/^xl\/worksheets\/[^/]+$/.test(name)) entries[name] = strToU8(withUnits(strFromU8(entry), formats));
    // The reader is given what has been counted, and never the file's own account of it.
    const read = await readXlsxFile(new Blob([zipSync(entries, { level: 0 })]), {
      parseNumber: (stored) => new NumberCell(stored),
    });
    const sheets = read
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: data.map((row) => row.map(textOf)),
        isNumber: data.map((row) => row.map((cell) => cell instanceof NumberCell)),
      }));
    return { sheets };
  } catch {
    return { problem: "damaged" };
  }
}
