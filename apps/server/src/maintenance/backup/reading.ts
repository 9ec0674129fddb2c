import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { t } from "@numberhall/messages";
import { currentLog, currentText } from "../../store/migrations/texts.ts";
import { FORMAT_VERSION } from "../../store/store.ts";
import {
  BACKUP_VERSION,
  BackupError,
  backupHeader,
  backupLine,
  fileError,
  type BackupRecord,
} from "./format.ts";

/** This is far longer than the largest room, and keeps a huge file of another kind from filling the memory. */
const LINE_LENGTH = 1 << 26;

/** Compression is recognised by content and not by name, because a browser may unpack a download and a person may rename it. */
async function bytesOf(file: string): Promise<Readable> {
  if (!(await stat(file)).isFile()) throw new BackupError(t("operator.backup.notRegularFile", { file }));
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
  const raw = createReadStream(file);
  return buffer.toString("hex") === "1f8b" ? pipeline(raw, createGunzip(), () => undefined) : raw;
}

/** `readline` will not do, because in newer Nodes it also splits at U+2028, a character that JSON leaves unescaped. */
async function* linesOf(bytes: Readable): AsyncGenerator<string> {
  let rest = "";
  for await (const chunk of bytes.setEncoding("utf8") as AsyncIterable<string>) {
    const [first = "", ...others] = chunk.split(/\r\n?|\n/);
    rest += first;
    for (const next of others) {
      yield rest;
      rest = next;
    }
    if (rest.length > LINE_LENGTH) break;
  }
  yield rest;
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function checkHeader(file: string, line: string): void {
  const { data } = backupHeader.safeParse(parseJson(line));
  if (!data) {
    throw new BackupError(
      line.includes("\0")
        ? t("operator.backup.notBackup.binary", { file })
        : t("operator.backup.notBackup.header", { file }),
    );
  }
  const { version, format } = data;
  if (version > BACKUP_VERSION || format > FORMAT_VERSION) {
    const known = { knownVersion: BACKUP_VERSION, knownFormat: FORMAT_VERSION };
    throw new BackupError(t("operator.backup.newer", { file, version, format, ...known }));
  }
}

/** Each record's own format decides, because a backup of a half-migrated store holds more than one. */
function migrated(record: BackupRecord): BackupRecord {
  if (record.kind === "marker" || record.kind === "document" || record.kind === "shelf") return record;
  if (record.kind === "room") return { ...record, entries: currentLog(record.entries) };
  return { ...record, text: currentText(record.kind, record.text) };
}

/**
 * Yields the records in the current format, and ends without an error only if the whole file is sound. Line
 * endings, blank lines and a byte order mark, which a copy through Windows may bring, do not count.
 */
export async function* readBackup(
  file: string,
  verified?: (checksum: string) => void,
): AsyncGenerator<BackupRecord> {
  const hash = createHash("sha256");
  let [begun, checksum] = [false, ""];
  try {
    for await (const untrimmed of linesOf(await bytesOf(file))) {
      const line = untrimmed.trim();
      if (line === "") continue;
      if (checksum) throw new BackupError(t("operator.backup.damaged.trailing", { file }));
      if (begun) {
        const { data } = backupLine.safeParse(parseJson(line));
        if (!data) throw new BackupError(t("operator.backup.damaged.record", { file }));
        if (data.kind !== "end") yield migrated(data);
        else if ((checksum = hash.copy().digest("hex")) !== data.sha256)
          throw new BackupError(t("operator.backup.damaged.checksum", { file }));
      } else checkHeader(file, line);
      begun = true;
      hash.update(`${line}\n`);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code?.startsWith("Z_"))
      throw new BackupError(t("operator.backup.damaged.compression", { file }));
    throw fileError(error, "read", file);
  }
  if (!begun) throw new BackupError(t("operator.backup.notBackup.empty", { file }));
  if (!checksum) throw new BackupError(t("operator.backup.damaged.end", { file }));
  verified?.(checksum);
}
