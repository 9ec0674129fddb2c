import { t } from "@numberhall/messages";
import {
  capture,
  openExistingStore,
  restoreBackup,
  verifyBackup,
  writeBackup,
  type Progress,
} from "@numberhall/server";
import type { Command } from "commander";
import { say, StatusLine } from "../terminal/output.ts";
import { addSettingFlags, refuseSettingFlags } from "./settings.ts";

type Step = "copying" | "checking" | "restoring";

async function withProgress(work: (reporting: (step: Step) => Progress) => Promise<string>): Promise<void> {
  const status = new StatusLine(process.stderr);
  // A signal would end the process without the exit handler that removes a half-written file.
  process.on("SIGINT", () => process.exit(130)).on("SIGTERM", () => process.exit(143));
  const outcome = work(
    (step) => (counts) => status.show(() => t("terminal.backup.progress", { step, ...counts })),
  );
  say(await outcome.finally(() => status.clear()));
}

function datedName(): string {
  return `numberhall-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}Z.jsonl.gz`;
}

export function addBackupCommands(program: Command): void {
  const backup = program
    .command("backup")
    .description(t("terminal.backup.help"))
    .argument("[file]", t("terminal.backup.fileArgument"));
  const source = addSettingFlags(backup);
  backup.action((file: string = datedName()) =>
    withProgress(async (reporting) => {
      const store = await openExistingStore(source());
      const counts = await writeBackup(file, capture(store.archive), reporting("copying")).finally(() =>
        store.close(),
      );
      return t("terminal.backup.done", { ...counts, store: store.description, file });
    }),
  );

  const restore = program
    .command("restore")
    .description(t("terminal.restore.help"))
    .argument("<file>", t("terminal.restore.fileArgument"))
    .option("--check", t("terminal.restore.checkFlag"));
  const target = addSettingFlags(restore);
  restore.action((file: string, { check }: { check?: boolean }) =>
    withProgress(async (reporting) => {
      const [checking, restoring] = [reporting("checking"), reporting("restoring")];
      if (check) refuseSettingFlags(restore, t("terminal.usage.because.check"));
      if (check) return t("terminal.restore.sound", (await verifyBackup(file, checking)).counts);
      const { counts, description } = await restoreBackup(file, target(), { checking, restoring });
      return t("terminal.restore.done", { ...counts, store: description });
    }),
  );
}
