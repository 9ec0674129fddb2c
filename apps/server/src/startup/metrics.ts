import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { t } from "@numberhall/messages";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { StartupError } from "../config.ts";
import type { Monitor } from "../operations/monitor.ts";
import type { RunningServer } from "./server.ts";
import { urlFor } from "../http/addresses.ts";

const ANSWER_SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5];

const COUNTERS: [count: keyof Monitor["counts"], name: string, help: string][] = [
  ["moves", "moves", "Moves accepted"],
  ["conflicts", "conflicts", "Appends that another server got in ahead of, and that were decided again"],
  ["storeErrors", "store_errors", "Calls to the store that failed"],
  ["overdue", "overdue", "Times that a room's due work was found over two seconds late"],
  ["turnedAway", "turned_away", "Connections and sign-ins that were refused"],
];

const GAUGES: [name: string, help: string, read: (server: RunningServer) => number][] = [
  ["connections", "Open connections on this server", (server) => server.connections()],
  ["rooms", "Rooms in the store, the same on every server", ({ services }) => services.rooms.count],
  ["cached_rooms", "Rooms in this server's memory", ({ services }) => services.rooms.cached],
  ["store_ready", "1 while the store takes writes", ({ services }) => Number(services.rooms.lease.ready)],
];

const ANSWERS = { name: "numberhall_answer_seconds", help: "Time from a request's arrival to its answer" };

/** For the reference. */
export function metricsServed(): [name: string, type: string, help: string][] {
  return [
    ...GAUGES.map(([name, help]): [string, string, string] => [`numberhall_${name}`, "gauge", help]),
    ...COUNTERS.map(([, name, help]): [string, string, string] => [
      `numberhall_${name}_total`,
      "counter",
      help,
    ]),
    [ANSWERS.name, "histogram", ANSWERS.help],
  ];
}

function registryOf(server: RunningServer): Registry {
  const { monitor } = server.services;
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  for (const [name, help, read] of GAUGES) {
    const gauge: Gauge = new Gauge({
      name: `numberhall_${name}`,
      help,
      registers,
      collect: () => gauge.set(read(server)),
    });
  }
  for (const [count, name, help] of COUNTERS) {
    new Counter({
      name: `numberhall_${name}_total`,
      help,
      registers,
      // The counter copies a plain number when it is read, so that counting a move costs only an addition.
      collect() {
        this.reset();
        this.inc(monitor.counts[count]);
      },
    });
  }
  const answers = new Histogram({
    ...ANSWERS,
    labelNames: ["request"],
    buckets: ANSWER_SECONDS,
    registers,
  });
  monitor.onAnswer = (request, seconds) => answers.observe({ request }, seconds);
  return registry;
}

/** Metrics have a port of their own, so that no proxy in front of the game can expose them. */
export async function serveMetrics(
  server: RunningServer,
  host: string,
  port: number,
): Promise<{ url: string; close(): void }> {
  const registry = registryOf(server);
  const http = createServer(({ url }, response) => {
    if (url?.split("?")[0] !== "/metrics")
      return void response.writeHead(404).end(`${t("operator.metrics.wrongPath")}\n`);
    registry.metrics().then(
      (text) => response.writeHead(200, { "Content-Type": registry.contentType }).end(text),
      (error: unknown) => {
        server.services.monitor.failed(error);
        response.writeHead(500).end();
      },
    );
  });
  await once(http.listen({ host, port }), "listening").catch(({ code }: NodeJS.ErrnoException) => {
    const url = urlFor(host, port);
    throw new StartupError(
      code === "EADDRINUSE"
        ? t("operator.metrics.portInUse", { url })
        : t("operator.metrics.cannotListen", { url, code: String(code) }),
    );
  });
  return {
    url: `${urlFor(host, (http.address() as AddressInfo).port)}/metrics`,
    close: () => http.close().closeAllConnections(),
  };
}
