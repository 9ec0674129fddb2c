import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import proxyAddr from "proxy-addr";
import { StartupError, type Config } from "./config.ts";
import { openHall, type Hall } from "./services.ts";
import type { Monitor } from "./operations/monitor.ts";
import { openStore } from "./store/open.ts";
import { networkUrls, urlFor } from "./http/addresses.ts";
import { acceptBasePath, createApp } from "./http/app.ts";
import { serveSockets } from "./socket/sockets.ts";

export interface RunningServer {
  /** For a browser on this machine. */
  readonly url: string;
  readonly networkUrls: readonly string[];
  readonly hall: Hall;
  connections(): number;
  /** Finishes accepted work, then ends every connection in a way that makes clients come back. */
  stop(): Promise<void>;
}

async function listen(http: Server, { port, host }: Config): Promise<number> {
  try {
    // A whole school arrives at once.
    await once(http.listen({ port, host, backlog: 4_096 }), "listening");
    return (http.address() as AddressInfo).port;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new StartupError(
        `Port ${port} is already in use. Stop what is using it, or set PORT to another.`,
      );
    if (code === "EACCES")
      throw new StartupError(`This user may not listen on port ${port}. Set PORT to 1024 or higher.`);
    throw new StartupError(
      `Cannot listen on ${host ?? "this machine"} (${code ?? "unknown error"}). HOST must be one of its addresses.`,
    );
  }
}

export async function startServer(config: Config, monitor: Monitor): Promise<RunningServer> {
  const store = await openStore(config, true);
  const hall = await openHall(store, monitor).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  let stopping: Promise<void> | undefined;
  const trust = proxyAddr.compile(config.trustProxy);
  const http = createServer(createApp(hall, config, trust, () => stopping !== undefined));
  const sockets = serveSockets(http, hall, config, trust);
  acceptBasePath(http, config);

  const shutDown = async (): Promise<void> => {
    await hall.stop();
    sockets.close();
    await new Promise((resolve) => setImmediate(resolve));
    http.closeAllConnections();
    await store.close();
  };
  const stop = (): Promise<void> => (stopping ??= shutDown());

  const port = await listen(http, config).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  const { host } = config;
  const everywhere = host === undefined || host === "0.0.0.0" || host === "::";
  return {
    url: urlFor(everywhere ? "localhost" : host, port),
    networkUrls: networkUrls(host, port),
    hall,
    connections: () => sockets.count(),
    stop,
  };
}
