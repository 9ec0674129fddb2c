import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, stat } from "node:fs/promises";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { FORMAT_VERSION } from "../store.ts";
import {
  BACKUP_VERSION,
  BackupError,
  backupHeader,
  backupLine,
  fileError,
  type BackupRecord,
} from "./format.ts";

/** Far beyond the largest room, so that some other huge file cannot fill the memory. */
const LINE_LENGTH = 1 << 26;

/** By content, because a browser may unpack a download and a person may rename it. */
async function bytesOf(file: string): Promise<Readable> {
  if (!(await stat(file)).isFile()) throw new BackupError(`Cannot read ${file}: it is not a regular file.`);
  const handle = await open(file);
  const { buffer } = await handle.read(Buffer.alloc(2), 0, 2, 0).finally(() => handle.close());
  const raw = createReadStream(file);
  return buffer.toString("hex") === "1f8b" ? pipeline(raw, createGunzip(), () => undefined) : raw;
}

/** Not `readline`, which in newer Nodes also splits at U+2028, a character that JSON leaves unescaped. */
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
    const why = line.includes("\0")
      ? "it is binary, or was saved as UTF-16"
      : "its first line is not a backup's";
    throw new BackupError(`${file} is not a Numberhall backup: ${why}.`);
  }
  if (data.version !== BACKUP_VERSION || data.format !== FORMAT_VERSION) {
    throw new BackupError(
      `${file} has version ${data.version} and format ${data.format}, and this Numberhall reads version ${BACKUP_VERSION} and format ${FORMAT_VERSION}. Upgrade Numberhall.`,
    );
  }
}

/**
 * Yields the records, and ends without an error only if the whole file is sound. Line endings, blank lines
 * and a byte order mark, which a copy through Windows may bring, do not count.
 */
export async function* readBackup(
  file: string,
  verified?: (checksum: string) => void,
): AsyncGenerator<BackupRecord> {
  const damaged = (why: string): BackupError => new BackupError(`${file} is damaged: ${why}.`);
  const hash = createHash("sha256");
  let [begun, checksum] = [false, ""];
  try {
    for await (const untrimmed of linesOf(await bytesOf(file))) {
      const line = untrimmed.trim();
      if (line === "") continue;
      if (checksum) throw damaged("something follows its last line");
      if (begun) {
        const { data } = backupLine.safeParse(parseJson(line));
        if (!data) throw damaged("a record is cut short or altered");
        if (data.kind !== "end") yield data;
        else if ((checksum = hash.copy().digest("hex")) !== data.sha256)
          throw damaged("its checksum does not match");
      } else checkHeader(file, line);
      begun = true;
      hash.update(`${line}\n`);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code?.startsWith("Z_")) throw damaged("it cannot be unpacked");
    throw fileError(error, "read", file);
  }
  if (!begun) throw new BackupError(`${file} is not a Numberhall backup: it is empty.`);
  if (!checksum) throw damaged("its end is missing");
  verified?.(checksum);
}
