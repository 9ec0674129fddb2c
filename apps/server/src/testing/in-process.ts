import { pino } from "pino";
import { readConfig } from "../config.ts";
import { Monitor } from "../operations/monitor.ts";
import { startServer } from "../startup/server.ts";
import { tempFolder } from "./processes.ts";

/** A server in this process, which saves starting and warming up another. Its caller stops it. */
export async function serveInProcess(env: Record<string, string> = {}) {
  const logs: string[] = [];
  const config = readConfig({ HOST: "127.0.0.1", PORT: "0", DATA_DIR: env.DATA_DIR ?? tempFolder(), ...env });
  const server = await startServer(config, new Monitor(pino({}, { write: (line) => void logs.push(line) })));
  return { ...server, config, logs };
}
