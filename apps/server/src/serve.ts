import { pino } from "pino";
import type { Config } from "./config.ts";
import { Monitor } from "./monitor.ts";
import { startServer, type RunningServer } from "./server.ts";

const EXIT_WITHIN_MS = 8_000;

function announce({ url, networkUrls, hall }: RunningServer, { publicUrl }: Config): void {
  const lines = [
    `Numberhall is running, with ${hall.store.description}.`,
    `  On this computer: ${url}`,
    ...networkUrls.map((network) => `  On your network:  ${network}`),
    ...(publicUrl ? [`  For players:      ${publicUrl}`] : []),
  ];
  console.log(lines.join("\n"));
}

/** Runs the server as this process's whole job, until a signal ends it. */
export async function serve(config: Config): Promise<RunningServer> {
  const monitor = new Monitor(pino({ level: config.logLevel }));
  const server = await startServer(config, monitor);
  const exit = (): void => {
    setTimeout(() => process.exit(1), EXIT_WITHIN_MS);
    void server.stop().then(() => process.exit(0));
  };
  process.on("SIGTERM", exit).on("SIGINT", exit);
  for (const warning of server.hall.store.warnings) monitor.log.warn(warning);
  announce(server, config);
  return server;
}
