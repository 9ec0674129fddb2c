// Redis as hosting companies set it up.

import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { expect, it, onTestFinished, vi } from "vitest";
import { freePort, launch, tempFolder } from "../../testing/processes.ts";
import { ownRedis } from "../../testing/rig.ts";
import { startSite } from "../../testing/site.ts";
import { Link } from "./link.ts";

it.each(["false", "true"])("TLS names the server, with REDIS_CLUSTER=%s", async (REDIS_CLUSTER) => {
  const names = [];
  const server = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error("It has no certificate."));
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const REDIS_URL = `rediss://localhost:${server.address().port}`;
  await expect(startSite({ REDIS_URL, REDIS_CLUSTER })).rejects.toThrow("Cannot use Redis");
  expect(names[0]).toBe("localhost");
});

it("settings that come back empty get one warning", async () => {
  const redis = await ownRedis();
  const hidden = vi.spyOn(Link.prototype, "sendToEveryShard").mockResolvedValue([{}]);
  onTestFinished(() => hidden.mockRestore());
  expect((await startSite(redis.env)).services.store.warnings).toEqual([
    expect.stringContaining("does not show its settings"),
  ]);
});

it("a user without channels is told what to allow, and then works", async () => {
  const redis = await ownRedis();
  await redis.command("ACL", "SETUSER", "hall", "on", ">secret", "~*", "+@all", "resetchannels");
  const env = { REDIS_URL: redis.url.replace("//", "//hall:secret@") };
  await expect(startSite(env)).rejects.toThrow(/^Cannot use Redis.*Add &numberhall:nudge:\* [^\n]*$/);
  await redis.command("ACL", "SETUSER", "hall", "&numberhall:nudge:*");
  expect((await startSite(env)).services.rooms.lease.ready).toBe(true);
});

it("a Sentinel is named as one", async () => {
  const [port, file] = [await freePort(), join(tempFolder(), "sentinel.conf")];
  writeFileSync(file, `port ${port}\nbind 127.0.0.1\n`);
  const sentinel = launch(process.env.REDIS_SERVER ?? "redis-server", [file, "--sentinel"]);
  onTestFinished(async () => void (await sentinel.kill()));
  await sentinel.printed(/Sentinel ID/);
  await expect(startSite({ REDIS_URL: `redis://127.0.0.1:${port}` })).rejects.toThrow("may be a Sentinel");
});
