// Where a table comes from: pasted text, or a file. It is read here in the browser, and sent nowhere.

import { MEGABYTE, TABLE_LIMITS, type Source } from "./table.ts";

/** UTF-16 decodes as UTF-8 that is full of NULs, and U+FFFD is what another program left of a letter. */
export function sourceOfText(text: string, isTable = false): Source {
  if (text.length > TABLE_LIMITS.fileMegabytes * MEGABYTE) return { problem: "rows" };
  return text.includes("\0") || text.includes("\ufffd") ? { problem: "encoding" } : { text, isTable };
}

export async function sourceOfFile(file: File): Promise<Source> {
  const type = /\.(csv|tsv|txt|xlsx)$/.exec(file.name.toLowerCase())?.[1];
  if (!type) return { problem: "type" };
  if (file.size === 0) return { problem: "empty" };
  if (file.size > TABLE_LIMITS.fileMegabytes * MEGABYTE) return { problem: "size" };
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return { problem: "damaged" };
  if (type === "xlsx") {
    const reader = await import("./xlsx.ts").catch(() => null);
    return reader ? reader.readWorkbook(new Uint8Array(bytes)) : { problem: "unloaded" };
  }
  try {
    return sourceOfText(new TextDecoder("utf-8", { fatal: true }).decode(bytes), type !== "txt");
  } catch {
    return { problem: "encoding" };
  }
}
