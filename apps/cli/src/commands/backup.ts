import { counted } from "@numberhall/rules";
import { capture } from "@numberhall/server/store/backup/capture.ts";
import type { Counts, Progress } from "@numberhall/server/store/backup/format.ts";
import { restoreBackup, verifyBackup } from "@numberhall/server/store/backup/restore.ts";
import { writeBackup } from "@numberhall/server/store/backup/writing.ts";
import { openExistingStore } from "@numberhall/server/store/open.ts";
import type { Command } from "commander";
import { say } from "../terminal/printable.ts";
import { StatusLine } from "../terminal/status-line.ts";
import { STORE_SETTINGS, takeSettings } from "./settings.ts";

function contents({ room, profile, replay }: Counts): string {
  return `${counted(room, "room")}, ${counted(profile, "player")} and ${counted(replay, "replay")}`;
}

async function withProgress(
  work: (reporting: (doing: string) => Progress) => Promise<string>,
): Promise<void> {
  const status = new StatusLine(process.stderr);
  // A signal would end the process without the exit handler that removes a half-written file.
  process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
  const outcome = work((doing) => (counts) => status.show(() => `${doing} ${contents(counts)}…`));
  say(await outcome.finally(() => status.clear()));
}

function datedName(): string {
  return `numberhall-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z.jsonl.gz`;
}

export function addBackupCommands(program: Command): void {
  const backup = program
    .command("backup")
    .description("Copy rooms, boards and history into one new file; servers may keep running")
    .argument("[file]", "Compressed if it ends in .gz; a dated name unless given");
  const source = takeSettings(backup, STORE_SETTINGS);
  backup.action((file: string = datedName()) =>
    withProgress(async (reporting) => {
      const store = await openExistingStore(source());
      const counts = await writeBackup(file, capture(store.archive), reporting("Copied")).finally(() =>
        store.close(),
      );
      return `Backed up ${contents(counts)} from ${store.description} to ${file}.`;
    }),
  );

  const restore = program
    .command("restore")
    .description("Fill an empty store from a backup; no server may be using that store")
    .argument("<file>", "Made by numberhall backup, from either kind of store")
    .option("--check", "Only check that the file is sound");
  const target = takeSettings(restore, STORE_SETTINGS);
  restore.action((file: string, { check }: { check?: boolean }) =>
    withProgress(async (reporting) => {
      const [checking, restoring] = [reporting("Checked"), reporting("Restored")];
      if (check)
        return `The backup is sound. It holds ${contents((await verifyBackup(file, checking)).counts)}.`;
      const { counts, description } = await restoreBackup(file, target(), { checking, restoring });
      return `Restored ${contents(counts)} into ${description}.`;
    }),
  );
}
