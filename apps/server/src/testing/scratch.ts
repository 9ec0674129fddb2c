import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeFolder } from "./processes.ts";

/** Vitest ends its workers without an `exit` event, so their folders go in one that is removed from here. */
export default function setUp() {
  const folder = (process.env.NUMBERHALL_TEST_SCRATCH ??= mkdtempSync(join(tmpdir(), "numberhall-tests-")));
  return () => removeFolder(folder);
}
