import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, loadavg, release, totalmem, type } from "node:os";
import { join } from "node:path";
import { readJson, ROOT } from "../../scripts/workspace/root.mjs";

export function describeMachine(): string {
  const redis = /v=(\S+)/.exec(execFileSync("redis-server", ["--version"], { encoding: "utf8" }))?.[1];
  const { dependencies: peers } = readJson(join(ROOT, "bench", "peers", "package.json")) as {
    dependencies: Record<string, string>;
  };
  return [
    `${cpus()[0]?.model.trim() ?? process.arch}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ${type()} ${release()}`,
    `load average ${loadavg()[0]?.toFixed(1)} at the start`,
    `Node ${process.versions.node}, Redis ${redis}, Colyseus ${peers["@colyseus/core"]}, boardgame.io ${peers["boardgame.io"]}, Socket.IO ${peers["socket.io"]}`,
  ].join("; ");
}
