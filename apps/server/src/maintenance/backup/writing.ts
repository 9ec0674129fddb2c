import { createHash, randomBytes } from "node:crypto";
import { createWriteStream, existsSync, rmSync } from "node:fs";
import { link, rename } from "node:fs/promises";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { t } from "@numberhall/messages";
import { FORMAT_VERSION } from "../../store/store.ts";
import {
  BACKUP_VERSION,
  BackupError,
  fileError,
  noCounts,
  type BackupSource,
  type Counts,
  type Progress,
} from "./format.ts";

function taken(file: string): BackupError {
  return new BackupError(t("operator.backup.exists", { file }));
}

/** Unlike a rename, a link fails if the name was taken meanwhile. FAT and some shares have no links. */
async function publish(partial: string, file: string): Promise<void> {
  await link(partial, file).catch(() => {
    if (existsSync(file)) throw taken(file);
    return rename(partial, file);
  });
}

/** The file appears only once it is whole and on disk. A name that ends in .gz gets it compressed. */
export async function writeBackup(file: string, records: BackupSource, progress?: Progress): Promise<Counts> {
  if (existsSync(file)) throw taken(file);
  const [counts, hash] = [noCounts(), createHash("sha256")];
  const hashed = (value: object): string => {
    const line = `${JSON.stringify(value)}\n`;
    hash.update(line);
    return line;
  };
  async function* lines(): AsyncGenerator<string> {
    const at = new Date().toISOString();
    const format = (await records.format?.()) ?? FORMAT_VERSION;
    yield hashed({ numberhall: "backup", version: BACKUP_VERSION, format, at });
    for await (const record of records) {
      yield hashed(record);
      counts[record.kind]++;
      progress?.(counts);
    }
    // A migration that began meanwhile may have left records in the file that are newer than its header says.
    if (((await records.format?.()) ?? format) > format)
      throw new BackupError(t("operator.backup.migratedMeanwhile"));
    yield `${JSON.stringify({ kind: "end", sha256: hash.digest("hex") })}\n`;
  }

  const partial = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const tidy = (): void => {
    if (existsSync(partial)) rmSync(partial);
  };
  process.once("exit", tidy);
  try {
    // Only its owner may read it, because it holds the secrets of running rounds.
    const output = createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true });
    const closed = new Promise<void>((resolve) => output.once("close", resolve));
    await pipeline(lines, /\.gz$/i.test(file) ? createGzip() : new PassThrough(), output).finally(
      () => closed,
    );
    await publish(partial, file);
    return counts;
  } catch (error) {
    throw fileError(error, "write", file);
  } finally {
    process.off("exit", tidy);
    tidy();
  }
}
