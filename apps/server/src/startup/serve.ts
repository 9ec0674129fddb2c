import { t } from "@numberhall/messages";
import { renderUnicodeCompact } from "uqr";
import type { Config } from "../config.ts";
import { createLogger, Monitor } from "../operations/monitor.ts";
import { startServer, type RunningServer } from "./server.ts";

const EXIT_WITHIN_MS = 8_000;

interface ServerInfo {
  readonly store: string;
  readonly timeZone: string;
  readonly url: string;
  readonly networkUrls: readonly string[];
  readonly publicUrl?: string;
  readonly metricsUrl?: string;
}

function indented(line: string): string {
  return `  ${line}`;
}

/** The code is white on black whatever the terminal's theme, because some phones cannot read an inverted code. */
function qrLines(url: string): string[] {
  const rows = renderUnicodeCompact(url, { border: 2 })
    .split("\n")
    .map((line) => `\x1b[97;40m${line}\x1b[0m`);
  return [...rows, t("operator.start.scan", { url })];
}

/** What the server says once it is up. A QR code is drawn only for an address that a phone can reach. */
export function announcement(info: ServerInfo, atTerminal: boolean): string {
  const { store, timeZone, url, networkUrls, publicUrl, metricsUrl } = info;
  const forPhones = publicUrl ?? networkUrls[0];
  const addresses = [
    t("operator.start.localUrl", { url }),
    ...networkUrls.map((networkUrl) => t("operator.start.networkUrl", { url: networkUrl })),
    ...(publicUrl ? [t("operator.start.publicUrl", { url: publicUrl })] : []),
    ...(metricsUrl ? [t("operator.start.metricsUrl", { url: metricsUrl })] : []),
  ];
  return [
    t("operator.start.running", { store }),
    ...addresses.map(indented),
    t("operator.start.timeZone", { timeZone }),
    ...(atTerminal && forPhones ? ["", ...qrLines(forPhones).map(indented)] : []),
    ...(atTerminal ? ["", t("operator.start.howToStop")] : []),
  ].join("\n");
}

/** Serves metrics until the process ends, if a port is set for them, and resolves with their address. */
async function startMetrics(server: RunningServer, config: Config): Promise<string | undefined> {
  if (config.metricsPort === undefined) return undefined;
  const { serveMetrics } = await import("./metrics.ts");
  try {
    return (await serveMetrics(server, config.metricsHost, config.metricsPort)).url;
  } catch (error) {
    await server.stop();
    throw error;
  }
}

/** Runs the server as this process's whole job, until a signal ends it. */
export async function serve(config: Config): Promise<RunningServer> {
  const log = createLogger(config.logLevel);
  const server = await startServer(config, new Monitor(log));
  const metricsUrl = await startMetrics(server, config);
  const exit = (signal: NodeJS.Signals): void => {
    log.info(t("operator.start.stopping", { signal }));
    setTimeout(() => process.exit(1), EXIT_WITHIN_MS);
    void server.stop().then(() => process.exit(0));
  };
  process.on("SIGTERM", exit).on("SIGINT", exit);

  const { url, networkUrls, services } = server;
  const info = {
    store: services.store.description,
    timeZone: services.calendar.timeZone,
    url,
    networkUrls,
    publicUrl: config.publicUrl,
    metricsUrl,
  };
  // At a terminal this log line would only repeat the announcement.
  if (!process.stderr.isTTY) log.info(info, t("operator.start.started"));
  for (const warning of services.store.warnings) log.warn(warning);
  console.log(announcement(info, process.stdout.isTTY));
  return server;
}
