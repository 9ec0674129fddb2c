import { spawn, type ChildProcess, type StdioOptions } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../scripts/workspace/processes.mjs";
import { ROOT } from "../../scripts/workspace/root.mjs";
import { PEERS } from "../plan.ts";
import { sum } from "../statistics.ts";
import type { Trial } from "./isolation.ts";

const BUILT_SERVER = join(ROOT, "dist", "server.js");
const HOST = "127.0.0.1";
const RAISED_LIMITS = { ADDRESS_CONNECTIONS: "1000000", ADDRESS_ROOMS_PER_MINUTE: "1000000" };

interface Process {
  url: string;
  /** User and system time of every thread so far, in microseconds. */
  cpu(): Promise<number>;
}

export interface Server extends Process {
  /** In milliseconds, since it was last asked. */
  longestPause(): Promise<number>;
  /** The same in CPU time. */
  longestWork(): Promise<number>;
  memory(): Promise<NodeJS.MemoryUsage>;
  startProfile(): Promise<void>;
  stopProfile(): Promise<void>;
  /** Only its last `ms`. */
  saveProfile(file: string, ms: number): Promise<void>;
}

export interface Deployment {
  servers: [Server, ...Server[]];
  redis?: Process;
}

/** With none of this shell's settings. If it ends, the run fails with its last words. */
function launch(
  name: string,
  program: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  stdio: StdioOptions,
): ChildProcess {
  const child = spawn(program, args, { env: { PATH: process.env.PATH, ...env }, stdio });
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream?.on("data", (chunk) => (output = `${output}${chunk}`.slice(-1_000)));
  return child.on("close", () => {
    throw new Error(`${name} ended: ${output.trim()}`);
  });
}

async function reach(port: number): Promise<Socket> {
  for (;;) {
    const socket = connect(port, HOST);
    try {
      await once(socket, "connect");
      return socket;
    } catch {
      await sleep(20);
    }
  }
}

export async function startRedis(parent: string, fsync: "everysec" | "always" | null): Promise<Process> {
  const port = await freePort();
  const log = fsync ? ["--appendonly", "yes", "--appendfsync", fsync] : [];
  const args = [
    "--port",
    String(port),
    "--bind",
    HOST,
    "--dir",
    mkdtempSync(join(parent, "redis-")),
    "--save",
    "",
  ];
  launch("Redis", "redis-server", [...args, ...log], {}, "pipe");
  const socket = await reach(port);
  return {
    url: `redis://${HOST}:${port}`,
    async cpu() {
      socket.write("INFO cpu\r\n");
      let info = "";
      while (!info.endsWith("\r\n\r\n")) info += String((await once(socket, "data"))[0]);
      // Its children are those that rewrite the log.
      const times = info.matchAll(/used_cpu_(?:sys|user)(?:_children)?:([\d.]+)/g);
      return sum(Array.from(times, ([, seconds]) => Number(seconds) * 1e6));
    },
  };
}

async function startServer(script: string, env: NodeJS.ProcessEnv): Promise<Server> {
  const port = await freePort();
  const args = ["--expose-gc", "--import", new URL("probe.mjs", import.meta.url).href, script];
  const settings = { NODE_ENV: "production", HOST, PORT: String(port), ...env };
  const child = launch(basename(script), process.execPath, args, settings, ["ignore", "pipe", "pipe", "ipc"]);
  (await reach(port)).destroy();
  const ask = <T>(question: string, argument?: object): Promise<T> =>
    new Promise((resolve) => {
      const listen = (reply: { question?: string; answer: T }): void => {
        if (reply.question !== question) return;
        child.off("message", listen);
        resolve(reply.answer);
      };
      child.on("message", listen).send({ question, argument });
    });
  return {
    url: `http://${HOST}:${port}`,
    cpu: () => ask("cpu"),
    longestPause: () => ask("longestPause"),
    longestWork: () => ask("longestWork"),
    memory: () => ask("memory"),
    startProfile: () => ask("startProfile"),
    stopProfile: () => ask("stopProfile"),
    saveProfile: (file, ms) => ask("saveProfile", { file, ms }),
  };
}

/** `limits` take the place of the raised ones. */
export async function deploy(
  { system, server = BUILT_SERVER, folder }: Trial,
  limits: NodeJS.ProcessEnv = RAISED_LIMITS,
): Promise<Deployment> {
  if (PEERS.includes(system))
    return { servers: [await startServer(join(ROOT, "bench", "peers", system, "server.mjs"), {})] };
  const redis =
    system === "sqlite" ? undefined : await startRedis(folder, system === "always" ? "always" : "everysec");
  const start = (): Promise<Server> =>
    startServer(server, { ...limits, DATA_DIR: folder, REDIS_URL: redis?.url });
  return { redis, servers: [await start(), ...(system === "split" ? [await start()] : [])] };
}
