#!/usr/bin/env node
import { BackupError } from "@numberhall/server/store/backup/format.ts";
import { StartupError, withoutPasswords } from "@numberhall/server/config.ts";
import { StoreError } from "@numberhall/server/store/store.ts";
import { Mistake } from "./mistake.ts";
import { runProgram } from "./program.ts";
import { printable } from "./terminal/printable.ts";

// `numberhall leaderboard | head` closes the pipe once it has read enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  const foreseen = [Mistake, StartupError, StoreError, BackupError].some((kind) => error instanceof kind);
  if (!foreseen) throw error;
  const { message } = error as Error;
  // The others were worded with care; only these quote whatever was typed.
  const quoted = error instanceof Mistake || error instanceof BackupError;
  console.error(printable(quoted ? withoutPasswords(message) : message));
  process.exit(1);
}
