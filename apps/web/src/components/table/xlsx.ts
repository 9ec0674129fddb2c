// Reads an Excel file. Only someone who brings one fetches this module and its libraries.

import { strFromU8, Unzip, UnzipInflate, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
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

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toJSON()?.slice(0, 10) ?? "";
  return typeof cell === "string" || typeof cell === "number" || typeof cell === "boolean"
    ? String(cell)
    : "";
}

export async function readWorkbook(bytes: Uint8Array): Promise<Source> {
  try {
    const entries = await unpacked(bytes);
    if (!entries) return { problem: "size" };
    if (Object.values(entries).some((entry) => FAR_CELL.test(strFromU8(entry)))) return { problem: "rows" };
    // The reader is given what has been counted, and never the file's own account of it.
    const read = await readXlsxFile(new Blob([zipSync(entries, { level: 0 })]));
    const sheets = read
      .filter(({ data }) => data.length > 0)
      .map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(textOf)) }));
    return { sheets };
  } catch {
    return { problem: "damaged" };
  }
}
