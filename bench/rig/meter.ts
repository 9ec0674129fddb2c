import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { nameOf, PEERS } from "../plan.ts";
import { sum } from "../statistics.ts";
import type { Trial } from "./isolation.ts";
import type { Deployment } from "./servers.ts";

/** What one window used. CPU times are in microseconds. */
export interface Usage {
  from: number;
  to: number;
  server: number;
  redis: number;
  generator: number;
}

async function read({ servers, redis }: Deployment): Promise<Omit<Usage, "from" | "to"> & { at: number }> {
  const [at, { user, system }] = [performance.now(), process.cpuUsage()];
  const [inRedis, inServers] = await Promise.all([
    redis?.cpu() ?? 0,
    Promise.all(servers.map((server) => server.cpu())),
  ]);
  return { at, server: sum(inServers), redis: inRedis, generator: user + system };
}

/** Measures one window of load that is already running, and calls `after` before any profile is written. */
export async function meter(
  deployment: Deployment,
  trial: Trial,
  after: (usage: Usage) => Promise<void>,
): Promise<Usage> {
  const [profiled] = deployment.servers;
  const folder = PEERS.includes(trial.system) ? undefined : trial.profile;
  // Starting the profiler stalls the server, and the backlog must be gone before the window opens.
  if (folder) await profiled.startProfile().then(() => sleep(1_000));
  const first = await read(deployment);
  await sleep(first.at + trial.seconds * 1000 - performance.now());
  const last = await read(deployment);
  const usage = {
    from: first.at,
    to: last.at,
    server: last.server - first.server,
    redis: last.redis - first.redis,
    generator: last.generator - first.generator,
  };
  if (folder) await profiled.stopProfile();
  await after(usage);
  if (folder) await profiled.saveProfile(join(folder, `${nameOf(trial)}.cpuprofile`), usage.to - usage.from);
  return usage;
}

/** The figures that every timed run has, for `count` moves or rounds. */
export function costsOf(
  { from, to, server, redis, generator }: Usage,
  count: number,
): Record<"cost" | "serverCost" | "redisCost" | "rate" | "cores" | "generatorCores", number> {
  const microseconds = (to - from) * 1000;
  return {
    cost: (server + redis) / count,
    serverCost: server / count,
    redisCost: redis / count,
    rate: (count * 1e6) / microseconds,
    cores: (server + redis) / microseconds,
    generatorCores: generator / microseconds,
  };
}
