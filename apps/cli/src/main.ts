#!/usr/bin/env node
import { BackupError, StartupError, StoreError, withoutPasswords } from "@numberhall/server";
import { runProgram } from "./program.ts";
import { UserError } from "./terminal/errors.ts";
import { printable } from "./terminal/output.ts";

// `numberhall leaderboard | head` closes the pipe once it has read enough.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await runProgram(process.argv.slice(2));
} catch (error) {
  const expected = [UserError, StartupError, StoreError, BackupError].some((kind) => error instanceof kind);
  if (!expected) throw error;
  const { message } = error as Error;
  // Only these errors quote what was typed, which may hold a password. The others hide it themselves.
  const quoted = error instanceof UserError || error instanceof BackupError;
  console.error(printable(quoted ? withoutPasswords(message) : message));
  process.exit(1);
}
