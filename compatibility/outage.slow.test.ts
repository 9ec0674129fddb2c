// What clients are told while the store is away. testing/samples.ts says how the sample was recorded.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { onTestFinished, test } from "vitest";
import { Conversation } from "./testing/conversation.ts";
import { expectAsReleased } from "./testing/samples.ts";

test.each(["websocket", "polling"])(
  "an outage is announced over %s as it was in the release",
  { timeout: 120_000 },
  async (transport) => {
    const folder = mkdtempSync(join(tmpdir(), "numberhall-outage-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const talk = new Conversation(transport);
    await talk.open({ DATA_DIR: folder });
    const ana = await talk.connect("Ana");

    // While another connection holds the write lock, the server's store takes no writes.
    const rival = new Database(join(folder, "numberhall.db"));
    onTestFinished(() => void rival.close());
    rival.exec("BEGIN IMMEDIATE");
    await ana.hears("server:status", ({ ready }) => !ready);
    await talk.get("/readyz");
    await ana.ask("room:create", { name: "Ana", game: "guess" });
    rival.exec("ROLLBACK");
    await ana.hears("server:status", ({ ready }) => ready);
    expectAsReleased("outage", talk.transcript);
  },
);
