import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { tempFolder } from "../../testing/processes.ts";
import { FORMAT_VERSION } from "../../store/store.ts";
import { BackupError, type BackupRecord } from "./format.ts";
import { readBackup } from "./reading.ts";
import { writeBackup } from "./writing.ts";

const RECORDS: BackupRecord[] = [
  { kind: "room", code: "BCDFG", dueAt: 5, entries: ["000000000000{}", "000000000001[1]"] },
  { kind: "marker", id: "a:b", expiresAt: 6 },
  { kind: "replay", id: "c", expiresAt: 7, text: "Zoë 🎉\u2028\r\n" },
];

async function* each(records: BackupRecord[], then?: () => void) {
  yield* records;
  then?.();
}

async function written(name: string, records = RECORDS) {
  const file = join(tempFolder(), name);
  await writeBackup(file, each(records));
  return file;
}

async function recordsIn(file: string) {
  const records = [];
  for await (const record of readBackup(file)) records.push(record);
  return records;
}

const scratch = join(tempFolder(), "copy");
function readCopy(content: string | Buffer) {
  writeFileSync(scratch, content);
  return recordsIn(scratch);
}

const text = readFileSync(await written("plain.jsonl"), "utf8");

describe("reading", () => {
  test.each(["hall.jsonl", "hall.jsonl.gz"])("%s gives back records that span many chunks", async (name) => {
    const records = [...RECORDS, { ...RECORDS[2], text: "é🎉".repeat(100_000) }];
    const file = await written(name, records);
    expect(await recordsIn(file)).toEqual(records);
    expect(readFileSync(file).length < 10_000).toBe(name.endsWith(".gz"));
  });

  test.each([
    ["Windows line endings and a byte order mark", `\ufeff${text.replaceAll("\n", "\r\n")}`],
    ["no final line ending", text.trimEnd()],
    ["compression, whatever its name", gzipSync(text)],
  ])("a copy with %s is the same backup", async (_change, content) => {
    expect(await readCopy(content)).toEqual(RECORDS);
  });

  test("cuts and changed bits, from its start to its end, are refused", async () => {
    const bytes = Buffer.from(text.trimEnd());
    for (let at = 0; at < bytes.length; at += 7) {
      await expect(readCopy(bytes.subarray(0, at))).rejects.toThrow(BackupError);
      await expect(
        readCopy(Buffer.from(bytes.map((byte, index) => byte ^ Number(index === at)))),
      ).rejects.toThrow(BackupError);
    }
  });

  test.each([
    ["", "it is empty"],
    ["rank,name\n", "is not a Numberhall backup"],
    [Buffer.from(text, "utf16le"), "UTF-16"],
    [text.replace('"version":1', '"version":2'), "Upgrade Numberhall"],
    [text.replace(`"format":${FORMAT_VERSION}`, `"format":${FORMAT_VERSION + 1}`), "Upgrade Numberhall"],
    [text.replace(/.*marker.*\n/, ""), "its checksum does not match"],
    [text.replace(/.*sha256.*\n/, ""), "its end is missing"],
    [text + text, "something follows its last line"],
    [gzipSync(text).subarray(0, -4), "it cannot be unpacked"],
  ])("a refusal names its cause (%#)", async (content, cause) => {
    await expect(readCopy(content)).rejects.toThrow(cause);
  });

  test("a missing file and a folder are named as such", async () => {
    await expect(recordsIn(`${scratch}.none`)).rejects.toThrow("no such file");
    await expect(recordsIn(tempFolder())).rejects.toThrow("not a regular file");
  });
});

describe("writing", () => {
  test("a file that appears meanwhile is not replaced", async () => {
    const file = join(tempFolder(), "hall.gz");
    const records = each(RECORDS, () => writeFileSync(file, "precious"));
    await expect(writeBackup(file, records)).rejects.toThrow("already exists");
    expect(readFileSync(file, "utf8")).toBe("precious");
    expect(readdirSync(dirname(file))).toEqual(["hall.gz"]);
  });

  test("a backup that fails leaves nothing behind", async () => {
    const folder = tempFolder();
    const records = each(RECORDS, () => {
      throw new Error("the store went away");
    });
    await expect(writeBackup(join(folder, "hall.gz"), records)).rejects.toThrow("the store went away");
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a folder that does not exist is named as the cause", async () => {
    await expect(writeBackup(join(tempFolder(), "none", "hall.gz"), each(RECORDS))).rejects.toThrow(
      "no such file or folder",
    );
  });
});
